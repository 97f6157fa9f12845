#pragma once

#include "base/numbers.hpp"

namespace margin {

/// `columns` × `rows` samples, the outer ones on the edges.
struct Grid {
  double left = 0;
  double right = 1;
  double bottom = 0;
  double top = 1;
  Index columns = 2;
  Index rows = 2;

  [[nodiscard]] Vector across() const { return Vector::LinSpaced(columns, left, right); }
  [[nodiscard]] Vector down() const { return Vector::LinSpaced(rows, top, bottom); }
};

/// Entry (c, r) is `value(across[c], down[r])`, so that memory runs row by row from the top, as in an image.
template <class Value>
Matrix tabulate(const Vector& across, const Vector& down, Value value) {
  Matrix values(across.size(), down.size());
  for (Index r = 0; r < down.size(); ++r) {
    for (Index c = 0; c < across.size(); ++c) values(c, r) = value(across[c], down[r]);
  }
  return values;
}

}  // namespace margin

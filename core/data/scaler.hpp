#pragma once

#include "base/numbers.hpp"

namespace margin {

/// Maps raw values to training units: (raw − mean) / scale.
struct Scaler {
  Vector mean;
  Vector scale;

  /// To zero mean and unit variance (a constant column keeps its scale) if `standardise`, else the identity.
  static Scaler of(const Matrix& raw, bool standardise);

  [[nodiscard]] Matrix apply(const Matrix& raw) const;
  [[nodiscard]] Vector apply_to_point(const Vector& raw) const;
  [[nodiscard]] Vector raw_point(const Vector& point) const;
  [[nodiscard]] Line raw_line(const Line& line) const;
  [[nodiscard]] Line apply_to_line(const Line& raw) const;
};

/// Each column's mean, which is exact for a constant column.
Vector column_means(const Matrix& x);

}  // namespace margin

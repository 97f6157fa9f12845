#pragma once

#include "base/numbers.hpp"
#include "data/scaler.hpp"

namespace margin {

/// Rows in training units, with labels of ±1 (all +1 for one class).
struct DataSet {
  Matrix x;
  Vector y;
  Scaler scaler;

  static DataSet from_raw(const Matrix& raw, Vector labels, bool standardise);

  [[nodiscard]] Index rows() const { return x.rows(); }
  [[nodiscard]] Index features() const { return x.cols(); }
  [[nodiscard]] Indices rows_labelled(double label) const;
};

/// The given rows or entries, in the given order.
Matrix select_rows(const Matrix& x, const Indices& rows);
Vector select(const Vector& values, const Indices& rows);

/// Each row minus `origin`.
Matrix shifted(const Matrix& x, const Vector& origin);

}  // namespace margin

#include "data/data_set.hpp"

#include <utility>

namespace margin {

DataSet DataSet::from_raw(const Matrix& raw, Vector labels, bool standardise) {
  const Scaler scaler = Scaler::of(raw, standardise);
  return {.x = scaler.apply(raw), .y = std::move(labels), .scaler = scaler};
}

Indices DataSet::rows_labelled(double label) const {
  return indices_where(rows(), [&](Index i) { return y[i] == label; });
}

Matrix select_rows(const Matrix& x, const Indices& rows) { return x(rows, Eigen::placeholders::all); }

Vector select(const Vector& values, const Indices& rows) { return values(rows); }

Matrix shifted(const Matrix& x, const Vector& origin) { return x.rowwise() - origin.transpose(); }

}  // namespace margin

#pragma once

#include "base/numbers.hpp"

namespace margin {

/// The indices that put `keys` in ascending order. Equal keys keep their order.
Indices ascending_order(const Vector& keys);

/// One of the middle values.
double median(Vector values);

/// Each column's median: a centre that outliers do not move, and that leaves sparse columns sparse.
Vector column_medians(const Matrix& x);

}  // namespace margin

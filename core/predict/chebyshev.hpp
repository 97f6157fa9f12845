#pragma once

#include "base/numbers.hpp"

namespace margin {

/// `count` ≥ 2 Chebyshev points from `first` to `last`: where to sample a smooth function in order to interpolate it.
Vector chebyshev_nodes(Index count, double first, double last);

/// The matrix that takes values at Chebyshev `nodes` to the interpolating polynomial's values at `targets`.
Matrix interpolation_matrix(const Vector& nodes, const Vector& targets);

/// How many nodes interpolate exp(−sharpness (t − c)²) on [−1, 1] to within `error`, wherever c is.
double nodes_for_gaussian(double sharpness, double error);

}  // namespace margin

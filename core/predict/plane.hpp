#pragma once

#include <array>

#include "base/numbers.hpp"

namespace margin {

/// The raw points origin + s × across + t × up. A point x lies over s = to_across·(x − origin), and likewise t.
struct Plane {
  Vector origin;
  Vector across;
  Vector up;
  Vector to_across;
  Vector to_up;
  /// Principal components only: the share of the variance along each.
  Vector explained;
};

/// Two features, with the others held at their means. An index of no feature gives a direction of zero.
Plane feature_plane(const Matrix& raw, std::array<Index, 2> features);

/// The first two principal components of the rows in training units.
Plane principal_plane(const Matrix& raw, bool standardise);

/// Each row's (s, t).
Matrix project(const Plane& plane, const Matrix& raw);

}  // namespace margin

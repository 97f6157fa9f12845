#include "predict/chebyshev.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace margin {

Vector chebyshev_nodes(Index count, double first, double last) {
  Vector nodes(count);
  for (Index k = 0; k < count; ++k) {
    const double angle = std::numbers::pi * static_cast<double>(k) / static_cast<double>(count - 1);
    nodes[k] = (first + last) / 2 + (first - last) / 2 * std::cos(angle);
  }
  return nodes;
}

Matrix interpolation_matrix(const Vector& nodes, const Vector& targets) {
  const Index count = nodes.size();
  Matrix matrix(targets.size(), count);
  Vector weights(count);
  for (Index row = 0; row < targets.size(); ++row) {
    // The barycentric formula.
    for (Index k = 0; k < count; ++k) {
      if (targets[row] == nodes[k]) {
        weights = Vector::Unit(count, k);
        break;
      }
      weights[k] = (k % 2 == 0 ? 1 : -1) * (k == 0 || k == count - 1 ? 0.5 : 1) / (targets[row] - nodes[k]);
    }
    matrix.row(row) = weights / weights.sum();
  }
  return matrix;
}

double nodes_for_gaussian(double sharpness, double error) {
  // On the Bernstein ellipse ρ the function stays under M = exp(sharpness × (half its height)²), so degree m errs
  // by at most 4M / (ρᵐ (ρ − 1)). Any ρ gives a bound; take the best of a few.
  double degree = kInfinity;
  for (const double rho : {1.2, 1.4, 1.7, 2.0, 2.5, 3.0, 4.0, 6.0, 10.0}) {
    const double exponent = sharpness * square((rho - 1 / rho) / 2);
    degree = std::min(degree, (exponent + std::log(4 / ((rho - 1) * error))) / std::log(rho));
  }
  return std::max(2.0, std::ceil(degree) + 1);
}

}  // namespace margin

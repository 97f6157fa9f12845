#pragma once

#include <array>

#include "data/data_set.hpp"
#include "kernel/kernel.hpp"
#include "predict/decision_function.hpp"

namespace margin {

inline constexpr Index kLargestGramSample = 200;

struct GramSample {
  /// Evenly spaced within each class, the negative class first.
  Indices rows;
  Matrix values;
  /// Descending, with those at rounding level set to 0, so that a valid kernel never shows a negative one.
  Vector eigenvalues;
};

GramSample gram_sample(const DataSet& data, const Kernel& kernel);

/// f at one point as Σ terms + constant, with one term for each support vector.
struct Expansion {
  Vector kernel_values;
  Vector terms;
  double constant = 0;
  double total = 0;
};

Expansion expand(const DecisionFunction& function, const Vector& raw_point);

/// φ(x) = (x₁², √2 x₁x₂, x₂²) for each row: the feature map of K = (x·z)² on two features.
Matrix lift(const Matrix& x);

/// A classifier trained with that kernel, as a plane among the lifted points.
Line lifted_plane(const DecisionFunction& function);

struct LiftedProduct {
  double lifted = 0;
  double kernel = 0;
};

LiftedProduct lifted_product(const Matrix& x, std::array<Index, 2> rows);

}  // namespace margin

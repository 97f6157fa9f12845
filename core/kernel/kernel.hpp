#pragma once

#include <cstdint>

#include "base/numbers.hpp"

namespace margin {

/// The sigmoid is no kernel. It is here to be shown as the counter-example, and is never trained with.
enum class KernelType : std::uint8_t { kLinear, kPolynomial, kGaussian, kSigmoid };

/// A function of one number about two points: their squared distance (Gaussian), or else their dot product.
struct Kernel {
  KernelType type = KernelType::kLinear;
  double gamma = 1;
  double coef0 = 1;
  int degree = 3;

  bool operator==(const Kernel&) const = default;

  [[nodiscard]] bool is_linear() const { return type == KernelType::kLinear; }
  [[nodiscard]] bool uses_distance() const { return type == KernelType::kGaussian; }
  /// Whether moving the origin leaves every SVM the same, so that the data may be centred.
  [[nodiscard]] bool ignores_origin() const { return is_linear() || uses_distance(); }

  /// Overwrites an even `count` of distances or products with kernel values.
  void apply(double* values, Index count) const;

  /// K(x, x), given x·x.
  [[nodiscard]] double on_itself(double squared_norm) const;
};

}  // namespace margin

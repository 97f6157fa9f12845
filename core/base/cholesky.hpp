#pragma once

#include <optional>

#include "base/numbers.hpp"

namespace margin {

/// The factor L of a positive semi-definite matrix plus a small ridge, from which variables can be dropped.
class Cholesky {
 public:
  /// Adds the least multiple of `ridge` to the diagonal that rounding allows. Fails only on non-finite input.
  static std::optional<Cholesky> of(const Matrix& matrix, Vector ridge);

  /// Overwrite `values` with L⁻¹ values, and with L⁻ᵀ values.
  void forward(Vector& values) const;
  void backward(Vector& values) const;

  /// Replaces the variable's row and column of the matrix by those of the identity, in O(size²).
  void drop(Index variable);

 private:
  explicit Cholesky(Matrix lower) : lower_(std::move(lower)) {}

  Matrix lower_;
};

}  // namespace margin

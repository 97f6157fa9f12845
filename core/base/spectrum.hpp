#pragma once

#include "base/numbers.hpp"

namespace margin {

/// Eigenvalues in descending order, and an eigenvector for each in the columns of `vectors`.
struct Spectrum {
  Vector values;
  Matrix vectors;
};

Spectrum spectrum_of(const Matrix& symmetric);
Vector eigenvalues_of(const Matrix& symmetric);

}  // namespace margin

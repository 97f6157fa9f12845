#pragma once

#include "base/numbers.hpp"

namespace margin {

/// a bᵀ, for the thin matrices of a field. Eigen's product reaches SIMD in WebAssembly only through emulated SSE.
Matrix times_transpose(const Matrix& a, const Matrix& b);

}  // namespace margin

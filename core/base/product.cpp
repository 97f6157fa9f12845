#include "base/product.hpp"

#include <array>

#include "base/lanes.hpp"

namespace margin {
namespace {

/// The sums of a tile this size stay in registers.
constexpr Index kTile = 2 * kLanes;

/// Each column holds kTile rows, interleaved in the order in which a tile reads them, and padded with zeros.
Matrix panels_of(const Matrix& matrix) {
  Matrix panels = Matrix::Zero(kTile * matrix.cols(), (matrix.rows() + kTile - 1) / kTile);
  for (Index k = 0; k < matrix.cols(); ++k) {
    for (Index row = 0; row < matrix.rows(); ++row) panels(kTile * k + row % kTile, row / kTile) = matrix(row, k);
  }
  return panels;
}

void fill_tile(const double* a, const double* b, Index length, double* tile, Index stride) {
  std::array<Lanes, kTile> upper{};
  std::array<Lanes, kTile> lower{};
  for (Index at = 0; at < length; at += kTile) {
    for (Index column = 0; column < kTile; ++column) {
      upper[column] += load(a + at) * b[at + column];
      lower[column] += load(a + at + kLanes) * b[at + column];
    }
  }
  for (Index column = 0; column < kTile; ++column) {
    store(tile + column * stride, upper[column]);
    store(tile + column * stride + kLanes, lower[column]);
  }
}

}  // namespace

Matrix times_transpose(const Matrix& a, const Matrix& b) {
  const Matrix left = panels_of(a);
  const Matrix right = panels_of(b);
  Matrix product(kTile * left.cols(), kTile * right.cols());
  for (Index j = 0; j < right.cols(); ++j) {
    for (Index i = 0; i < left.cols(); ++i) {
      fill_tile(left.col(i).data(), right.col(j).data(), left.rows(), &product(kTile * i, kTile * j), product.rows());
    }
  }
  product.conservativeResize(a.rows(), b.rows());
  return product;
}

}  // namespace margin

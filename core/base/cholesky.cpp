#include "base/cholesky.hpp"

#include <Eigen/Cholesky>
#include <cmath>

#include "base/lanes.hpp"

namespace margin {
namespace {

constexpr int kRidgeTries = 8;
constexpr double kRidgeGrowth = 30;

void rotate(double* kept, double* folded, Index count, double cosine, double sine) {
  Index t = 0;
  for (; t + kLanes <= count; t += kLanes) {
    const Lanes a = load(kept + t);
    const Lanes b = load(folded + t);
    store(kept + t, cosine * a + sine * b);
    store(folded + t, cosine * b - sine * a);
  }
  if (t < count) {
    const double a = kept[t];
    kept[t] = cosine * a + sine * folded[t];
    folded[t] = cosine * folded[t] - sine * a;
  }
}

}  // namespace

std::optional<Cholesky> Cholesky::of(const Matrix& matrix, Vector ridge) {
  for (int attempt = 0; attempt < kRidgeTries; ++attempt, ridge *= kRidgeGrowth) {
    Matrix lower = matrix;
    lower.diagonal() += ridge;
    const Eigen::LLT<Eigen::Ref<Matrix>> in_place(lower);
    if (in_place.info() == Eigen::Success && lower.diagonal().allFinite()) return Cholesky(std::move(lower));
  }
  return std::nullopt;
}

void Cholesky::forward(Vector& values) const { lower_.triangularView<Eigen::Lower>().solveInPlace(values); }

void Cholesky::backward(Vector& values) const {
  lower_.triangularView<Eigen::Lower>().transpose().solveInPlace(values);
}

void Cholesky::drop(Index variable) {
  const Index size = lower_.rows();
  // Givens rotations fold the dropped column into the columns after it.
  for (Index k = variable + 1; k < size; ++k) {
    const double entry = lower_(k, variable);
    if (entry == 0) continue;
    const double length = std::sqrt(square(lower_(k, k)) + square(entry));
    rotate(&lower_(k, k), &lower_(k, variable), size - k, lower_(k, k) / length, entry / length);
  }
  lower_.col(variable).setZero();
  lower_.row(variable).setZero();
  lower_(variable, variable) = 1;
}

}  // namespace margin

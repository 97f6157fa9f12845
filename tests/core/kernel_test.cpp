#include <algorithm>
#include <cmath>

#include "base/lanes.hpp"
#include "kernel/gaussian_exp.hpp"
#include "kernel/gram.hpp"
#include "support.hpp"

namespace margin::test {
namespace {

constexpr double kColumnBytes = static_cast<double>(padded(40)) * sizeof(double);

Vector column_of(Gram& gram, Index row) { return Eigen::Map<const Vector>(gram.column(row), gram.rows()); }

TEST_CASE("the vector exponential agrees with std::exp to the last digits") {
  const Vector inputs = Vector::LinSpaced(20'000, 0, 230);
  Vector values = inputs;
  gaussian_exp(values.data(), values.size(), 1);
  double worst = 0;
  for (Index k = 0; k < inputs.size(); ++k) worst = std::max(worst, std::abs(values[k] / std::exp(-inputs[k]) - 1));
  CHECK(worst <= 2 * kEpsilon);
  CHECK(values[0] == 1);
}

TEST_CASE("the vector exponential is 0 far out") {
  Vector values{{231, 750, 1e300, kInfinity}};
  gaussian_exp(values.data(), values.size(), 1);
  CHECK(values.isZero(0));
}

TEST_CASE("kernel columns match the formulas, for few and many features, dense and sparse") {
  Random random(3);
  for (const Kernel& kernel : every_kernel()) {
    for (const Index features : {1, 2, 9, 40}) {
      const Matrix x = random_matrix(13, features, random).cwiseMax(features == 40 ? 0.0 : -1.0);
      const KernelColumns columns(kernel, x);
      const Vector column = columns.column(x.row(4));
      for (Index row = 0; row < x.rows(); ++row)
        CHECK(column[row] == about(plain_kernel(kernel, x.row(4), x.row(row)), 1e-13));
      CHECK(column[4] == columns.on_itself(4));
    }
  }
}

TEST_CASE("Gaussian values keep their digits far from the origin") {
  Random random(4);
  Matrix x = random_matrix(9, 12, random);
  x.topRows(4).array() += 1e6;
  Gram gram(kGaussian, x, {});
  CHECK(gram.column(0)[1] == about(plain_kernel(kGaussian, x.row(0), x.row(1)), 1e-10));
}

TEST_CASE("the cache keeps to its cap, and gives the same values as a large one") {
  Random random(5);
  const Matrix x = random_matrix(40, 2, random);
  Gram small(kGaussian, x, {.cap_bytes = 3 * kColumnBytes});
  Gram large(kGaussian, x, {});
  for (int k = 0; k < 200; ++k) {
    const Index row = random.below(40);
    const double* held = small.column(row);
    small.column(random.below(40));
    small.temporary_column(random.below(40));
    CHECK(largest_difference(Eigen::Map<const Vector>(held, 40), column_of(large, row)) == 0);
  }
  CHECK(small.cached_columns() == 3);
}

TEST_CASE("columns that are computed together are those computed alone, whatever the cache holds") {
  Random random(8);
  // With many features, the values that cached columns hold are read from them.
  for (const Index features : {12, 400}) {
    const Matrix x = random_matrix(45, features, random) / std::sqrt(static_cast<double>(features));
    Gram together(kGaussian, x, {});
    Gram alone(kGaussian, x, {});
    REQUIRE(together.gains_from_blocks());
    for (Index row = 0; row < 45; row += 3) together.column(row);
    together.expect({1, 2, 4, 5, 7, 20, 22, 43, 44});
    for (Index row = 0; row < 45; ++row)
      CHECK(largest_difference(column_of(together, row), column_of(alone, row)) == 0);
  }
}

TEST_CASE("caches on one budget keep within it, and the one that is not in use gives way") {
  Random random(7);
  const Matrix x = random_matrix(40, 2, random);
  const CacheOptions shared{.cap_bytes = 8 * kColumnBytes, .budget = std::make_shared<CacheBudget>(10 * kColumnBytes)};
  Gram first(kGaussian, x, shared);
  Gram second(kGaussian, x, shared);
  Gram alone(kGaussian, x, {});
  for (int k = 0; k < 200; ++k) {
    Gram& gram = random.below(2) == 0 ? first : second;
    const Index row = random.below(40);
    const double* held = gram.column(row);
    gram.column(random.below(40));
    gram.temporary_column(random.below(40));
    CHECK(largest_difference(Eigen::Map<const Vector>(held, 40), column_of(alone, row)) == 0);
    CHECK(first.cached_columns() + second.cached_columns() <= 10);
  }
  for (Index row = 0; row < 40; ++row) second.column(row);
  CHECK(second.cached_columns() == 8);

  Gram large(kGaussian, x, {.cap_bytes = 30 * kColumnBytes, .budget = shared.budget});
  for (Index row = 0; row < 40; ++row) large.column(row);
  CHECK(large.cached_columns() == 30);
  CHECK(first.cached_columns() + second.cached_columns() == 0);
}

TEST_CASE("mending moved points gives the Gram matrix of the new data") {
  Random random(6);
  Matrix x = random_matrix(20, 2, random);
  Gram gram(kCubic, x, {});
  for (Index row = 0; row < 12; ++row) gram.column(row);
  x.row(3) *= 2;
  x.row(15) *= -1;
  REQUIRE(gram.update_points(x));
  Gram fresh(kCubic, x, {});
  for (Index row = 0; row < 20; ++row) CHECK(largest_difference(column_of(gram, row), column_of(fresh, row)) == 0);
  CHECK(largest_difference(gram.diagonal(), fresh.diagonal()) == 0);
  CHECK_FALSE(gram.update_points(2 * x));
  CHECK_FALSE(gram.update_points(x.topRows(19)));
}

}  // namespace
}  // namespace margin::test

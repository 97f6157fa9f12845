#include "models/hull_test.hpp"

#include <algorithm>
#include <utility>

#include "models/spec.hpp"

namespace margin {
namespace {

/// The two classes' least margins sum to 2 − violation, so under 2 a boundary separates them.
constexpr double kSeparatingViolation = 1.5;
/// The test has few support vectors, and runs beside a solver that has a cache of its own.
constexpr double kLargestCache = 16 * kMegabyte;

std::shared_ptr<Gram> standardised_gram(const DataSet& data, Kernel kernel, double cache_bytes) {
  kernel.gamma = 1 / static_cast<double>(data.features());
  kernel.coef0 = 1;
  return std::make_shared<Gram>(kernel, Scaler::of(data.x, true).apply(data.x), std::min(cache_bytes, kLargestCache));
}

}  // namespace

DualProblem classifier_problem(std::shared_ptr<Gram> gram, const Vector& labels, double ceiling) {
  return {.gram = std::move(gram), .p = Vector::Constant(labels.size(), -1), .y = labels, .ceiling = ceiling};
}

HullTest::HullTest(const DataSet& data, const Kernel& kernel, double cache_bytes)
    : HullTest(standardised_gram(data, kernel, cache_bytes), data.y) {}

HullTest::HullTest(std::shared_ptr<Gram> gram, const Vector& labels)
    : smo_(classifier_problem(std::move(gram), labels, kInfinity), Vector::Zero(labels.size()), {}) {}

bool HullTest::is_unit_free(const Kernel& kernel) {
  return kernel.is_linear() || (kernel.type == KernelType::kPolynomial && kernel.coef0 > 0);
}

std::optional<HullVerdict> HullTest::advance() {
  if (!smo_.prepare()) return std::nullopt;
  if (smo_.status() == Status::kNotSeparable) return HullVerdict::kMeet;
  const Iterate& iterate = smo_.iterate();
  if (iterate.top().score - iterate.bottom().score + 8 * iterate.drift() < kSeparatingViolation)
    return HullVerdict::kApart;
  if (smo_.status() != Status::kRunning) return HullVerdict::kUnknown;
  smo_.step();
  return std::nullopt;
}

Vector hull_point(const DataSet& data, const Vector& alpha, double label) {
  const Vector weights = (data.y.array() == label).select(alpha, 0);
  return data.x.transpose() * Vector(weights / weights.sum());
}

}  // namespace margin

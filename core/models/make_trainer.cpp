#include "models/make_trainer.hpp"

#include <utility>

#include "models/logistic.hpp"
#include "models/perceptron.hpp"
#include "models/svdd.hpp"
#include "models/svm.hpp"

namespace margin {
namespace {

// The solvers square these, and sum many of them.
constexpr double kLargestValue = 1e70;
constexpr double kSmallestRange = 1e-70;
constexpr double kLargestKernelValue = 1e280;
constexpr double kSmallestKernelValue = 1e-280;
/// A ball's scores are as large as its kernel values, and are squared in turn.
constexpr double kLargestBallKernelValue = 1e150;

std::optional<Fault> find_kernel_fault(const DataSet& data, const Spec& spec) {
  if (spec.kernel.ignores_origin()) return std::nullopt;
  const double longest = data.x.rowwise().squaredNorm().maxCoeff();
  const double largest = spec.kernel.on_itself(longest);
  if (!(largest <= (spec.model == Model::kSvdd ? kLargestBallKernelValue : kLargestKernelValue))) {
    return Fault::kKernelOverflow;
  }
  if (longest > 0 && largest < kSmallestKernelValue) return Fault::kValuesTooSmall;
  return std::nullopt;
}

}  // namespace

std::optional<Fault> find_fault(const DataSet& data, const Spec& spec) {
  if (!(data.x.array().abs() <= kLargestValue).all()) return Fault::kValuesTooLarge;
  const double range = (data.x.colwise().maxCoeff() - data.x.colwise().minCoeff()).maxCoeff();
  if (range > 0 && range < kSmallestRange) return Fault::kValuesTooSmall;
  // With a tolerance, because 49 × (1/49) < 1 in doubles.
  if (spec.model == Model::kSvdd && spec.ceiling * static_cast<double>(data.rows()) < 1 - 4 * kEpsilon) {
    return Fault::kCeilingTooLow;
  }
  return find_kernel_fault(data, spec);
}

std::unique_ptr<Trainer> make_trainer(SharedData data, const Spec& spec, const Trainer* previous) {
  if (spec.model == Model::kPerceptron) return std::make_unique<Perceptron>(std::move(data), spec);
  if (spec.model == Model::kLogistic) return std::make_unique<Logistic>(std::move(data), spec);
  const DualStart start = dual_start(*data, spec, dynamic_cast<const DualTrainer*>(previous));
  if (spec.model == Model::kSvdd) return std::make_unique<Svdd>(data, spec, start);
  return std::make_unique<Svm>(data, spec, start);
}

}  // namespace margin

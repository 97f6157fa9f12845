#include "models/svm.hpp"

#include <algorithm>

namespace margin {
namespace {

/// How much f can vary over the rows when α cancels exactly, but for its own rounding. The cap keeps a true w that is
/// many orders smaller than its terms, as on unscaled data.
double cancellation_noise(const Iterate& iterate) {
  constexpr double kRoundings = 16;
  constexpr double kCap = 1e-9;
  const Index rows = iterate.problem().rows();
  const double terms = iterate.alpha().head(rows).dot(iterate.problem().gram->diagonal().head(rows));
  return std::min(kRoundings * kEpsilon * terms, kCap);
}

}  // namespace

Svm::Svm(const SharedData& data, const Spec& spec, const DualStart& start)
    : DualTrainer(data, spec,
                  classifier_problem(start.gram, data->y, spec.model == Model::kHardSvm ? kInfinity : spec.ceiling),
                  start.alpha) {}

bool Svm::needs_second_opinion() const {
  if (spec().model != Model::kHardSvm || verdict_ || smo().status() == Status::kConverged) return false;
  const bool sees_more = HullTest::is_unit_free(spec().kernel);
  if (smo().status() == Status::kNotSeparable) return sees_more;
  // Without its best steps, SMO closes in on the hulls only as 1 / steps.
  const bool is_slow = !spec().free_set_steps || spec().pair_rule != PairRule::kSecondOrder;
  if (smo().status() == Status::kRunning) return is_slow && steps() >= kPatience;
  return sees_more || is_slow || smo().status() == Status::kOutOfSteps;
}

bool Svm::prepare() {
  if (!DualTrainer::prepare()) return false;
  if (!needs_second_opinion()) return true;
  if (!hull_test_) {
    hull_test_ = HullTest::is_unit_free(spec().kernel) ? HullTest(data(), spec().kernel, spec().cache_bytes)
                                                       : HullTest(smo().iterate().problem().gram, data().y);
  }
  verdict_ = hull_test_->advance();
  if (!verdict_) return false;
  if (verdict_ == HullVerdict::kMeet) witness_ = hull_point(data(), hull_test_->alpha(), +1);
  hull_test_.reset();
  return true;
}

Status Svm::status() const {
  if (verdict_ == HullVerdict::kMeet) return Status::kNotSeparable;
  // A gap exists, but in these units it is too narrow for doubles to measure.
  if (verdict_ == HullVerdict::kApart && smo().status() == Status::kNotSeparable) return Status::kOutOfPrecision;
  return smo().status();
}

void Svm::interpret(const Iterate& fresh, const Certificate& certificate, Solution& solution,
                    DualSolution& dual) const {
  DecisionFunction& function = solution.function;
  const Vector expansion = data().y - fresh.scores().head(data().rows());
  solution.decisions = certificate.rescale * (expansion.array() + certificate.offset);
  function.offset = certificate.rescale * certificate.offset;
  solution.regulariser = certificate.quadratic / 2;
  // w lies in the span of the rows' differences, so it is zero if f is the same on all of them.
  const bool is_flat =
      expansion.maxCoeff() - expansion.minCoeff() <= std::max(dual.resolution, cancellation_noise(fresh));
  solution.squared_norm = is_flat ? 0 : certificate.quadratic;
  if (!function.kernel.is_linear()) return;
  function.weights = certificate.rescale * linear_weights(fresh);
  if (status() == Status::kNotSeparable)
    dual.witness = witness_.size() > 0 ? witness_ : hull_point(data(), dual.alpha, +1);
}

}  // namespace margin

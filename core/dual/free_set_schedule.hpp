#pragma once

#include <algorithm>

#include "base/numbers.hpp"
#include "dual/free_set_step.hpp"
#include "dual/iterate.hpp"

namespace margin {

/// Decides when a free-set step is worth its cubic cost. Work is counted, never timed, so that runs replay exactly.
/// Its unit is one row of one pair step.
class FreeSetSchedule {
 public:
  [[nodiscard]] bool is_due(const Iterate& iterate) const {
    if (iterate.free_count() < kLeastRows) return false;
    if (hastened_) return true;
    const auto rows = static_cast<double>(iterate.problem().rows());
    const auto size = static_cast<double>(std::min(iterate.free_count(), kLargestFreeSet));
    return pair_steps_ >= kLeastPairSteps && credit_ >= cost(rows, size, 1);
  }

  /// Asks for the next step to be a free-set step, whatever it costs.
  void hasten() { hastened_ = true; }

  void record_pair_step(const Iterate& iterate, double gain) {
    const double work = static_cast<double>(iterate.problem().rows()) + kOverhead;
    ++pair_steps_;
    pair_work_ += work;
    pair_gain_ += gain;
    credit_ += share_ * work;
    hastened_ = false;
  }

  /// The share of the work that free-set steps get follows how they pay, compared with the pair steps before them.
  void record_free_set_step(const Iterate& iterate, const FreeSetStep& step) {
    const double spent = cost(static_cast<double>(iterate.problem().rows()), static_cast<double>(step.rows.size()),
                              static_cast<double>(step.moves));
    const bool paid = step.gain * pair_work_ > pair_gain_ * spent;
    *this = FreeSetSchedule(std::clamp(paid ? share_ * 2 : share_ / 2, kLeastShare, kMostShare),
                            std::min(0.0, credit_ - spent));
  }

  FreeSetSchedule() = default;

 private:
  /// Two free rows are a pair step.
  static constexpr Index kLeastRows = 3;
  static constexpr Index kLeastPairSteps = 12;
  static constexpr double kOverhead = 100;
  static constexpr double kLeastShare = 0.25;
  static constexpr double kMostShare = 4;

  FreeSetSchedule(double share, double credit) : share_(share), credit_(credit) {}

  /// The factorisation, the moves, and the update of all scores, with weights from profiles of the WebAssembly build.
  static double cost(double rows, double size, double moves) {
    return size * size * (size / 20 + 3 + moves) + rows * (1 + size / 3) + 10 * kOverhead * (1 + moves);
  }

  double share_ = 0.5;
  double credit_ = 0;
  Index pair_steps_ = 0;
  double pair_work_ = 0;
  double pair_gain_ = 0;
  bool hastened_ = false;
};

}  // namespace margin

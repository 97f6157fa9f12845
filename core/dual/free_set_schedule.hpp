#pragma once

#include <cstdint>

#include "dual/free_set_step.hpp"
#include "dual/iterate.hpp"

namespace margin {

/// Decides when a free-set step is worth its cubic cost. Work is counted, never timed, so that runs replay exactly.
///
/// Pair steps earn credit in proportion to their work, and free-set steps spend it. The rate of earning follows how
/// the last free-set step paid, beside the pair steps just before it.
class FreeSetSchedule {
 public:
  [[nodiscard]] bool is_due(const Iterate& iterate) const;

  /// Asks for the next step to be a free-set step, whatever it costs.
  void hasten() { hastened_ = true; }

  void record_pair_step(const Iterate& iterate, double gain);
  void record_free_set_step(const Iterate& iterate, const FreeSetStep& step);

 private:
  double rate_ = 2;
  double credit_ = 0;
  std::int64_t pair_steps_ = 0;
  double recent_pair_gain_ = 0;
  bool hastened_ = false;
};

}  // namespace margin

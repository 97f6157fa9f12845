#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/numbers.hpp"

namespace margin {

/// Keeps an entry for every stride-th step of a run of any length, multiplying the stride whenever it is full.
template <class Entry>
class ThinnedLog {
 public:
  ThinnedLog(Index capacity, std::int64_t stride, Index factor)
      : capacity_(capacity), stride_(stride), factor_(factor) {}

  /// Whether `step` is the next one to keep.
  [[nodiscard]] bool wants(std::int64_t step) const { return step == step_of(size_of(entries_)); }
  [[nodiscard]] std::int64_t step_of(Index position) const { return position * stride_; }
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  /// The position of the last entry at or before `step`. There must be one.
  [[nodiscard]] Index position_before(std::int64_t step) const {
    return static_cast<Index>(std::min<std::int64_t>(step / stride_, size_of(entries_) - 1));
  }

  void add(Entry entry) {
    entries_.push_back(std::move(entry));
    if (size_of(entries_) <= capacity_) return;
    const Index kept = (size_of(entries_) + factor_ - 1) / factor_;
    for (Index position = 1; position < kept; ++position) entries_[position] = std::move(entries_[factor_ * position]);
    entries_.resize(kept);
    stride_ *= factor_;
  }

  void forget_after(std::int64_t step) { entries_.resize(position_before(step) + 1); }

 private:
  Index capacity_;
  std::int64_t stride_;
  Index factor_;
  std::vector<Entry> entries_;
};

}  // namespace margin

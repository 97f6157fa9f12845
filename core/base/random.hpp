#pragma once

#include <cstdint>
#include <utility>

#include "base/numbers.hpp"

namespace margin {

/// SplitMix64. The standard distributions differ between libraries, and a seed must replay alike everywhere.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  /// In [0, 1).
  double uniform() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return static_cast<double>((bits ^ (bits >> 31U)) >> 11U) * 0x1p-53;
  }

  Index below(Index count) { return static_cast<Index>(uniform() * static_cast<double>(count)); }

  Index one_of(const Indices& choices) { return choices[below(size_of(choices))]; }

  void shuffle(Indices& items) {
    for (Index i = size_of(items) - 1; i > 0; --i) std::swap(items[i], items[below(i + 1)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace margin

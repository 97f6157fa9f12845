#pragma once

#include <cstdint>

#include "base/numbers.hpp"
#include "kernel/kernel_columns.hpp"

namespace margin {

/// The Gram matrix, computed a column at a time and cached up to a cap. What is cached never changes a value.
/// Points are centred first where the kernel allows it. Columns and the diagonal are padded to whole blocks.
class Gram {
 public:
  Gram(const Kernel& kernel, const Matrix& x, double cache_bytes);

  [[nodiscard]] const Kernel& kernel() const { return columns_.kernel(); }
  [[nodiscard]] Index rows() const { return columns_.rows(); }
  [[nodiscard]] const Vector& origin() const { return origin_; }
  /// The rows less the origin.
  [[nodiscard]] const Matrix& centred() const { return centred_; }
  [[nodiscard]] const Vector& diagonal() const { return diagonal_; }
  [[nodiscard]] Index cached_columns() const { return size_of(slots_); }

  /// The two columns most recently asked for stay valid.
  const double* column(Index row);
  /// For one sweep over many columns: it evicts nothing, and is valid until the next call.
  const double* passing_column(Index row);

  /// Becomes the Gram matrix of `x` if that moves only a few points, by mending their rows and columns.
  bool mend(const Matrix& x);

 private:
  struct Slot {
    Vector values;
    Index row = 0;
    std::uint64_t last_used = 0;
  };
  static constexpr Index kAbsent = -1;

  Index claim_slot();
  void move_point(Index row, const Vector& point);

  Vector origin_;
  Matrix centred_;
  KernelColumns columns_;
  Vector diagonal_;
  Vector scratch_;
  Index capacity_;
  std::vector<Slot> slots_;
  Indices slot_of_row_;
  std::uint64_t clock_ = 0;
};

}  // namespace margin

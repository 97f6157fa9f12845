#include "kernel/gram.hpp"

#include <algorithm>

#include "base/lanes.hpp"
#include "base/order.hpp"
#include "data/data_set.hpp"

namespace margin {
namespace {

constexpr Index kMostPointsToMend = 4;

Index columns_that_fit(double bytes, Index rows) {
  const double fitting = bytes / (static_cast<double>(padded(rows)) * sizeof(double));
  return std::max<Index>(2, static_cast<Index>(std::min(fitting, static_cast<double>(rows))));
}

}  // namespace

Gram::Gram(const Kernel& kernel, const Matrix& x, double cache_bytes)
    : origin_(kernel.ignores_origin() ? column_medians(x) : Vector(Vector::Zero(x.cols()))),
      centred_(shifted(x, origin_)),
      columns_(kernel, centred_),
      diagonal_(Vector::Zero(padded(x.rows()))),
      scratch_(padded(x.rows())),
      capacity_(columns_that_fit(cache_bytes, x.rows())),
      slot_of_row_(x.rows(), kAbsent) {
  for (Index row = 0; row < rows(); ++row) diagonal_[row] = columns_.on_itself(row);
}

const double* Gram::column(Index row) {
  if (slot_of_row_[row] == kAbsent) {
    const Index claimed = slot_of_row_[row] = claim_slot();
    slots_[claimed].row = row;
    columns_.fill(columns_.point(row), slots_[claimed].values.data());
  }
  Slot& slot = slots_[slot_of_row_[row]];
  slot.last_used = ++clock_;
  return slot.values.data();
}

const double* Gram::passing_column(Index row) {
  if (slot_of_row_[row] != kAbsent) return slots_[slot_of_row_[row]].values.data();
  if (cached_columns() < capacity_) return column(row);
  columns_.fill(columns_.point(row), scratch_.data());
  return scratch_.data();
}

Index Gram::claim_slot() {
  if (cached_columns() < capacity_) {
    slots_.push_back({.values = Vector(padded(rows()))});
    return cached_columns() - 1;
  }
  const auto stalest = std::ranges::min_element(slots_, {}, &Slot::last_used);
  slot_of_row_[stalest->row] = kAbsent;
  return stalest - slots_.begin();
}

bool Gram::mend(const Matrix& x) {
  if (x.rows() != rows() || x.cols() != centred_.cols()) return false;
  const Matrix centred = shifted(x, origin_);
  const Indices moved = indices_where(rows(), [&](Index row) { return centred.row(row) != centred_.row(row); });
  // The old origin is kept, so most points must stay where they are for it to remain a centre.
  if (size_of(moved) > std::min(kMostPointsToMend, rows() / 4)) return false;
  for (const Index row : moved) move_point(row, centred.row(row));
  return true;
}

void Gram::move_point(Index row, const Vector& point) {
  centred_.row(row) = point;
  columns_.set_point(row, point);
  diagonal_[row] = columns_.on_itself(row);
  columns_.fill(point, scratch_.data());
  for (Slot& slot : slots_) slot.values[row] = scratch_[slot.row];
  if (slot_of_row_[row] != kAbsent) slots_[slot_of_row_[row]].values = scratch_;
}

}  // namespace margin

#include "kernel/gram.hpp"

#include <algorithm>
#include <utility>

#include "base/block.hpp"
#include "base/lanes.hpp"
#include "base/order.hpp"
#include "data/data_set.hpp"

namespace margin {
namespace {

constexpr Index kMostPointsToUpdate = 4;
/// From here, a value is read from another column of the cache faster than it is computed.
constexpr Index kLeastFeaturesToMirror = 300;

}  // namespace

Vector origin_for(const Kernel& kernel, const Matrix& x, bool intercept) {
  const bool may_move = intercept ? kernel.ignores_origin() : kernel.uses_distance();
  return may_move ? column_medians(x) : Vector(Vector::Zero(x.cols()));
}

Gram::Gram(const Kernel& kernel, const Matrix& x, Vector origin, const CacheOptions& cache, ColumnSource source)
    : origin_(std::move(origin)),
      centred_(shifted(x, origin_)),
      columns_(kernel, centred_),
      diagonal_(columns_.diagonal()),
      scratch_(padded(x.rows())),
      cache_options_(cache),
      cache_(x.rows(), cache),
      source_(std::move(source)) {}

void Gram::fill(Index row, double* column) {
  if (const auto found = std::ranges::find(expected_rows_, row); found != expected_rows_.end()) {
    std::copy_n(expected_columns_.col(found - expected_rows_.begin()).data(), padded(rows()), column);
  } else if (source_) {
    source_(row, column);
  } else {
    columns_.fill(columns_.point(row), column);
  }
}

const double* Gram::column(Index row) {
  if (const double* cached = cache_.use(row)) return cached;
  double* values = cache_.add(row);
  fill(row, values);
  return values;
}

const double* Gram::temporary_column(Index row) {
  if (const double* cached = cache_.find(row)) return cached;
  if (!cache_.is_full()) return column(row);
  fill(row, scratch_.data());
  return scratch_.data();
}

Index Gram::block_width() const {
  return kBlock * std::clamp<Index>(static_cast<Index>(kWorkPerPiece) / (2 * centred_.size()), 1, 6);
}

void Gram::expect(Indices rows) {
  if (!gains_from_blocks()) return;
  std::erase_if(rows, [&](Index row) { return has_column(row); });
  if (size_of(rows) < kBlock / 2) return;
  const bool mirrors = centred_.cols() >= kLeastFeaturesToMirror;
  const Indices wanted = indices_where(this->rows(), [&](Index row) { return !mirrors || !has_column(row); });
  Matrix points(size_of(rows), centred_.cols());
  for (Index k = 0; k < points.rows(); ++k) points.row(k) = columns_.point(rows[k]);
  columns_.fill_many(points, wanted, expected_columns_);
  expected_rows_ = std::move(rows);
  if (!mirrors) return;
  const Index stride = expected_columns_.rows();
  for (Index row = 0; row < this->rows(); ++row) {
    const double* cached = cache_.find(row);
    if (cached == nullptr) continue;
    double* to = &expected_columns_(row, 0);
    for (Index k = 0; k < points.rows(); ++k) to[k * stride] = cached[expected_rows_[k]];
  }
}

bool Gram::update_points(const Matrix& x) {
  if (source_ || x.rows() != rows() || x.cols() != centred_.cols()) return false;
  const Matrix centred = shifted(x, origin_);
  const Indices moved = indices_where(rows(), [&](Index row) { return centred.row(row) != centred_.row(row); });
  // The old origin is kept, so most points must stay where they are for it to remain a centre.
  if (size_of(moved) > (columns_.sparse() ? 0 : std::min(kMostPointsToUpdate, rows() / 4))) return false;
  for (const Index row : moved) move_point(row, centred.row(row));
  return true;
}

void Gram::move_point(Index row, const Vector& point) {
  expected_rows_.clear();
  centred_.row(row) = point;
  columns_.set_point(row, point);
  diagonal_[row] = columns_.on_itself(row);
  columns_.fill(point, scratch_.data());
  for (ColumnCache::Column& cached : cache_) {
    cached.values[row] = scratch_[cached.row];
    if (cached.row == row) cached.values = scratch_;
  }
}

}  // namespace margin

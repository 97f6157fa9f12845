#pragma once

#include <functional>

#include "base/numbers.hpp"
#include "kernel/column_cache.hpp"
#include "kernel/kernel_columns.hpp"

namespace margin {

/// Where to centre these points: on their medians, if the kernel allows it. The linear kernel does only with a b.
Vector origin_for(const Kernel& kernel, const Matrix& x, bool intercept = true);

/// The Gram matrix, computed a column at a time and cached up to a cap. What is cached never changes a value.
/// Points are centred first where the kernel allows it. Columns and the diagonal are padded to whole blocks.
class Gram {
 public:
  /// Writes a row's column, for a matrix whose values others also need.
  using ColumnSource = std::function<void(Index row, double* column)>;

  Gram(const Kernel& kernel, const Matrix& x, const CacheOptions& cache)
      : Gram(kernel, x, origin_for(kernel, x), cache) {}
  Gram(const Kernel& kernel, const Matrix& x, Vector origin, const CacheOptions& cache, ColumnSource source = {});

  [[nodiscard]] const Kernel& kernel() const { return columns_.kernel(); }
  [[nodiscard]] const KernelColumns& columns() const { return columns_; }
  [[nodiscard]] Index rows() const { return columns_.rows(); }
  [[nodiscard]] const Vector& origin() const { return origin_; }
  /// The rows less the origin.
  [[nodiscard]] const Matrix& centred() const { return centred_; }
  [[nodiscard]] const Vector& diagonal() const { return diagonal_; }
  [[nodiscard]] const CacheOptions& cache_options() const { return cache_options_; }
  [[nodiscard]] Index cached_columns() const { return cache_.size(); }
  [[nodiscard]] bool is_cache_full() const { return cache_.is_full(); }

  /// The two columns most recently asked for stay valid, until another matrix on the same budget is used.
  const double* column(Index row);
  /// For one sweep over many columns. It evicts none of this cache's columns, and is valid until the next call.
  const double* temporary_column(Index row);
  [[nodiscard]] bool has_column(Index row) { return cache_.find(row) != nullptr; }

  /// Whether columns are computed faster together than one at a time.
  [[nodiscard]] bool gains_from_blocks() const { return !source_ && columns_.gains_from_blocks(); }
  /// How many to compute together, in one bounded piece of work.
  [[nodiscard]] Index block_width() const;
  /// Where that gains, computes together the columns that are about to be asked for.
  void expect(Indices rows);

  /// Becomes the Gram matrix of `x` if that moves only a few points, by recomputing their rows and columns. Says
  /// whether it did.
  bool update_points(const Matrix& x);

 private:
  void fill(Index row, double* column);
  void move_point(Index row, const Vector& point);

  Vector origin_;
  Matrix centred_;
  KernelColumns columns_;
  Vector diagonal_;
  Vector scratch_;
  CacheOptions cache_options_;
  ColumnCache cache_;
  ColumnSource source_;
  Indices expected_rows_;
  Matrix expected_columns_;
};

}  // namespace margin

#include "solvers/dual/lookahead.hpp"

#include <algorithm>

#include "base/lanes.hpp"
#include "base/order.hpp"

namespace margin {
namespace {

/// With fewer features or cells, a block saves less than the wrong guesses cost.
constexpr Index kLeastFeatures = 48;
constexpr Index kLeastCells = 200'000;

}  // namespace

void look_ahead(const Iterate& iterate, Index variable) {
  const DualProblem& problem = iterate.problem();
  Gram& gram = *problem.gram;
  if (gram.centred().cols() < kLeastFeatures || gram.centred().size() < kLeastCells) return;
  if (gram.has_column(problem.rows[variable]) || !gram.gains_from_blocks()) return;
  // In a full cache, each guess would evict a column that has been of use.
  if (gram.is_cache_full()) return;
  // Blocks widen as the cache fills, so a short run or a small cache wastes little.
  const Index width = std::min(gram.block_width(), gram.cached_columns() / (4 * kBlock) * kBlock);
  if (width == 0) return;

  const double middle = problem.has_equality ? (iterate.top().score + iterate.bottom().score) / 2 : 0;
  // Negative where a variable breaks its KKT case.
  Vector room(problem.variables());
  for (Index t = 0; t < problem.variables(); ++t) {
    const double above = iterate.scores()[t] - middle;
    const bool is_known = gram.has_column(problem.rows[t]);
    room[t] = is_known ? 0 : std::min(above + iterate.low_mask()[t], -above - iterate.up_mask()[t]);
  }
  room[variable] = -kInfinity;
  Indices rows;
  for (const Index t : least_first(room, width)) {
    if (room[t] < 0) rows.push_back(problem.rows[t]);
  }
  gram.expect(rows);
  for (const Index row : rows) gram.column(row);
}

}  // namespace margin

#pragma once

#include "base/numbers.hpp"
#include "predict/decision_function.hpp"

namespace margin {

/// For each raw point, where f first reaches that point's level on the straight way that starts out steepest.
/// For a line or a circle that is the nearest such place. A row is NaN where f turns back first.
Matrix feet_on_levels(const DecisionFunction& function, const Matrix& raw, const Vector& levels);

}  // namespace margin

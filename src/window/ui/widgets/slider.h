#pragma once

#include <optional>

#include "physics/tuning/parameter.h"

namespace jumplab {

// A track across the window, with a notch at `reference`. Returns the value it was dragged to,
// rounded to a step that suits the range.
std::optional<double> slider(double value, Range range, double reference);

}  // namespace jumplab

#pragma once

#include <vector>

#include "physics/tuning/parameter.h"
#include "physics/tuning/tuning.h"

// Which values a trace can tell of, and what to try for each.

namespace jumplab {

// All that move the player in that view, but for the clock, the tile and the pit curve.
std::vector<const Parameter*> unknowns_in(View view, const Tuning& tuning);

// Whether a small change of it makes a small change of the path. A duration counts whole ticks.
bool is_smooth(const Parameter& parameter);

// Whether its highest value means "at once" or "with no limit", as many games have it.
bool can_be_unlimited(const Parameter& parameter);

// Values across its whole range, and some near the one that `tuning` has. Numbers are in order.
std::vector<Value> candidates_for(const Parameter& parameter, const Tuning& tuning);

}  // namespace jumplab

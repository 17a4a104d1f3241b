#pragma once

#include "analysis/feel/trial.h"

// What a top-view player gets away with at a pit. Both take one who is standing still.
namespace jumplab {

std::optional<double> widest_hopped_pit(const Trial& standing, double hop_distance);

// The ticks of walking on, from the one that first feels the pit.
std::optional<Ticks> ticks_to_turn_back(const Trial& standing);

}  // namespace jumplab

#pragma once

#include <optional>

#include "physics/tuning/tuning.h"

// What the dash, the air jump and the wall jump come to. Each gives none if its move is off or
// would never end.
namespace jumplab {

std::optional<double> dash_length(const Tuning& tuning);
std::optional<double> air_jump_height(const Tuning& tuning);
std::optional<double> wall_jump_height(const Tuning& tuning);
bool climbs_single_wall(const Tuning& tuning);

}  // namespace jumplab

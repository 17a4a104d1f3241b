#pragma once

#include "physics/player/player_tick.h"

namespace jumplab {

// For a player whose move along `axis` has left them flush with `obstacle`: the shortest shift to
// either side, of at most `most`, that gets them past its corner. `preferred` wins a tie.
std::optional<double> way_around(const PlayerTick& tick, const Contact& obstacle, Axis axis,
                                 double preferred, double most);

}  // namespace jumplab

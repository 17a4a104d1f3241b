#pragma once

#include "physics/player/player_tick.h"

// Moves that follow slanted surfaces. Away from slopes, each is a plain sweep along an axis.

namespace jumplab {

// For a player whose move along `axis` has left them flush with `obstacle`: the shortest shift to
// either side, of at most `most`, that gets them past its corner. `preferred` wins a tie.
std::optional<double> way_around(const PlayerTick& tick, const Contact& obstacle, Axis axis,
                                 double preferred, double most);
// The same to one side, for a box that need not be where they are.
std::optional<double> way_around_one_side(const PlayerTick& tick, const Box& box,
                                          const Contact& obstacle, Axis axis, double heading,
                                          double most);

// How many faces one move may glance off.
inline constexpr int most_glances = 16;

inline bool is_near_a_slope(const PlayerTick& tick, Vec2 motion) {
  return !tick.stage.level().slopes.empty() &&
         tick.stage.terrain->has_slope_edge_in(
             tick.box().swept(motion).grown(tick.stage.level().tile / 16));
}

enum class Footing { keeps_to_the_ground, in_the_air };

// In side view. It goes up any floor that it meets, and the whole `distance` unless it returns a
// wall or a roof.
std::optional<Contact> sweep_across(PlayerTick& tick, double distance, Footing footing);

// In side view. It glances off whatever is too steep to be a floor or a roof, and returns what
// ended the move. Two such faces that wedge the player count as a level floor.
std::optional<Contact> sweep_vertically(PlayerTick& tick, double distance);

// In top view. Each wall takes the part of the move and of the velocity that goes into it.
void slide_along_walls(PlayerTick& tick, Vec2 motion);

}  // namespace jumplab

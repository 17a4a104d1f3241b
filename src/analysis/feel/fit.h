#pragma once

#include <vector>

#include "analysis/feel/figure.h"
#include "physics/tuning/tuning.h"

namespace jumplab {

// The figures that can be asked for.
inline constexpr auto fittable_figures = std::to_array<Figure>(
    {Figure::jump_height, Figure::time_to_apex, Figure::jump_distance, Figure::tap_height,
     Figure::time_to_top_speed, Figure::stop_distance, Figure::walk_time_to_top_speed,
     Figure::walk_stop_distance, Figure::time_to_fall, Figure::air_time, Figure::dash_length,
     Figure::air_jump_height, Figure::wall_jump_height, Figure::hop_distance,
     Figure::widest_hopped_pit});

struct Miss {
  Figure figure{};
  double wanted = 0;
  std::optional<double> nearest;
};

struct Fit {
  Tuning tuning;             // The nearest one, if there are misses.
  std::vector<Miss> misses;  // By over a tick or a quarter of a pixel, or short of a length.
};

// Changes as few constants as it can, until the tuning measures as `targets` say. Height and time
// to apex share their constants, so if only one is given the other is kept as it is.
Fit fit(const Tuning& start, const Figures& targets);

// The take-off speed that gives the same height in a loop that adds gravity and then moves.
double jump_speed_under_euler(Tuning tuning);

}  // namespace jumplab

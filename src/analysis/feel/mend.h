#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string_view>

#include "analysis/feel/figure.h"
#include "physics/base/task.h"

namespace jumplab {

// A figure that a designer might change to get through somewhere, and the value that moves it.
struct Remedy {
  std::string_view key;  // In `measure`, where it has the figure.
  std::string_view parameter;
  std::optional<Figure> figure;  // Else it is the parameter itself, which is a speed.
  std::string_view thing;        // With the next two, as in "A jump 3 px higher".
  std::string_view more;
  std::string_view less;

  double value_in(const Tuning& tuning, View view) const;
  // That parameter, so much larger as a share, and to as many digits as the panel shows.
  Setting changed_by(double share, const Tuning& tuning) const;
};

// clang-format off
inline constexpr auto remedies = std::to_array<Remedy>({
  {"jump_height", "jump.speed", Figure::jump_height, "A jump", "higher", "lower"},
  {"run_speed", "run.speed", {}, "A run", "faster", "slower"},
  {"sprint_speed", "run.sprint_speed", {}, "A sprint", "faster", "slower"},
  {"dash_length", "dash.speed", Figure::dash_length, "A dash", "longer", "shorter"},
  {"air_jump_height", "jump.air_jump_scale", Figure::air_jump_height, "An air jump", "higher", "lower"},
  {"wall_jump_height", "wall.jump_speed", Figure::wall_jump_height, "A wall jump", "higher", "lower"},
  {"hop_distance", "hop.time", Figure::hop_distance, "A hop", "longer", "shorter"},
  {"walk_speed", "walk.speed", {}, "A walk", "faster", "slower"},
});
// clang-format on

// A change of tuning that lets the player through. Its figures are in the tuning's own pixels.
struct Mend {
  const Remedy* remedy = nullptr;
  Setting setting;
  double value = 0;
  double value_before = 0;
};

// The smallest change of one figure with which the tuning `will_do`, to within 4% of that change.
Task<std::optional<Mend>> find_mend(Tuning tuning, View view,
                                    std::function<Task<bool>(Tuning)> will_do);

}  // namespace jumplab

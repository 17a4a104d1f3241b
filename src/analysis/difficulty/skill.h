#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "physics/tuning/parameter.h"

namespace jumplab {

// How well a simulated player plays. Both figures are in seconds.
struct Skill {
  static constexpr Range spread_range{0.001, 0.5};

  double spread = 0;  // The standard deviation of each change of input from when it was meant.
  double reaction = 0;

  // The reaction time follows from those of the named skills.
  static Skill of_spread(double spread);

  bool operator==(const Skill&) const = default;
};

inline constexpr auto skill_names =
    std::to_array<std::string_view>({"expert", "regular", "casual"});
inline constexpr auto skills = std::to_array<Skill>({{0.020, 0.20}, {0.040, 0.25}, {0.070, 0.30}});
inline constexpr Skill usual_skill = skills[1];

inline Skill Skill::of_spread(double spread) {
  const Skill low = skills[spread < skills[1].spread ? 0 : 1];
  const Skill high = skills[spread < skills[1].spread ? 1 : 2];
  const double share = std::clamp((spread - low.spread) / (high.spread - low.spread), 0.0, 1.0);
  return {spread, low.reaction * (1 - share) + high.reaction * share};
}

}  // namespace jumplab

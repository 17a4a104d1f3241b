#pragma once

#include <fmt/format.h>

#include "analysis/difficulty/crowd.h"
#include "support/rig.h"

namespace jumplab {

inline constexpr Skill experts = skills[0];
inline constexpr Skill regulars = skills[1];
inline constexpr Skill casuals = skills[2];

inline RoomsQuestion question_about(Level level, const Tuning& tuning = {}) {
  const auto terrain = std::make_shared<const Terrain>(std::move(level));
  return {std::make_shared<const Layout>(Layout::of(terrain)), tuning};
}

inline std::optional<Difficulty> crowd_in(Level level, const CrowdOptions& options = {},
                                          const Tuning& tuning = {}, std::size_t room = 0) {
  return run_crowd(Courses::of(question_about(std::move(level), tuning), nullptr, {}).finish(),
                   room, options)
      .finish();
}

// Long floors with gaps of that width between them, so that only the press matters.
inline Level level_of_gaps(double width, int count = 1) {
  constexpr double floor = 352;
  Level level{.size = {(floor + width) * count + floor, 480}, .spawn = {48, 352}};
  for (int index = 0; index <= count; ++index) {
    level.solids.push_back({(floor + width) * index, 352, floor, 32});
  }
  level.goal = Rect{level.size.x - 48, 288, 32, 64};
  return level;
}

}  // namespace jumplab

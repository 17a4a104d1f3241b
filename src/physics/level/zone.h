#pragma once

#include <vector>

#include "physics/geometry/geometry.h"
#include "physics/tuning/parameter.h"

namespace jumplab {

// A place with a feel of its own, such as ice, water or wind. It acts while the player's box
// overlaps it.
struct Zone {
  Rect rect;
  // Both are in the order of the parameters.
  std::vector<Setting> scale;  // Factors on the tuning's values.
  std::vector<Setting> set;    // Values, in the level's pixels.
  Vec2 flow;                   // A velocity that moves the player, but that they do not keep.

  // The clock, the body and the balls are the same everywhere.
  static bool can_change(const Parameter& parameter) {
    const std::string_view group = parameter.group();
    return group != "world" && group != "player" && group != "ball" &&
           parameter.key != "walk.width" && parameter.key != "walk.height" &&
           !std::holds_alternative<Curve>(parameter.initial);
  }

  bool operator==(const Zone&) const = default;
};

}  // namespace jumplab

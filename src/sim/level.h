#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/geometry.h"
#include "sim/mention.h"
#include "sim/parameter.h"
#include "sim/pit_shape.h"
#include "sim/view.h"

namespace jumplab {

struct Sign {
  Vec2 at;
  std::string text;

  bool operator==(const Sign&) const = default;
};

// What a ball is made of, apart from where it is.
struct BallBody {
  double radius = 10;
  double mass = 1;
  std::optional<double> bounce;  // Else the tuning's.
  bool gravity = true;

  bool operator==(const BallBody&) const = default;
};

// One or more balls that a level starts with.
struct BallGroup {
  Rect area;  // The seed places their centres in it. A single point has no size.
  int count = 1;
  Vec2 velocity;
  std::optional<Range> random_speed;  // Added sideways in side view, any way in top view.
  BallBody body;

  bool operator==(const BallGroup&) const = default;
};

// A level as its file describes it. Terrain adds what makes it quick to query.
struct Level {
  std::string name;
  std::string description;
  View view = View::side;
  Vec2 size;
  double tile = default_tile;
  Vec2 spawn;
  std::vector<Rect> solids;
  std::vector<PitShape> pits;
  std::vector<Sign> signs;
  std::vector<BallGroup> balls;
  Mention tuning;  // The preset or file that it was made for.

  Box bounds() const { return {0, 0, size.x, size.y}; }
  bool operator==(const Level&) const = default;
};

}  // namespace jumplab

#pragma once

#include "physics/base/random.h"
#include "physics/level/level.h"
#include "physics/player/input.h"
#include "physics/world/change.h"

namespace jumplab {

// Seeded levels, tunings and inputs for property tests. A failing seed can be run again alone.
// JUMPLAB_DICE=N rolls another set for every seed.
class Dice {
 public:
  explicit Dice(int seed);

  double between(double low, double high) { return random_.between(low, high); }
  int below(int limit) { return static_cast<int>(between(0, limit)); }
  bool chance(double share) { return random_.fraction() < share; }

  Level level();
  Value value(const Parameter& parameter);
  // Mostly within the sliders' ranges, with some values at the very ends of what may be stored.
  Tuning tuning();
  Change change(Vec2 level_size);
  // Call once a tick. Buttons stay down for a while, as a person's would.
  Input input();

 private:
  Vec2 point_in(Vec2 size) { return {between(0, size.x), between(0, size.y)}; }
  Rect rect_in(Vec2 size);
  PitShape pit_in(Vec2 size);
  Curve curve();

  Random random_;
  Input held_;
};

}  // namespace jumplab

#pragma once

#include "physics/base/random.h"
#include "physics/player/input.h"

namespace jumplab {

// Endless random input that costs next to nothing, for benchmarks and long runs. Property tests use
// `any_play`, which shrinks.
class RestlessPlayer {
 public:
  explicit RestlessPlayer(Seed seed = default_seed) : random_(seed, Random::Stream::player) {}

  // Buttons stay down for a while, as a person's would.
  Input next() {
    for (const Axis axis : {Axis::x, Axis::y}) {
      if (!chance(0.06)) continue;
      held_.move[axis] =
          chance(0.2) ? random_.between(-1, 1) : std::floor(random_.between(0, 3)) - 1;
    }
    for (Button* button : {&held_.jump, &held_.dash}) {
      const bool flips = chance(0.07);
      button->held = button->held != flips;
      button->pressed = (flips && button->held) || chance(0.01);
    }
    return held_;
  }

 private:
  bool chance(double share) { return random_.fraction() < share; }

  Random random_;
  Input held_;
};

}  // namespace jumplab

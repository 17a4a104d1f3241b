#pragma once

#include <utility>
#include <vector>

#include "physics/world/simulation.h"

namespace jumplab {

enum class Sound {
  jump,
  dash,
  land,
  bounce,
  coin,
  checkpoint,
  slip,
  fall,
  hurt,
  grab,
  spring,
  splash,
  pickup,
  refill,
  crack,
  goal
};

struct Cue {
  Sound sound{};
  double strength = 1;  // From 0 to 1.
};

// Decides what each tick sounds like.
class CueDetector {
 public:
  // Call after each tick that is played in real time.
  void listen(const Simulation& simulation);
  std::vector<Cue> take_cues() { return std::exchange(cues_, {}); }

 private:
  void listen_to_balls(const Simulation& simulation);

  std::vector<Cue> cues_;
  double bounces_a_second_ = 0;
  double since_bounce_ = 1;
};

}  // namespace jumplab

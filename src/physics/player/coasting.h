#pragma once

#include <limits>

#include "physics/collision/surroundings.h"
#include "physics/player/input.h"
#include "physics/player/player.h"
#include "physics/player/report.h"

// The short way through the ticks of a side-view player who is near nothing but the box that they
// may stand on. It runs their moves as any tick does, and leaves out only the sweeps and what
// things do to them. So it gives the same bits, and knows nothing of any move.

namespace jumplab {

// The space around such a player, which goes along with them.
class OpenSpace {
 public:
  OpenSpace(const Player& player, const Stage& stage, double time);
  OpenSpace(const OpenSpace&) = delete;
  OpenSpace& operator=(const OpenSpace&) = delete;

  // Whether `motion` meets nothing, and leaves a player who stands on the same floor.
  bool follow(const Player& player, Vec2 motion);
  // Whether a move has been followed since the tick began.
  bool has_followed() const { return has_followed_; }
  void begin_tick(double end_time);
  const Surroundings& surroundings() const { return around_; }

 private:
  void look_closely(const Box& area);

  double margin_;
  Neighbourhood near_;
  Surroundings around_;
  bool has_followed_ = false;
};

bool can_coast(const Player& player, const Input& input, const Stage& stage);

// It also ends on the tick that comes near anything or changes their state, at the top of a rise,
// and at rest.
struct CoastingLimits {
  static constexpr double far = std::numeric_limits<double>::infinity();

  Ticks most = 1;
  Box feet_within{-far, -far, far, far};  // It ends on the tick that leaves this.
};

// For one who can. It advances the level's `time`, adds to `outcome`, and returns how many ticks
// ran.
Ticks coast(Player& player, double& time, const Input& input, const Stage& stage,
            const CoastingLimits& limits, PlayerOutcome& outcome);

}  // namespace jumplab

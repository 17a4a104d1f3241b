#pragma once

#include "sim/simulation.h"

namespace jumplab {

// The instant that a frame shows: between the tick before the last (share 0) and the last (1).
struct Moment {
  const Simulation& simulation;
  double share = 1;

  const World& world() const { return simulation.world(); }
  const Player& player() const { return simulation.player(); }
  const Stage& stage() const { return simulation.stage(); }
  const Level& level() const { return simulation.level(); }

  // Blends something that is computed from the player.
  template <typename Measure>
  auto of_player(Measure measure) const {
    return blend(measure(world().previous_player), measure(player()), share);
  }

  double time() const { return std::max(world().time - stage().dt * (1 - share), 0.0); }
  Vec2 player_position() const {
    return blend(world().previous_player.position, player().position, share);
  }
  Vec2 player_velocity() const {
    return blend(world().previous_player.velocity, player().velocity, share);
  }
  Box player_box() const { return stage().body.moved(player_position()); }
  Circle circle_of(const Ball& ball) const {
    return {blend(ball.previous_position, ball.position, share), ball.body.radius};
  }

  // A length of the look, which is designed for the default tile size.
  double sized(double pixels) const { return pixels * level().tile / default_tile; }
};

}  // namespace jumplab

#pragma once

#include "physics/player/coasting.h"
#include "physics/player/step.h"
#include "physics/world/simulation.h"

namespace jumplab {

// The player without the rest of the world. Balls and coins never move them, so they go exactly as
// in a full tick, and a copy costs the same in any level.
struct Solo {
  Player player;
  double time = 0;  // The level's, which is where the movers are.

  // At rest at `point`, which is also where they respawn.
  static Solo at(Vec2 point, const Stage& stage, double time = 0) {
    Solo solo{.time = time};
    solo.player.progress.respawn_point = point;
    solo.player.random = Random(default_seed, Random::Stream::player);
    place_player(solo.player, point, stage, solo.around(stage));
    return solo;
  }

  // The player of a simulation, ready to go on at `stage`'s tick rate.
  static Solo from(const Simulation& simulation, const Stage& stage) {
    Solo solo{simulation.player(), simulation.world().time};
    convert_timers(solo.player, simulation.tuning().world.tick_rate, stage.tuning.world.tick_rate);
    return solo;
  }

  Surroundings around(const Stage& stage) const {
    return Surroundings(stage, time, time, player.level);
  }

  PlayerOutcome step(const Input& input, const Stage& stage, PlayerReport* observer) {
    const double start = time;
    time += stage.dt;
    return step_player(player, input, stage, Surroundings(stage, start, time, player.level),
                       observer);
  }

  PlayerOutcome step(const Input& input, const Stage& stage) {
    Ticks ticks = 0;
    return run(input, stage, {}, ticks);
  }

  // One tick, or more for as long as they can coast. Adds how many to `ticks`.
  PlayerOutcome run(const Input& input, const Stage& stage, const CoastingLimits& limits,
                    Ticks& ticks) {
    const Stage& able = stage.with_abilities(player.level);
    if (can_coast(player, input, able)) return run_coasting(input, able, limits, ticks);
    ++ticks;
    return step(input, stage, nullptr);
  }

 private:
  PlayerOutcome run_coasting(const Input& input, const Stage& stage, const CoastingLimits& limits,
                             Ticks& ticks) {
    PlayerOutcome outcome;
    ticks += coast(player, time, input, stage, limits, outcome);
    return outcome;
  }
};

}  // namespace jumplab

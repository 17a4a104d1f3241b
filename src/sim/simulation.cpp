#include "sim/simulation.h"

#include <utility>

#include "sim/player/step.h"

namespace jumplab {

Simulation::Simulation(std::shared_ptr<const Terrain> terrain, const Tuning& tuning, Seed seed)
    : tuning_(tuning),
      seed_(seed),
      stage_(std::move(terrain), tuning),
      world_(start_world(stage_, seed)) {}

void Simulation::retune(const Tuning& tuning) {
  convert_timers(world_.player, tuning_.world.tick_rate, tuning.world.tick_rate);
  tuning_ = tuning;
  stage_ = Stage(stage_.terrain, tuning);
}

void Simulation::restart() {
  World fresh = start_world(stage_, seed_);
  fresh.tick = world_.tick;
  fresh.teleports = world_.teleports + 1;
  world_ = std::move(fresh);
  report_ = {};
}

}  // namespace jumplab

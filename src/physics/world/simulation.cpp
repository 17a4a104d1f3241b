#include "physics/world/simulation.h"

#include <utility>

#include "physics/base/overloaded.h"
#include "physics/player/step.h"

namespace jumplab {

Simulation::Simulation(const Start& start)
    : tuning_(start.tuning),
      seed_(start.seed),
      stage_(start.terrain, start.tuning, start.revision),
      world_(start_world(stage_, seed_)) {}

void Simulation::retune(const Tuning& tuning) {
  const int old_rate = tuning_.world.tick_rate;
  if (tuning.world.tick_rate != old_rate) {
    convert_timers(world_.player, old_rate, tuning.world.tick_rate);
    for (Ball& ball : world_.balls.all) ball.sinking.convert(old_rate, tuning.world.tick_rate);
  }
  tuning_ = tuning;
  stage_ = stage_.retuned(tuning);
}

void Simulation::apply(const Change& change) {
  Balls& balls = world_.balls;
  std::visit(
      Overloaded{
          [&](const Setting& setting) {
            Tuning tuning = tuning_;
            setting.apply_to(tuning);
            retune(tuning);
          },
          [&](Restart) { start_over(fresh_start()); },
          [&](const OpenLevel& open) { start_over(*open.start); },
          [&](const PlacePlayer& place) { put_player(place); },
          [&](const BallGroup& group) { add_balls(balls.all, group, stage_.view(), balls.random); },
          [&](RemoveBall remove) { balls.remove(remove.ball); }, [&](ClearBalls) { balls.clear(); },
          [&](const MouseJoint& mouse_joint) {
            if (mouse_joint.ball < balls.all.size()) balls.mouse_joint = mouse_joint;
          },
          [&](ReleaseBall) { balls.mouse_joint.reset(); },
          [&](Revision revision) {
            stage_ = {stage_.terrain, tuning_, revision};
          }},
      change);
}

void Simulation::start_over(const Start& start) {
  Simulation fresh({start.terrain, start.tuning, start.seed, stage_.rules.revision});
  fresh.world_.tick = world_.tick;
  fresh.world_.teleports = world_.teleports + 1;
  *this = std::move(fresh);
}

void Simulation::put_player(const PlacePlayer& place) {
  Player& player = world_.player;
  place_player(player, place.at, stage_, around());
  if (place.respawn_there) player.progress = {.respawn_point = place.at};
  world_.note_teleport();
  report_.player.clear();
}

}  // namespace jumplab

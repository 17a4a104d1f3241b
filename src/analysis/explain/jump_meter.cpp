#include "analysis/explain/jump_meter.h"

namespace jumplab {

void JumpMeter::observe(const Simulation& simulation) {
  const Events events = simulation.report().player.events;
  const bool in_a_leap = last_ && !last_->landed;
  if ((events.has_any_jump() && !in_a_leap) || events.has(Event::hop)) {
    const Vec2 takeoff = simulation.world().previous_player.position;
    last_ = Leap{takeoff, takeoff, takeoff};
  }
  if (!last_ || last_->landed) return;

  const Player& player = simulation.player();
  if (!player.alive()) return last_.reset();
  last_->end = player.position;
  if (player.position.y < last_->apex.y) last_->apex = player.position;
  last_->air_time += simulation.stage().dt;
  last_->landed = player.grounded;
}

}  // namespace jumplab

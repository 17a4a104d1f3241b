#pragma once

#include <cmath>

#include "physics/player/pits.h"
#include "physics/player/side_view.h"

namespace jumplab {

// In the open there is no wall, pit or live press, so their phases are left out.
enum class Where { among_things, in_the_open };

// The phases that change the velocity in side view. Returns the move that comes of them.
template <Where They>
SideMotion accelerate(PlayerTick& tick) {
  constexpr bool among_things = They == Where::among_things;
  const Integrator integrator = tick.tuning().world.integrator;
  const Player& player = tick.player;

  if (among_things) slow_in_pit(tick, tick.tuning().run.speed);
  const double vx_before_running = player.velocity.x;
  run(tick);
  if (among_things) slow_in_pit(tick, tick.tuning().run.speed);
  const double gained_by_running = player.velocity.x - vx_before_running;

  // Euler spares a jump the gravity of its first tick, which is why it goes higher.
  if (integrator == Integrator::euler) fall(tick);
  const std::optional<Event> jumped = among_things ? jump(tick) : std::nullopt;
  release_jump(tick);
  if (among_things) slide_on_wall(tick);

  // Jumps act at the tick's start. Only running and gravity act throughout it.
  const Vec2 first_velocity =
      player.velocity - Vec2{jumped == Event::wall_jump ? 0 : gained_by_running, 0};
  if (integrator == Integrator::exact) {
    fall(tick);
    if (among_things) slide_on_wall(tick);
  }

  Vec2 motion = travel(integrator, first_velocity, player.velocity, tick.stage.dt);
  if (among_things) motion = with_pit_pull(tick, motion);
  // On the tick of take-off a platform has itself carried them.
  motion += (tick.flow + Vec2{player.grounded ? 0 : player.carry, 0}) * tick.stage.dt;
  if (std::abs(motion.y) < tick.rules().tie) motion.y = 0;  // The apex is the middle of this tick.
  return {motion, jumped.has_value()};
}

}  // namespace jumplab

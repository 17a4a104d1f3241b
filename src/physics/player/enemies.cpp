#include "physics/player/triggers.h"

namespace jumplab {
namespace {

constexpr double held_bounce_scale = 1.25;

void bounce_off(PlayerTick& tick, const Mover& mover) {
  Player& player = tick.player;
  tick.refill();
  tick.enter(Launched{});
  player.velocity.y = -mover.bounce * (tick.input.jump.held ? held_bounce_scale : 1);
  player.grounded = false;
  player.since(Since::jump_press).stop();  // As an air jump, it would be wasted.
  tick.outcome.events.add(Event::bounce);
}

struct Encounter {
  std::uint32_t mover = 0;
  bool is_stomp = false;
  double top = 0;
};

// It works in the mover's own frame, so that neither can pass through the other within a tick.
std::optional<Encounter> encounter_with(std::uint32_t index, const PlayerTick& tick) {
  const Obstacle enemy = tick.around.obstacle({ObstacleId::Kind::mover, index});
  const Box now = tick.box();
  const Box before = now.moved(tick.began_at - tick.player.position + enemy.shift());
  const Vec2 approach = now.top_left() - before.top_left();
  if (!enemy.passes_through(now) && !enemy.sweep(before, approach)) return std::nullopt;
  const double head = std::min(enemy.bounds().height(), tick.stage.level().tile) / 2;
  const bool comes_from_above = approach.y > 0 && before.bottom <= enemy.bounds().top + head &&
                                tick.player.position.y > tick.began_at.y;
  return Encounter{index,
                   comes_from_above && tick.stage.view() == View::side &&
                       tick.stage.level().movers[index].bounce > 0,
                   enemy.bounds().top};
}

}  // namespace

// One who lands between two enemies bounces, and is not hurt by the other.
[[gnu::noinline]] void meet_enemies(PlayerTick& tick, const Box& path) {
  Player& player = tick.player;
  const std::vector<Mover>& movers = tick.stage.level().movers;
  if (player.grounded && player.ground.is_mover() && movers[player.ground.index].bounce > 0) {
    bounce_off(tick, movers[player.ground.index]);
  }
  std::optional<Encounter> stomp;
  bool is_hit = false;
  tick.stage.terrain->index(ThingKind::mover)
      .for_each_meeting(path, [&](std::uint32_t index, const Box&) {
        const auto met = movers[index].hurts ? encounter_with(index, tick) : std::nullopt;
        if (!met) return;
        is_hit = true;
        if (met->is_stomp &&
            (!stomp || std::pair(met->top, index) < std::pair(stomp->top, stomp->mover))) {
          stomp = met;
        }
      });
  if (stomp) {
    tick.sweep(Axis::y, std::min(stomp->top - player.position.y, 0.0));
    bounce_off(tick, movers[stomp->mover]);
  } else if (is_hit) {
    tick.die(Death::hurt, Event::hurt);
  }
}

}  // namespace jumplab

#include "physics/player/likeness.h"

#include <algorithm>
#include <bit>

#include "physics/player/actions.h"
#include "physics/player/top_view.h"

namespace jumplab {
namespace {

// The speeds that count as usual, across and up. Neither is ever nought.
Vec2 usual_speeds(const Stage& stage) {
  const Tuning& tuning = stage.tuning;
  const double least = stage.level().tile;
  if (stage.view() == View::top) return Vec2{1, 1} * std::max(tuning.walk.speed, least);
  return {std::max(tuning.run.speed, least), std::max(tuning.jump.speed / 1.5, least)};
}

template <typename Visit>
void for_each_mover_near(const Box& box, const Stage& stage, Visit&& visit) {
  stage.terrain->index(ThingKind::mover)
      .for_each_meeting(box.grown(4 * stage.level().tile), [&](std::uint32_t index, const Box&) {
        visit(stage.level().movers[index]);
      });
}

// Where each mover nearby is, and which way it goes.
void add_movers(StateKey& key, const Box& box, double time, const Stage& stage, double step) {
  std::uint64_t sum = 0;  // They are visited in no set order.
  for_each_mover_near(box, stage, [&](const Mover& mover) {
    const double half_rounds = 2 * (time / mover.period + mover.phase);
    sum += StateKey()
               .add(mover.box_at(time).top_left() / step)
               .add(half_rounds - 2 * std::floor(half_rounds / 2))
               .bits();
  });
  key.add(static_cast<double>(sum >> 16U));
}

}  // namespace

Situation Situation::of(const Player& player, const Stage& stage) {
  const bool side = stage.view() == View::side;
  const Stopwatch& kick = player.since(Since::wall_jump);
  return {
      .state = static_cast<std::uint8_t>(player.state.index()),
      .pit = player.pit.stage,
      .grounded = player.grounded,
      .can_take_off = player.alive() && (has_footing(player) || coyote_left(player, stage) > 1),
      .can_dash = side && jumplab::can_dash(player, stage),
      .can_steer = !kick.running() || kick.ticks() + 1 >= stage.ticks(stage.tuning.wall.lock_time),
      .rises = side && player.velocity.y < 0,
      .is_stopped = side && player.velocity.x == 0};
}

StateKey coarse_key(const Player& player, double time, const Stage& stage, double fineness) {
  const Situation situation = Situation::of(player, stage);
  const double step = stage.level().tile / fineness;
  const Vec2 usual = usual_speeds(stage);
  StateKey key;
  key.add(player.position / step)
      .add(player.velocity.x / usual.x * fineness + 0.5)
      .add(player.velocity.y / usual.y * fineness + 0.5);
  for (const std::uint32_t half : std::bit_cast<std::array<std::uint32_t, 2>>(situation)) {
    key.add(half);
  }
  key.add(std::min(player.air_jumps_used, stage.tuning.jump.air_jumps))
      .add(player.dashes_used)
      .add(situation.rises && player.since(Since::held_takeoff).running() ? 1 : 0);
  if (stage.view() == View::top) key.add(hop_progress(player, stage) * 2 * fineness);
  if (player.pit.in_contact.running()) {
    key.add(stage.seconds(player.pit.in_contact.ticks()) * 4 * fineness);
  }
  if (!stage.level().movers.empty()) add_movers(key, player.box(stage), time, stage, 2 * step);
  return key;
}

double period_near(const Box& box, const Stage& stage) {
  double period = 0;
  for_each_mover_near(box, stage,
                      [&](const Mover& mover) { period = std::max(period, mover.period); });
  return period;
}

double lead_of(const Player& player, const Stage& stage) {
  constexpr double moment = 0.1;  // Seconds.
  const Vec2 soon = player.position + player.velocity * moment;
  if (stage.view() == View::top) {
    const double spent = hop_progress(player, stage) * stage.tuning.hop.time;
    return soon.x * sign(player.velocity.x) + soon.y * sign(player.velocity.y) -
           spent * length(player.velocity);
  }
  const double vy = player.velocity.y;
  const double rise = -vy * std::abs(vy) / (2 * std::max(stage.tuning.jump.gravity, 1.0));
  return soon.x * sign(player.velocity.x) + rise - player.position.y;
}

double freedom_of(const Player& player, const Stage& stage) {
  const Vec2 usual = usual_speeds(stage);
  if (stage.view() == View::top) {
    return length(player.velocity) / usual.x - hop_progress(player, stage);
  }
  return std::abs(player.velocity.x) / usual.x - player.velocity.y / usual.y / 1.5 -
         std::min(player.air_jumps_used, stage.tuning.jump.air_jumps) - player.dashes_used;
}

bool are_alike(const Player& one, const Player& other) {
  if (one.position != other.position || one.velocity != other.velocity) return false;
  Player unpressed = one;
  unpressed.since(Since::jump_press) = other.since(Since::jump_press);
  unpressed.press_lingers = other.press_lingers;
  return unpressed == other;
}

bool has_foothold(const Player& player) {
  return player.alive() && player.pit.stage == PitStage::none &&
         (player.grounded || player.state_info().holds_on);
}

}  // namespace jumplab

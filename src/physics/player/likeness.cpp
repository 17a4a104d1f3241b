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
void for_each_near(ThingKind kind, const Box& box, const Stage& stage, Visit&& visit) {
  stage.terrain->index(kind).for_each_meeting(
      box.grown(4 * stage.level().tile), [&](std::uint32_t index, const Box&) { visit(index); });
}

// Where each mover nearby is, and which way it goes.
void add_movers(StateKey& key, const Box& box, double time, const Stage& stage, double step) {
  std::uint64_t sum = 0;  // They are visited in no set order.
  for_each_near(ThingKind::mover, box, stage, [&](std::uint32_t index) {
    const Mover& mover = stage.level().movers[index];
    const double half_rounds = 2 * (time / mover.period + mover.phase);
    sum += StateKey()
               .add(mover.box_at(time).top_left() / step)
               .add(half_rounds - 2 * std::floor(half_rounds / 2))
               .bits();
  });
  key.add(static_cast<double>(sum >> 16U));
}

// The flags, and for what is nearby, how long it is until it comes or goes.
void add_level_state(StateKey& key, const Box& box, const LevelState& state, double time,
                     const Stage& stage, double fineness) {
  const Level& level = stage.level();
  std::uint64_t sum = 0;
  const auto add = [&](ThingKind kind, std::uint32_t index, double returns) {
    const std::optional<double> goes = state.goes_at(kind, index, returns, time);
    if (!goes) return;
    const double left = time < *goes || returns > 0 ? *goes - time : -1;
    sum += StateKey().add(index).add(left * fineness).bits();
  };
  for_each_near(ThingKind::block, box, stage, [&](std::uint32_t index) {
    const Block& block = level.blocks[index];
    add(ThingKind::block, index, block.returns);
    if (block.period == 0) return;
    sum += StateKey().add(block.share_of_period(time) * (block.period + 1) * 2 * fineness).bits();
  });
  for_each_near(ThingKind::pickup, box, stage, [&](std::uint32_t index) {
    add(ThingKind::pickup, index, level.pickups[index].returns);
  });
  key.add(static_cast<double>(sum >> 16U));
  // Single coins open nothing, and would tell nearly all players apart.
  for (const FlagId flag : state.flags()) {
    if (flag < stage.terrain->flags().names().size()) key.add(flag);
  }
}

}  // namespace

Situation Situation::of(const Player& player, const Stage& plain) {
  const Stage& stage = plain.with_abilities(player.level);
  const bool side = stage.view() == View::side;
  const Stopwatch& kick = player.since(Since::wall_jump);
  return {
      .posture = static_cast<std::uint8_t>(player.state.index() + (player.is_crouched() ? 128 : 0)),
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
  key.add(
         std::min(player.spent.air_jumps, stage.with_abilities(player.level).tuning.jump.air_jumps))
      .add(player.spent.dashes)
      .add(situation.rises && player.since(Since::held_takeoff).running() ? 1 : 0);
  if (player.spent.climbing > 0) key.add(stage.seconds(player.spent.climbing) * fineness);
  if (stage.terrain->has_state()) {
    add_level_state(key, player.box(stage), player.level, time, stage, fineness);
  }
  if (stage.view() == View::top) key.add(hop_progress(player, stage) * 2 * fineness);
  if (player.pit.in_contact.running()) {
    key.add(stage.seconds(player.pit.in_contact.ticks()) * 4 * fineness);
  }
  if (!stage.level().movers.empty()) add_movers(key, player.box(stage), time, stage, 2 * step);
  return key;
}

StateKey moment_key(const Box& box, const LevelState& state, double time, const Stage& stage,
                    double step) {
  std::uint64_t sum = 0;
  for_each_near(ThingKind::mover, box, stage, [&](std::uint32_t index) {
    const double period = stage.level().movers[index].period;
    sum += StateKey().add(index).add((time - period * std::floor(time / period)) / step).bits();
  });
  StateKey key;
  if (stage.terrain->has_state()) add_level_state(key, box, state, time, stage, 1 / step);
  return key.add(static_cast<double>(sum >> 16U));
}

double period_near(const Box& box, const Stage& stage) {
  double period = 0;
  for_each_near(ThingKind::mover, box, stage, [&](std::uint32_t index) {
    period = std::max(period, stage.level().movers[index].period);
  });
  for_each_near(ThingKind::block, box, stage, [&](std::uint32_t index) {
    const Block& block = stage.level().blocks[index];
    period = std::max({period, block.period, block.crumble.value_or(0) + block.returns + stage.dt});
  });
  for_each_near(ThingKind::pickup, box, stage, [&](std::uint32_t index) {
    period = std::max(period, stage.level().pickups[index].returns);
  });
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
         player.spent.air_jumps - player.spent.dashes;
}

bool are_alike(const Player& one, const Player& other) {
  if (one.position != other.position || one.velocity != other.velocity) return false;
  Player unpressed = one;
  unpressed.since(Since::jump_press) = other.since(Since::jump_press);
  unpressed.press_lingers = other.press_lingers;
  return unpressed == other;
}

Box smallest_body(const Stage& stage) {
  Box body = stage.upright_body;
  const auto lower_to = [&](double height) {
    if (height > 0 && stage.view() == View::side) body.top = std::max(body.top, -height);
  };
  const auto consider = [&](const std::vector<Setting>& settings, double unit) {
    for (const Setting& setting : settings) {
      if (setting.parameter->key == "crouch.height") {
        lower_to(std::get<double>(setting.value) * unit);
      }
    }
  };
  lower_to(stage.tuning.crouch.height);
  for (const Pickup& pickup : stage.level().pickups) consider(pickup.set, 1);
  for (const Zone& zone : stage.level().zones) {
    consider(zone.set, 1);
    consider(zone.scale, stage.tuning.crouch.height);
  }
  return body;
}

bool has_foothold(const Player& player) {
  return player.alive() && player.pit.stage == PitStage::none &&
         (player.grounded || player.state_info().holds_on);
}

}  // namespace jumplab

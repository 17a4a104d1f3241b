#include "physics/player/explain.h"

#include <cmath>

#include "physics/collision/box_sweep.h"
#include "physics/player/pits.h"

namespace jumplab {
namespace {

using Kind = PressDiagnosis::Kind;

// Seconds. A press that is further off than this was not meant for that ledge or that landing.
constexpr double near_miss = 0.5;

std::optional<double> distance_beyond_wall_reach(const PlayerTick& tick, const Player& before) {
  if (!tick.tuning().wall.jump) return std::nullopt;
  const Box box = tick.stage.body.moved(before.position);
  const double reach = tick.tuning().wall.reach;
  for (const double heading : {before.facing.x, -before.facing.x}) {
    const auto wall = first_in_the_way(box, Axis::x, heading * (reach + box.width()), tick.around);
    if (wall) return std::abs(wall->point.x - box.centre().x) - box.width() / 2 - reach;
  }
  return std::nullopt;
}

PressDiagnosis why_no_jump(const PlayerTick& tick, const Player& before) {
  const auto because = [&](Kind kind, double amount = 0) {
    return PressDiagnosis{kind, amount, before.position};
  };
  if (!before.alive()) return because(Kind::jump_respawning);
  if (tick.player.pit.stage == PitStage::doomed) return because(Kind::jump_doomed);
  if (held_by_pit(tick.player)) return because(Kind::jump_slipping);
  if (before.grounded) {
    return because(Kind::jump_respawning);  // Crushed before the jump's turn came.
  }
  if (tick.stage.view() == View::top) return because(Kind::jump_in_air);

  const JumpTuning& jump = tick.tuning().jump;
  const Stopwatch& off_ledge = before.since(Since::walking_off);
  const Ticks late = off_ledge.ticks() - tick.stage.ticks(jump.coyote);
  if (before.air_jumps_used < jump.air_jumps) return because(Kind::jump_while_dashing);
  if (off_ledge.running() && late <= tick.stage.ticks(near_miss)) {
    return because(Kind::jump_after_coyote, late);
  }
  if (const auto distance = distance_beyond_wall_reach(tick, before)) {
    return because(Kind::jump_far_from_wall, *distance);
  }
  return because(jump.air_jumps > 0 ? Kind::jump_no_air_jumps_left : Kind::jump_in_air);
}

void report_refusal(PlayerTick& tick, PressDiagnosis refusal, const Stopwatch& press) {
  refusal.ticks_ago = press.ticks();
  tick.report.add(refusal);
}

// A press in the air is both too late for the last ledge and too early for the next landing.
// The nearer miss is the one to name, so the answer waits until it is known.
void settle_unspent_press(PlayerTick& tick, const Player& before) {
  Stopwatch& press = tick.player.since(Since::jump_press);
  PressDiagnosis refusal = tick.player.refusal;
  const Ticks early = press.ticks() - tick.stage.ticks_at_least_one(tick.tuning().jump.buffer) + 1;
  if (early <= 0) return;

  const bool by_pit = refusal.kind == Kind::jump_slipping || refusal.kind == Kind::jump_doomed;
  const double patience =
      refusal.kind == Kind::jump_after_coyote ? refusal.amount : tick.stage.ticks(near_miss);
  if (!by_pit && before.grounded) {
    if (refusal.kind == Kind::jump_after_coyote) {
      refusal.also_late = static_cast<Ticks>(refusal.amount);
    }
    refusal.kind = held_by_pit(tick.player) ? Kind::jump_slipping : Kind::jump_before_buffer;
    refusal.amount = early;
  } else if (!by_pit && early < patience) {
    return;
  }
  report_refusal(tick, refusal, press);
  press.stop();
}

void credit_assists(PlayerTick& tick, const Player& before, Ticks waited) {
  if (waited > 0) {
    tick.report.add(
        PressDiagnosis{Kind::saved_by_buffer, static_cast<double>(waited), before.position});
  }
  if (tick.report.events.has(Event::jump) && !before.grounded) {
    const Ticks off_ledge = before.since(Since::walking_off).ticks();
    tick.report.add(
        PressDiagnosis{Kind::saved_by_coyote, static_cast<double>(off_ledge), before.position});
  }
}

void explain_jump(PlayerTick& tick, const Player& before, bool pressed) {
  const Events events = tick.report.events;
  const Stopwatch& earlier_press = before.since(Since::jump_press);
  const bool spent = events.has_any_jump() || events.has(Event::hop) || events.has(Event::drop);
  const bool cut_short = !before.alive() || !tick.player.alive();

  if (earlier_press.running() && (pressed || (cut_short && !spent))) {
    report_refusal(tick, before.refusal, earlier_press);
  }
  if (spent) return credit_assists(tick, before, pressed ? 0 : earlier_press.ticks());
  if (pressed) tick.player.refusal = why_no_jump(tick, before);
  if (pressed && cut_short) tick.report.add(tick.player.refusal);
  if (tick.player.since(Since::jump_press).running()) settle_unspent_press(tick, before);
}

PressDiagnosis why_no_dash(const PlayerTick& tick, const Player& before) {
  const auto because = [&](Kind kind, double amount = 0) {
    return PressDiagnosis{kind, amount, before.position};
  };
  const DashTuning& dash = tick.tuning().dash;
  const Stopwatch& last_dash = before.since(Since::dash);
  if (tick.stage.view() == View::top) return because(Kind::dash_in_top_view);
  if (!dash.enabled) return because(Kind::dash_off);
  if (before.alive() && held_by_pit(tick.player)) return because(Kind::dash_in_pit);
  if (before.dashing() && last_dash.within(tick.stage.ticks(dash.time))) {
    return because(Kind::dash_while_dashing);
  }
  if (before.alive() && before.dash_used) return because(Kind::dash_used);
  const Ticks cooldown = tick.stage.ticks(dash.cooldown);
  if (last_dash.within(cooldown)) {
    return because(Kind::dash_cooling_down, cooldown - last_dash.ticks());
  }
  return because(Kind::dash_respawning);
}

}  // namespace

void explain_presses(PlayerTick& tick, const Player& before, const Input& input) {
  explain_jump(tick, before, input.jump.pressed);
  if (input.dash.pressed && !tick.report.events.has(Event::dash)) {
    tick.report.add(why_no_dash(tick, before));
  }
}

}  // namespace jumplab

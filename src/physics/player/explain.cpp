#include "physics/player/explain.h"

#include "physics/collision/queries.h"
#include "physics/player/actions.h"
#include "physics/player/jump_buffer.h"

namespace jumplab {
namespace {

using Kind = PressDiagnosis::Kind;

std::optional<double> distance_beyond_wall_reach(const ObservedTick& tick) {
  if (!tick.stage.tuning.wall.jump) return std::nullopt;
  const Box box = tick.before.box(tick.stage);
  const double reach = tick.stage.tuning.wall.reach;
  for (const double heading : {tick.before.facing.x, -tick.before.facing.x}) {
    const auto wall = wall_in_the_way(box, heading * (reach + box.width()), tick.around);
    if (wall) return std::abs(wall->point.x - box.centre().x) - box.width() / 2 - reach;
  }
  return std::nullopt;
}

PressDiagnosis why_no_jump(const ObservedTick& tick) {
  const Player& before = tick.before;
  const auto because = [&](Kind kind, double amount = 0) {
    return PressDiagnosis{kind, amount, before.position};
  };
  if (!before.alive()) return because(Kind::jump_respawning);
  if (tick.after.pit.stage == PitStage::doomed) return because(Kind::jump_doomed);
  if (held_by_pit(tick.after)) return because(Kind::jump_slipping);
  if (before.grounded) return because(Kind::jump_respawning);  // Crushed before the jump's turn.
  if (tick.stage.view() == View::top) return because(Kind::jump_in_air);

  if (air_jumps_left(before, tick.stage) > 0) {
    return because(before.is<Launched>() ? Kind::jump_on_spring : Kind::jump_while_dashing);
  }
  const auto under = floor_under(before.box(tick.stage), tick.around);
  if (under && !tick.stage.is_floor(under->normal)) {
    return because(Kind::jump_too_steep,
                   degrees_from_upright(under->normal) - tick.stage.tuning.slope.max_angle);
  }
  if (const auto late = ticks_past_coyote_time(before, tick.stage)) {
    return because(Kind::jump_after_coyote, *late);
  }
  if (const auto distance = distance_beyond_wall_reach(tick)) {
    return because(Kind::jump_far_from_wall, *distance);
  }
  return because(tick.stage.tuning.jump.air_jumps > 0 ? Kind::jump_no_air_jumps_left
                                                      : Kind::jump_in_air);
}

// A press in the air is both too late for the last ledge and too early for the next landing.
// Which is the nearer miss is known only when the press is forgotten.
PressDiagnosis final_refusal(const ObservedTick& tick, PressDiagnosis refusal) {
  const bool by_pit = refusal.kind == Kind::jump_slipping || refusal.kind == Kind::jump_doomed;
  if (by_pit || !tick.before.grounded) return refusal;
  if (refusal.kind == Kind::jump_after_coyote) {
    refusal.also_late = static_cast<Ticks>(refusal.amount);
  }
  refusal.kind = held_by_pit(tick.after) ? Kind::jump_slipping : Kind::jump_before_buffer;
  refusal.amount =
      refusal.ticks_ago + 1 - tick.stage.ticks_at_least_one(tick.stage.tuning.jump.buffer);
  return refusal;
}

void credit_assists(const Player& before, Ticks waited, PlayerReport& report) {
  if (waited > 0) report.add({Kind::saved_by_buffer, static_cast<double>(waited), before.position});
  if (report.events.has(Event::jump) && !before.grounded &&
      before.since(Since::walking_off).running()) {
    const Ticks off_ledge = before.since(Since::walking_off).ticks();
    report.add({Kind::saved_by_coyote, static_cast<double>(off_ledge), before.position});
  }
}

void explain_jump(const ObservedTick& tick, PlayerReport& report) {
  const Events events = report.events;
  const bool pressed = tick.input.jump.pressed;
  const bool spent = events.has_any_jump() || events.has(Event::hop) || events.has(Event::drop);
  const bool sprung = events.has(Event::spring) && !tick.after.since(Since::jump_press).running();
  const bool cut_short = !tick.before.alive() || !tick.after.alive() || sprung;

  if (const Stopwatch& earlier = tick.before.since(Since::jump_press); earlier.running()) {
    PressDiagnosis refusal = report.waiting_refusal;
    refusal.ticks_ago = earlier.ticks();
    if (sprung) refusal.kind = Kind::jump_on_spring;
    if (pressed || (cut_short && !spent)) {
      report.add(refusal);
    } else if (!spent && !tick.after.since(Since::jump_press).running()) {
      report.add(final_refusal(tick, refusal));
    }
  }
  if (spent) {
    credit_assists(tick.before, pressed ? 0 : tick.before.since(Since::jump_press).ticks(), report);
  } else if (pressed) {
    report.waiting_refusal = why_no_jump(tick);
    if (sprung) report.waiting_refusal.kind = Kind::jump_on_spring;
    if (cut_short) report.add(report.waiting_refusal);
  }
}

PressDiagnosis why_no_dash(const ObservedTick& tick) {
  const Player& before = tick.before;
  const auto because = [&](Kind kind, double amount = 0) {
    return PressDiagnosis{kind, amount, before.position};
  };
  const DashTuning& dash = tick.stage.tuning.dash;
  const Stopwatch& last_dash = before.since(Since::dash);
  if (tick.stage.view() == View::top) return because(Kind::dash_in_top_view);
  if (!dash.enabled) return because(Kind::dash_off);
  if (before.alive() && held_by_pit(tick.after)) return because(Kind::dash_in_pit);
  if (before.is<Dashing>() && last_dash.within(tick.stage.ticks(dash.time))) {
    return because(Kind::dash_while_dashing);
  }
  if (before.alive() && before.dashes_used >= dash.count) return because(Kind::dash_used);
  const Ticks cooldown = tick.stage.ticks(dash.cooldown);
  if (last_dash.within(cooldown)) {
    return because(Kind::dash_cooling_down, cooldown - last_dash.ticks());
  }
  return because(Kind::dash_respawning);
}

}  // namespace

void explain_presses(const ObservedTick& tick, PlayerReport& report) {
  explain_jump(tick, report);
  if (tick.input.dash.pressed && !report.events.has(Event::dash)) report.add(why_no_dash(tick));
}

}  // namespace jumplab

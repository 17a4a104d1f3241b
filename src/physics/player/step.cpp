#include "physics/player/step.h"

#include "physics/collision/queries.h"
#include "physics/player/actions.h"
#include "physics/player/pits.h"
#include "physics/player/player_tick.h"
#include "physics/player/side_view.h"
#include "physics/player/top_view.h"
#include "physics/player/triggers.h"

namespace jumplab {
namespace {

// A tick that has run, as an observer may see it.
struct ObservedTick {
  const Player& before;  // As it began, with timers advanced.
  const Player& after;
  const Input& input;
  const Stage& stage;
  const Surroundings& around;
};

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
  if (before.is<Climbing>()) return because(Kind::jump_inside_floor);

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
  const bool spent = events.has_any_jump() || events.has(Event::hop) || events.has(Event::drop) ||
                     events.has(Event::stroke);
  const bool sprung = (events.has(Event::spring) || events.has(Event::bounce)) &&
                      !tick.after.since(Since::jump_press).running();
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
  if (before.alive() && before.spent.dashes >= dash.count) return because(Kind::dash_used);
  const Ticks cooldown = tick.stage.ticks(dash.cooldown);
  if (last_dash.within(cooldown)) {
    return because(Kind::dash_cooling_down, cooldown - last_dash.ticks());
  }
  return because(Kind::dash_respawning);
}

// Adds a diagnosis for each press that came to nothing or was saved.
void explain_presses(const ObservedTick& tick, PlayerReport& report) {
  explain_jump(tick, report);
  if (tick.input.dash.pressed && !report.events.has(Event::dash)) report.add(why_no_dash(tick));
}

void wait_to_respawn(PlayerTick& tick) {
  Player& player = tick.player;
  if (player.died(Death::sinking)) player.pit.stage = PitStage::doomed;
  if (!player.since(Since::death).reached(tick.stage.ticks(respawn_delay))) return;
  place_player(player, player.progress.respawn_point, tick.stage, tick.around);
  tick.outcome.events.add(Event::respawn);
  tick.outcome.teleported = true;
}

// A crushed player stays under the mover.
void leave_solids(PlayerTick& tick) {
  Player& player = tick.player;
  const Surroundings around =
      player.alive() ? tick.around.at_tick_start() : tick.around.without_movers();
  if (!overlapped_by(tick.box(), around) || climb_through_floor(tick)) return;
  const Vec2 free = nearest_free_position(player.position, tick.body(), around);
  if (free == player.position) return;
  player.position = free;
  player.ground = {};
  tick.outcome.teleported = true;
}

void steer_and_move(PlayerTick& tick) {
  tick.stage.view() == View::side ? step_side(tick) : step_top(tick);
}

void live_one_tick(PlayerTick& tick) {
  const bool began_on_ground = tick.player.grounded;
  if (!tick.stage.level().zones.empty()) {
    tick.flow = tick.stage.flow_at(tick.player.as_visitor(tick.stage));
  }
  buffer_jump_press(tick);
  meet_movers(tick);
  if (tick.player.alive()) feel_pits(tick);
  if (tick.player.alive()) steer_and_move(tick);
  touch_triggers(tick);
  forget_stale_press(tick, began_on_ground);
}

PlayerOutcome step_on_stage(Player& player, const Input& input, const Stage& stage,
                            const Surroundings& whole_level, PlayerReport* observer) {
  const Neighbourhood near = whole_level.neighbourhood_of(
      player.box(stage).swept(player.velocity * stage.dt).grown(stage.level().tile / 8));
  Surroundings around = whole_level.knowing(near);
  std::vector<ObstacleId> dropped;
  if (player.since(Since::drop_through).running()) {
    dropped = dropped_surface(player, stage, around);
    around = around.without_all_of(dropped);
  }
  PlayerOutcome outcome;
  PlayerTick tick{player, input, stage, around, outcome, observer};
  tick.begin();
  leave_solids(tick);

  const auto play = player.alive() ? live_one_tick : wait_to_respawn;
  if (observer == nullptr) {
    play(tick);
    return outcome;
  }
  const Player before = player;
  observer->clear(player.died(Death::sinking));
  play(tick);
  observer->events = outcome.events;
  explain_presses({before, player, input, stage, around}, *observer);
  return outcome;
}

}  // namespace

void place_player(Player& player, Vec2 point, const Stage& stage, const Surroundings& around) {
  player.level = player.level.after_death();
  Box low = stage.upright_body;
  const double crouched = std::min(stage.tuning.crouch.height, low.height());
  low.top = -crouched;
  const bool crawls = crouched > 0 && stage.view() == View::side &&
                      overlapped_by(stage.upright_body.moved(point), around) &&
                      !overlapped_by(low.moved(point), around);
  player = {.position = crawls ? point : nearest_free_position(point, stage.upright_body, around),
            .grounded = stage.view() == View::top,
            .progress = player.progress,
            .random = player.random,
            .level = player.level};
  if (crawls) player.crouched_height = crouched;
  hold_off_blocks(player, stage);
}

PlayerOutcome step_player(Player& player, const Input& input, const Stage& stage,
                          const Surroundings& around, PlayerReport* observer) {
  const Stage& able = stage.with_abilities(player.level);
  const std::optional<Stage> zoned = able.in_zones_at(player.as_visitor(stage));
  if (!zoned && &able == &stage) return step_on_stage(player, input, stage, around, observer);
  const Stage& own = zoned ? *zoned : able;
  return step_on_stage(player, input, own, around.on(own), observer);
}

void convert_timers(Player& player, int old_rate, int new_rate) {
  for (Stopwatch& timer : player.timers) timer.convert(old_rate, new_rate);
  player.spent.climbing = to_ticks(1.0 * player.spent.climbing / old_rate, new_rate);
  PitMemory& pit = player.pit;
  for (Stopwatch* timer :
       {&pit.in_contact, &pit.slipping, &pit.doomed, &pit.clear_on_ground, &pit.same_weights}) {
    timer->convert(old_rate, new_rate);
  }
}

}  // namespace jumplab

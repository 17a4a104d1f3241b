#include "analysis/explain/tick_facts.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "physics/base/overloaded.h"
#include "physics/base/plural.h"
#include "physics/collision/queries.h"
#include "physics/player/pits.h"

namespace jumplab {
namespace {

std::string timer_text(Ticks tick, Ticks span) {
  if (tick <= span) return fmt::format("tick {} of {}", tick, span);
  return "ran out " + counted(tick - span, "tick") + " ago";
}

std::string short_text(double number) {
  return fmt::format("{}", std::round(number * 1000) / 1000 + 0.0);
}

std::string short_text(Vec2 v) {
  return short_text(v.x) + ", " + short_text(v.y);
}

std::string yes_or_no(bool yes) {
  return yes ? "yes" : "no";
}

std::string list_or_none(const std::vector<std::string>& words) {
  return words.empty() ? "none" : fmt::format("{}", fmt::join(words, ", "));
}

std::string event_list(Events events) {
  std::vector<std::string> words;
  events.for_each([&](Event event) { words.emplace_back(name_of(event)); });
  return list_or_none(words);
}

std::string button_list(const Input& input) {
  std::vector<std::string> words;
  for (const ButtonInfo& button : button_table) {
    const auto [held, pressed] = button.in(input);
    if (held || pressed) {
      words.push_back(fmt::format("{} {}", button.name, pressed ? "pressed" : "held"));
    }
  }
  return list_or_none(words);
}

void add_timers(Facts& facts, const Player& player, const Stage& stage) {
  // `first` is what the stopwatch reads on the first tick that counts.
  const auto add = [&](std::string name, Since since, Ticks span, Ticks first = 0) {
    const Stopwatch& timer = player.since(since);
    const Ticks tick = timer.ticks() + 1 - first;
    const bool counts = timer.running() && tick <= span + stage.ticks(1);
    facts.push_back({std::move(name), counts ? timer_text(tick, span) : "not running"});
  };
  const Tuning& tuning = stage.tuning;
  add("Buffer", Since::jump_press, stage.ticks_at_least_one(tuning.jump.buffer));
  if (stage.view() == View::top) {
    return add("Hop", Since::hop, stage.ticks_at_least_one(tuning.hop.time));
  }

  add("Coyote", Since::walking_off, stage.ticks(tuning.jump.coyote), 1);
  if (tuning.jump.hold_time > 0) {
    add("Hold", Since::held_takeoff, stage.ticks(tuning.jump.hold_time));
  }
  if (tuning.wall.jump) add("Wall lock", Since::wall_jump, stage.ticks(tuning.wall.lock_time));
  if (tuning.wall.cling_time > 0 && player.wall_side != 0) {
    add("Cling", Since::leaving_wall, stage.ticks(tuning.wall.cling_time));
  }
  if (player.carry != 0) facts.push_back({"Carried vx", short_text(player.carry)});
  if (tuning.dash.enabled) {
    facts.push_back(
        {"Dashes", fmt::format("{} of {} used", player.spent.dashes, tuning.dash.count)});
    add("Dash", Since::dash, stage.ticks_at_least_one(tuning.dash.time));
    add("Cooldown", Since::dash, stage.ticks(tuning.dash.cooldown));
  }
  if (tuning.jump.air_jumps > 0) {
    facts.push_back(
        {"Air jumps", fmt::format("{} of {} used", player.spent.air_jumps, tuning.jump.air_jumps)});
  }
}

void add_changes(Facts& facts, const std::string& cause, const Tuning& from, const Tuning& to) {
  for (const Parameter& parameter : parameters()) {
    if (parameter.get(to) == parameter.get(from)) continue;
    facts.push_back({cause, setting_summary({&parameter, parameter.get(to)})});
  }
}

void add_level_state(Facts& facts, const Player& player, const Stage& stage, const Tuning& own) {
  if (const Vec2 flow = stage.flow_at(player.as_visitor(stage)); flow != Vec2{}) {
    facts.push_back({"Flow", short_text(flow)});
  }
  const FlagTable& flags = stage.terrain->flags();
  if (flags.is_in_use()) {
    facts.push_back({"Flags", list_or_none(flags.names_of(player.level.flags()))});
  }
  const Tuning& able = stage.with_abilities(player.level).tuning;
  add_changes(facts, "Ability", stage.tuning, able);
  add_changes(facts, "In a zone", able, own);
}

// Why each further move that is on does not act, or how far it has got.
void add_moves(Facts& facts, const Simulation& simulation, const Stage& stage) {
  const Player& player = simulation.player();
  const Tuning& tuning = stage.tuning;
  const Input& input = simulation.report().input;
  if (player.is_crouched()) {
    const bool is_pinned =
        overlapped_by(stage.upright_body.moved(player.position), simulation.around()).has_value();
    facts.push_back({"Crouch", is_pinned ? "no room to stand" : "Down is held"});
  }
  if (tuning.wall.climb_speed > 0) {
    const Ticks span = stage.ticks_at_least_one(tuning.wall.climb_time);
    facts.push_back(
        {"Wall climb", tuning.wall.climb_time == 0
                           ? "endless"
                           : fmt::format("{} of {} ticks used", player.spent.climbing, span)});
  }
  if (tuning.glide.fall_speed > 0 && !player.grounded && !player.doing.has(Event::glide)) {
    facts.push_back({"Glide", input.jump.held ? "not falling fast enough" : "jump is not held"});
  }
  if (player.is<Swimming>()) {
    const bool is_under =
        stage.has_water_at({player.position.x, player.box(stage).top}, player.level);
    facts.push_back({"Swim", is_under ? "a press is a stroke" : "a press jumps out"});
  }
  const double kept = player.grounded ? stage.drag.ground : stage.drag.air;
  if (kept != 1 || stage.drag.vertical != 1) {
    facts.push_back({"Drag a tick", short_text(Vec2{kept, stage.drag.vertical})});
  }
}

void add_block_facts(Facts& facts, std::uint32_t index, const Simulation& simulation) {
  const Block& block = simulation.level().blocks[index];
  const LevelState& state = simulation.player().level;
  const double time = simulation.world().time;
  facts.push_back(
      {"There", state.holds_off(index)
                    ? "not while the player is in it"
                    : yes_or_no(state.has_block(index, *simulation.stage().terrain, time))});
  if (!block.until.empty()) facts.push_back({"Until flag", block.until});
  if (!block.after.empty()) facts.push_back({"After flag", block.after});
  if (const auto goes = state.goes_at(ThingKind::block, index, block.returns, time)) {
    if (*goes > time) facts.push_back({"Goes in", short_text(*goes - time) + " s"});
    if (block.returns > 0) {
      facts.push_back({"Back in", short_text(*goes + block.returns - time) + " s"});
    }
  }
  if (block.period > 0) {
    facts.push_back(
        {"Period", fmt::format("at {}; there up to {}", short_text(block.share_of_period(time)),
                               short_text(block.on))});
  }
}

Facts box_facts(const Box& box) {
  return {{"Left, top", short_text(box.top_left())},
          {"Right, bottom", short_text(box.bottom_right())},
          {"Size", short_text(box.size())}};
}

Facts ball_facts(const Ball& ball) {
  return {{"Centre", short_text(ball.position)},
          {"Velocity", short_text(ball.velocity)},
          {"Radius", short_text(ball.body.radius)},
          {"Mass", short_text(ball.body.mass)},
          {"Bounce", ball.body.bounce ? short_text(*ball.body.bounce) : "the tuning's"},
          {"Gravity", yes_or_no(ball.body.gravity)}};
}

}  // namespace

Facts player_facts(const Simulation& simulation) {
  const Player& player = simulation.player();
  const Report& report = simulation.report();
  const bool on_something = player.grounded && simulation.level().view == View::side;
  Facts facts{
      {"Direction", short_text(report.input.move)},
      {"Buttons", button_list(report.input)},
      {"Position", short_text(player.position)},
      {"Velocity", short_text(player.velocity)},
      {"Grounded", on_something ? "on " + name_of(player.ground) : yes_or_no(player.grounded)},
      {"Events", event_list(report.player.events)},
      {"Moves", player.alive() ? event_list(player.doing) : "waiting to respawn"}};
  if (on_something && player.ground_normal.x != 0) {
    facts.push_back({"Slope", short_text(degrees_from_upright(player.ground_normal)) + "°"});
  }
  if (const auto ceiling = report.player.head_bump) {
    facts.push_back({"Head bump", "on " + name_of(*ceiling)});
  }
  if (const auto crush = report.player.crush) facts.push_back({"Crushed", crush_text(*crush)});
  const Stage own = player.own_stage(simulation.stage());
  add_timers(facts, player, own);
  if (own.view() == View::side) add_moves(facts, simulation, own);
  add_level_state(facts, player, simulation.stage(), own.tuning);
  return facts;
}

Facts pit_facts(const Simulation& simulation) {
  const PitMemory& memory = simulation.player().pit;
  const PitSamples& samples = simulation.report().player.pit_samples;
  const PitEffect& effect = simulation.report().player.pit;
  if (!memory.in_contact.running()) return {};
  return {
      {"Stage", std::string(name_of(memory.stage)).append(effect.teetering ? ", teetering" : "")},
      {"Inside", fmt::format("{} of {} samples", samples.count_inside(), samples.count())},
      {"Contact time", short_text(simulation.stage().seconds(memory.in_contact.ticks())) + " s"},
      {"Strength", short_text(effect.strength)},
      {"Direction", short_text(memory.direction)},
      {"Pull", short_text(effect.pull)}};
}

Facts sweep_facts(const Sweep& sweep) {
  const auto corners = [](const Box& box) {
    return short_text(box.top_left()) + "\n" + short_text(box.bottom_right());
  };
  const Vec2 way = sweep.after.top_left() - sweep.before.top_left();
  const Axis axis = axis_of(sweep.wanted);
  const bool slants = sweep.wanted[across(axis)] != 0;
  const auto distance = [&](Vec2 v) { return slants ? short_text(v) : short_text(v[axis]); };
  Facts facts{
      {"Distance", sweep.contact ? distance(way) + " of " + distance(sweep.wanted) : distance(way)},
      {"Hit", sweep.contact ? name_of(sweep.contact->id) : "nothing"}};
  if (sweep.contact) facts.push_back({"Normal", short_text(sweep.contact->normal)});
  facts.push_back({"Box before", corners(sweep.before)});
  facts.push_back({"Box after", corners(sweep.after)});
  return facts;
}

Facts facts_about(ObstacleId id, const Simulation& simulation) {
  const Level& level = simulation.level();
  if (id.kind == ObstacleId::Kind::ball) return ball_facts(simulation.balls().at(id.index));
  const World& world = simulation.world();
  const Obstacle obstacle =
      Surroundings(simulation.stage(), world.previous_time, world.time).obstacle(id);
  Facts facts = box_facts(obstacle.bounds());
  if (id.is_slope()) {
    const auto [from, to] = level.slopes.at(id.index).edge(id.part);
    const Vec2 normal = normalized({to.y - from.y, -std::abs(to.x - from.x)});
    const bool is_floor = level.view == View::side && simulation.stage().is_floor(normal);
    facts.push_back(
        {"Angle", short_text(degrees_from_upright(normal)) + (is_floor ? "°" : "°, a wall")});
  }
  if (id.is_block()) add_block_facts(facts, id.index, simulation);
  if (!id.is_mover()) return facts;
  facts.push_back({"Velocity", short_text(obstacle.shift() / simulation.stage().dt)});
  for (const Vec2 stop : level.movers[id.index].stops()) {
    facts.push_back({"Travel", short_text(stop)});
  }
  facts.push_back({"Period", short_text(level.movers[id.index].period) + " s"});
  if (level.movers[id.index].hurts) facts.push_back({"Hurts", "yes"});
  if (const double bounce = level.movers[id.index].bounce; bounce > 0) {
    facts.push_back({"Bounce", short_text(bounce)});
  }
  return facts;
}

std::string name_of(ObstacleId id) {
  constexpr std::array<std::string_view, 4> edges{"left", "right", "top", "bottom"};
  switch (id.kind) {
    case ObstacleId::Kind::solid: return fmt::format("solid {}", id.index);
    case ObstacleId::Kind::edge: return fmt::format("the {} edge", edges.at(id.index));
    case ObstacleId::Kind::one_way: return fmt::format("one-way {}", id.index);
    case ObstacleId::Kind::ladder: return fmt::format("ladder {}", id.index);
    case ObstacleId::Kind::slope:
    case ObstacleId::Kind::line: return fmt::format("slope {}, edge {}", id.index, id.part);
    case ObstacleId::Kind::mover:
    case ObstacleId::Kind::one_way_mover: return fmt::format("mover {}", id.index);
    case ObstacleId::Kind::block:
    case ObstacleId::Kind::one_way_block: return fmt::format("block {}", id.index);
    case ObstacleId::Kind::ball: return fmt::format("ball {}", id.index);
    case ObstacleId::Kind::player: break;
  }
  return "the player";
}

std::string crush_text(const Crush& crush) {
  return fmt::format("between {} and {}", name_of(crush.mover), name_of(crush.against));
}

std::vector<double> pit_weights(const Simulation& simulation) {
  Random draws = simulation.player().pit.weights;
  std::vector<double> weights(simulation.report().player.pit_samples.count());
  for (double& weight : weights) weight = next_pit_weight(draws, simulation.stage().tuning.pit);
  return weights;
}

std::string diagnosis_text(const PressDiagnosis& diagnosis, double scale) {
  using Kind = PressDiagnosis::Kind;
  const std::string ticks = counted(static_cast<Ticks>(diagnosis.amount), "tick");
  switch (diagnosis.kind) {
    case Kind::saved_by_coyote:
      return "Coyote time saved a jump pressed " + ticks + " off the ledge";
    case Kind::saved_by_buffer: return "The buffer saved a jump pressed " + ticks + " early";
    case Kind::saved_by_nudge:
      return fmt::format("Nudged {:.3g} px around a corner", diagnosis.amount * scale);
    case Kind::missed_nudge:
      return fmt::format("Missed the nudge by {:.3g} px", diagnosis.amount * scale);
    case Kind::jump_after_coyote: return "Jump pressed " + ticks + " after coyote time ran out";
    case Kind::jump_before_buffer:
      return "Jump pressed " + ticks + " too early for the buffer" +
             (diagnosis.also_late > 0
                  ? fmt::format(", and {} after coyote time ran out", diagnosis.also_late)
                  : "");
    case Kind::jump_far_from_wall:
      return fmt::format("Jump pressed {:.3g} px too far from the wall", diagnosis.amount * scale);
    case Kind::jump_too_steep:
      return fmt::format("Jump pressed on a slope that is {:.3g}° too steep", diagnosis.amount);
    case Kind::jump_on_spring: return "Jump pressed, but a spring or a bounce took its place";
    case Kind::jump_inside_floor: return "Jump pressed on a ladder, inside a floor";
    case Kind::jump_in_air: return "Jump pressed in the air";
    case Kind::jump_no_air_jumps_left: return "Jump pressed with no air jump left";
    case Kind::jump_while_dashing: return "Jump pressed during a dash in the air";
    case Kind::jump_slipping: return "Jump pressed while slipping in a pit";
    case Kind::jump_doomed: return "Jump pressed while doomed in a pit";
    case Kind::jump_respawning: return "Jump pressed while waiting to respawn";
    case Kind::dash_off: return "Dash pressed, but this tuning has it off";
    case Kind::dash_in_top_view: return "Dash pressed, but top view has none";
    case Kind::dash_while_dashing: return "Dash pressed during a dash";
    case Kind::dash_used: return "Dash pressed again before landing";
    case Kind::dash_cooling_down: return "Dash pressed " + ticks + " before its cooldown ended";
    case Kind::dash_in_pit: return "Dash pressed while slipping in a pit";
    case Kind::dash_respawning: break;
  }
  return "Dash pressed while waiting to respawn";
}

std::string setting_summary(const Setting& setting) {
  const Parameter& parameter = *setting.parameter;
  return std::visit(
      Overloaded{[&](bool on) { return fmt::format("{} {}", parameter.key, on ? "on" : "off"); },
                 [&](Choice choice) {
                   return fmt::format("{} = {}", parameter.key, parameter.choices[choice.index]);
                 },
                 [&](const Curve&) { return fmt::format("{} changed", parameter.key); },
                 [&](auto number) {
                   return fmt::format("{} = {}{}", parameter.key, number,
                                      setting.per_frame ? " per frame" : "");
                 }},
      setting.value);
}

}  // namespace jumplab

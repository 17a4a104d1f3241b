#include "analysis/explain/tick_facts.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "physics/base/overloaded.h"
#include "physics/base/plural.h"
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
        {"Dashes", fmt::format("{} of {} used", player.dashes_used, tuning.dash.count)});
    add("Dash", Since::dash, stage.ticks_at_least_one(tuning.dash.time));
    add("Cooldown", Since::dash, stage.ticks(tuning.dash.cooldown));
  }
  if (tuning.jump.air_jumps > 0) {
    facts.push_back(
        {"Air jumps", fmt::format("{} of {} used", player.air_jumps_used, tuning.jump.air_jumps)});
  }
}

void add_zones(Facts& facts, const Player& player, const Stage& stage,
               const std::optional<Stage>& zoned) {
  if (const Vec2 flow = stage.flow_at(player.box(stage)); flow != Vec2{}) {
    facts.push_back({"Flow", short_text(flow)});
  }
  for (const Parameter& parameter : parameters()) {
    if (!zoned || parameter.get(zoned->tuning) == parameter.get(stage.tuning)) continue;
    facts.push_back({"In a zone", setting_summary({&parameter, parameter.get(zoned->tuning)})});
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
  const std::optional<Stage> zoned = simulation.stage().in_zones_at(player.box(simulation.stage()));
  add_timers(facts, player, zoned ? *zoned : simulation.stage());
  add_zones(facts, player, simulation.stage(), zoned);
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
  if (!id.is_mover()) return facts;
  facts.push_back({"Velocity", short_text(obstacle.shift() / simulation.stage().dt)});
  for (const Vec2 stop : level.movers[id.index].stops()) {
    facts.push_back({"Travel", short_text(stop)});
  }
  facts.push_back({"Period", short_text(level.movers[id.index].period) + " s"});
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
    case Kind::jump_on_spring: return "Jump pressed, but a spring took its place";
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
                 [&](auto number) { return fmt::format("{} = {}", parameter.key, number); }},
      setting.value);
}

}  // namespace jumplab

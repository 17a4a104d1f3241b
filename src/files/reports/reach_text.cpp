#include "files/reports/reach_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "analysis/reach/reach.h"
#include "analysis/reach/survey.h"
#include "files/text/json.h"
#include "files/text/words.h"
#include "physics/base/plural.h"

namespace jumplab {
namespace {

Vec2 span_of(const Jump& jump, const SearchSpace& space) {
  const auto is_platform = [&](SurfaceId id) {
    return id < the_goal && (space.surfaces.all()[id].kind == Surface::Kind::solid ||
                             space.surfaces.all()[id].kind == Surface::Kind::one_way);
  };
  if (!is_platform(jump.from) || !is_platform(jump.to)) return jump.path.back() - jump.path.front();
  const Box& from = space.surfaces.all()[jump.from].box;
  const Box& to = space.surfaces.all()[jump.to].box;
  return {std::max({to.left - from.right, from.left - to.right, 0.0}), to.top - from.top};
}

std::vector<std::string> distances_of(const Jump& jump, const SearchSpace& space) {
  Vec2 tiles = span_of(jump, space) / space.tile;
  if (space.stage.view() == View::top) tiles = {length(tiles), 0};

  std::vector<std::string> parts;
  const auto add = [&](double distance, std::string_view way) {
    const double rounded = std::round(std::abs(distance) * 10) / 10;
    const std::string_view unit = rounded == 1 ? " tile" : " tiles";
    if (rounded > 0) {
      parts.push_back(fmt::format("{:g}{} {}", rounded, parts.empty() ? unit : "", way));
    }
  };
  add(tiles.x, "across");
  add(tiles.y, tiles.y < 0 ? "up" : "down");
  if (parts.empty()) parts.emplace_back("straight on");
  return parts;
}

std::vector<std::string> means_of(const Jump& jump) {
  struct Means {
    Event event;
    const char* one;
    const char* several;
  };
  constexpr auto table = std::to_array<Means>({{Event::air_jump, "an air jump", "air jumps"},
                                               {Event::wall_jump, "a wall jump", "wall jumps"},
                                               {Event::dash, "a dash", "dashes"},
                                               {Event::spring, "a spring", "springs"},
                                               {Event::climb, "a ladder", "ladders"},
                                               {Event::ledge_grab, "a ledge grab", "ledge grabs"},
                                               {Event::drop, "a drop through", "drops through"}});
  std::vector<std::string> means;
  for (const Means& row : table) {
    const auto count = std::ranges::count(jump.moves, row.event);
    if (count > 0) means.push_back(count == 1 ? row.one : fmt::format("{} {}", count, row.several));
  }
  return means;
}

std::string_view kind_name(const Surface& surface) {
  return Surface::kind_names.at(static_cast<std::size_t>(surface.kind));
}

std::string jump_line(const Jump& jump, const Reach& reach) {
  return fmt::format("from {} to {}: {} ({})", surface_name(jump.from, reach),
                     surface_name(jump.to, reach), window_text(jump, *reach.space),
                     jump_name(jump, *reach.space));
}

std::string listing(std::string_view title, const std::vector<std::string>& lines) {
  constexpr std::size_t most_lines = 50;
  std::string text = lines.empty() ? "" : fmt::format("\n{}\n", title);
  for (std::size_t index = 0; index < std::min(lines.size(), most_lines); ++index) {
    text += "  " + lines[index] + "\n";
  }
  return lines.size() > most_lines
             ? text + fmt::format("  and {} more; see --json\n", lines.size() - most_lines)
             : text;
}

JsonOutput jump_json(const Jump& jump, const Reach& reach) {
  const auto end = [](SurfaceId id) {
    return id < the_goal ? JsonOutput(id) : JsonOutput(id == the_start ? "start" : "goal");
  };
  return {{"from", end(jump.from)},
          {"to", end(jump.to)},
          {"window_ticks", jump.window},
          {"presses", jump.presses()},
          {"name", jump_name(jump, *reach.space)},
          {"rough", jump.is_rough}};
}

}  // namespace

std::string jump_name(const Jump& jump, const SearchSpace& space, std::string_view goal) {
  std::vector<std::string> parts = distances_of(jump, space);
  if (jump.to == the_goal) parts.push_back(fmt::format("to {}", goal));
  if (jump.to < the_goal && space.surfaces.all()[jump.to].kind == Surface::Kind::mover) {
    parts.emplace_back("onto a mover");
  }
  if (const std::vector<std::string> means = means_of(jump); !means.empty()) {
    parts.push_back(fmt::format("with {}", fmt::join(means, " and ")));
  }
  return fmt::to_string(fmt::join(parts, ", "));
}

std::string surface_name(SurfaceId id, const Reach& reach) {
  if (id >= the_goal) return id == the_start ? "the start" : "the goal";
  const Surface& surface = reach.surfaces()[id];
  return fmt::format("{} at {:.0f}, {:.0f}",
                     surface.kind == Surface::Kind::one_way ? "one-way" : kind_name(surface),
                     surface.box.left, surface.box.top);
}

std::string window_text(const Jump& jump, const SearchSpace& space) {
  if (jump.presses() == 0) return "no press";
  if (jump.window == space.second) return fmt::format("{}+ ticks", jump.window);
  return (jump.is_rough ? "about " : "") + counted(jump.window, "tick");
}

std::string verdict_text(const Reach& reach) {
  const GoalVerdict verdict = verdict_of(reach);
  const auto has = [&](Doubt doubt) { return std::ranges::count(verdict.doubts, doubt) > 0; };
  const std::string_view finding = reach.goal_proof ? "reached" : "not found";

  std::string text(finding);
  if (reach.goal_proof && reach.route.empty()) {
    text += ", but not by jumps alone: the way found may take a death and a checkpoint";
  }
  if (verdict.kind == GoalVerdict::Kind::unknown) text = fmt::format("unknown; it was {}", finding);
  if (verdict.kind == GoalVerdict::Kind::none) {
    text = has(Doubt::several_exits) ? "none, since the map has several separate exits"
                                     : "the level has none";
  }

  if (reach.space->surfaces.goal_is_walled_off() && !reach.goal_proof) {
    text += " (walls shut it off from the start)";
  }
  if (verdict.start_is_a_guess()) {
    const Vec2 spawn = reach.space->stage.level().spawn;
    text += fmt::format("{} the start at {:g}, {:g} is a guess, since the map has {}",
                        reach.has_goal() ? ", but" : ";", spawn.x, spawn.y,
                        has(Doubt::no_spawn) ? "no spawn" : "several spawns");
  }
  if (reach.stopped) {
    text += reach.space->surfaces.too_large() ? "; the level is too large to search"
                                              : "; the search ran out of its budget";
  }
  return text;
}

std::string walled_off_text(const Reach& reach) {
  const int count = reach.space->surfaces.walled_off();
  return count > 0
             ? counted(count, "more surface is", "more surfaces are") + " walled off from the start"
             : "";
}

std::string changes_text(const ReachChanges& changes, std::string_view against) {
  std::vector<std::string> parts;
  // Only the first count says what it is of.
  const auto add_jumps = [&](std::ptrdiff_t count, const std::string& how) {
    if (count == 0) return;
    parts.push_back((parts.empty() ? counted(count, "jump") : std::to_string(count)) + " " + how);
  };
  add_jumps(std::ssize(changes.broke), "broke");
  add_jumps(std::ssize(changes.opened), "opened");
  add_jumps(std::ssize(changes.tighter), "got much tighter");
  const auto add = [&](int count, const std::string& noun, const std::string& how) {
    if (count > 0) parts.push_back(counted(count, noun + " is ", noun + "s are ") + how);
  };
  add(changes.surfaces_lost, "surface", "no longer found");
  add(changes.surfaces_gained, "more surface", "reached");
  add(changes.coins_lost, "coin", "no longer found");
  add(changes.coins_gained, "more coin", "reached");
  if (changes.goal_lost) parts.emplace_back("the goal is no longer found");
  if (changes.goal_gained) parts.emplace_back("the goal is now reached");
  if (parts.empty()) parts.emplace_back("no jump broke, opened or got much tighter");
  return fmt::format("Against {}: {}", against, fmt::join(parts, ", "));
}

std::string respawn_text(const UnsafeRespawn& respawn) {
  std::string_view fate = "falls";
  if (respawn.death == Event::hurt) fate = "is hurt by a hazard";
  if (respawn.death == Event::crushed) fate = "is crushed";
  return fmt::format("{} at {:g}, {:g}: the player {} on respawning there{}",
                     respawn.checkpoint ? "checkpoint" : "spawn", respawn.at.x, respawn.at.y, fate,
                     respawn.always ? "" : ", for part of a mover's period");
}

std::string why_stopped(const Reach& reach) {
  if (reach.space->surfaces.too_large()) return "this top-view level is too large to search";
  return reach.stopped ? fmt::format(
                             "the search stopped at its budget, for all of it or {} ticks for one "
                             "surface, after {} ticks; more may be within reach",
                             most_ticks_a_survey, reach.ticks_run)
                       : "";
}

std::string reach_report(const Reach& reach) {
  const Level& level = reach.space->stage.level();
  std::vector<std::string> not_found;
  for (std::size_t coin = 0; coin < level.coins.size(); ++coin) {
    if (!reach.coin_proofs[coin]) {
      not_found.push_back(
          fmt::format("coin at {:g}, {:g}", level.coins[coin].x, level.coins[coin].y));
    }
  }
  for (SurfaceId id = 0; id < reach.surfaces().size(); ++id) {
    if (!reach.surface_proofs[id]) not_found.push_back(surface_name(id, reach));
  }
  std::vector<std::string> route;
  for (const std::size_t index : reach.route) {
    if (reach.jumps[index].from != the_start && !reach.jumps[index].is_walk()) {
      route.push_back(jump_line(reach.jumps[index], reach));
    }
  }
  const auto traps = texts_of(reach.traps, [&](SurfaceId id) { return surface_name(id, reach); });
  const auto respawns = texts_of(reach.unsafe_respawns, respawn_text);
  const std::string walled_off = walled_off_text(reach);
  const Jump* const tightest = reach.tightest();
  return fmt::format("Goal: {}\nSurfaces: {} of {} reached\nCoins: {} of {} reached\n{}{}{}{}{}{}",
                     verdict_text(reach), count_found(reach.surface_proofs),
                     reach.surfaces().size(), count_found(reach.coin_proofs), level.coins.size(),
                     tightest != nullptr ? fmt::format("Tightest jump on the route: {}\n",
                                                       jump_line(*tightest, reach))
                                         : "",
                     listing("The most forgiving route", route), listing("Not found", not_found),
                     listing("Traps", traps), listing("Unsafe respawns", respawns),
                     walled_off.empty() ? "" : "\n" + walled_off + ", and not listed.\n");
}

std::string reach_json(const Reach& reach) {
  JsonOutput surfaces = JsonOutput::array();
  for (SurfaceId id = 0; id < reach.surfaces().size(); ++id) {
    const Box& box = reach.surfaces()[id].box;
    surfaces.push_back({{"kind", kind_name(reach.surfaces()[id])},
                        {"x", json_number(box.left)},
                        {"y", json_number(box.top)},
                        {"width", json_number(box.width())},
                        {"height", json_number(box.height())},
                        {"reached", reach.surface_proofs[id].has_value()}});
  }
  JsonOutput coins = JsonOutput::array();
  for (const Vec2 coin : reach.space->stage.level().coins) {
    const bool reached = reach.coin_proofs[coins.size()].has_value();
    coins.push_back({{"x", json_number(coin.x)}, {"y", json_number(coin.y)}, {"reached", reached}});
  }
  JsonOutput jumps = JsonOutput::array();
  for (const Jump& jump : reach.jumps) {
    if (jump.from != the_start && jump.to != the_goal) jumps.push_back(jump_json(jump, reach));
  }
  JsonOutput route = JsonOutput::array();
  for (const std::size_t index : reach.route) route.push_back(jump_json(reach.jumps[index], reach));

  JsonOutput respawns = JsonOutput::array();
  for (const UnsafeRespawn& respawn : reach.unsafe_respawns) {
    respawns.push_back({{"kind", respawn.checkpoint ? "checkpoint" : "spawn"},
                        {"x", json_number(respawn.at.x)},
                        {"y", json_number(respawn.at.y)},
                        {"event", name_of(respawn.death)},
                        {"always", respawn.always}});
  }
  const GoalVerdict verdict = verdict_of(reach);
  JsonOutput doubts = JsonOutput::array();
  for (const Doubt doubt : verdict.doubts) {
    doubts.push_back(doubt_names.at(static_cast<std::size_t>(doubt)));
  }
  const std::string_view goal = reach.goal_proof ? "reached" : "not_found";
  return json_text(
      {{"goal", reach.has_goal() ? goal : "none"},
       {"verdict", GoalVerdict::kind_names.at(static_cast<std::size_t>(verdict.kind))},
       {"doubts", std::move(doubts)},
       {"stopped_early", reach.stopped},
       {"surfaces", std::move(surfaces)},
       {"coins", std::move(coins)},
       {"jumps", std::move(jumps)},
       {"route", std::move(route)},
       {"tightest", reach.tightest() != nullptr ? jump_json(*reach.tightest(), reach) : nullptr},
       {"traps", reach.traps},
       {"walled_off", reach.space->surfaces.walled_off()},
       {"unsafe_respawns", std::move(respawns)}});
}

}  // namespace jumplab

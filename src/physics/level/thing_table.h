#pragma once

#include <tuple>
#include <variant>

#include "physics/base/enum_table.h"
#include "physics/level/level.h"

namespace jumplab {

// All that is known about each kind of thing in a level. Its row drives the level file, the editor,
// the importer and the spatial index. Menus and saved files list the kinds in this order.
enum class ThingKind {
  solid,
  one_way,
  pit,
  mover,
  hazard,
  spawn,
  goal,
  coin,
  checkpoint,
  sign,
  station,
  balls,
  slope,
  ladder,
  spring,
  zone,
  door,
  room,
  block,
  pickup,
};

template <typename... Bodies>
struct BodyTypes {
  using Any = std::variant<Bodies...>;
  using Member =
      std::variant<std::vector<Bodies> Level::*..., std::optional<Rect> Level::*, Vec2 Level::*>;
};
// Each is a shape, or has its shape in a member named `rect`, `area`, `at` or `outline`.
using ThingBodies = BodyTypes<Rect, Vec2, PitShape, Mover, Sign, Station, BallGroup, Slope, Spring,
                              Zone, NamedArea, Block, Pickup>;

struct ThingInfo {
  // What a drag in the editor, or a piece of a map, makes of it.
  enum class Placing {
    area,
    platform,  // An area whose top is stood on. It is drawn thin, and rows of it stay apart.
    centre,
    feet,  // A point where the player stands.
  };
  enum class MetBy { nothing, player, player_and_balls };

  std::string_view name;
  std::string_view key;   // In a level file.
  std::string_view role;  // In a map; empty if it is not imported.
  ThingBodies::Member member;
  Placing placing{};
  MetBy met_by{};  // The terrain has an index of those that are met.
  int depth = 0;   // A higher one lies on top.
  std::string_view help;
  Box (*box_around)(Vec2 point, const Level& level) = nullptr;  // For a point.

  constexpr bool is_point() const { return placing == Placing::centre || placing == Placing::feet; }
  // A level has at most one.
  constexpr bool is_single() const {
    return member.index() >= std::variant_size_v<ThingBodies::Any>;
  }
};

constexpr ThingInfo info_of(ThingKind kind) {
  using enum ThingInfo::Placing;
  using enum ThingInfo::MetBy;
  constexpr auto standing = [](Vec2 at, const Level& level) {
    const double half = level.tile / 2;
    return Box::around(at - Vec2{0, level.view == View::side ? half : 0}, {half, half});
  };
  // clang-format off
  switch (kind) {
    case ThingKind::solid: return {"Solid", "solids", "solid", &Level::solids, area, player_and_balls, 0,
      "Drag a box, or click for one tile."};
    case ThingKind::one_way: return {"One-way", "one_ways", "one-way", &Level::one_ways, platform, player_and_balls, 10,
      "Drag a platform that is jumped through from below. In top view it is a bridge."};
    case ThingKind::pit: return {"Pit", "pits", "pit", &Level::pits, area, player_and_balls, 30,
      "Drag a box. In side view, lay it in the top of a floor."};
    case ThingKind::mover: return {"Mover", "movers", "mover", &Level::movers, platform, player_and_balls, 20,
      "Drag a platform, then its round grip to where it travels."};
    case ThingKind::hazard: return {"Hazard", "hazards", "hazard", &Level::hazards, area, player, 40,
      "Drag a box, or click for one tile."};
    case ThingKind::spawn: return {"Spawn", "spawn", "spawn", &Level::spawn, feet, nothing, 110,
      "Click where the player is to start.", standing};
    case ThingKind::goal: return {"Goal", "goal", "goal", &Level::goal, area, player, 50,
      "Drag a box, or click for one tile."};
    case ThingKind::coin: return {"Coin", "coins", "coin", &Level::coins, centre, player, 80,
      "Click to place one.", [](Vec2 at, const Level& level) { return level.coin_circle(at).bounds(); }};
    case ThingKind::checkpoint: return {"Checkpoint", "checkpoints", "checkpoint", &Level::checkpoints, feet, player, 70,
      "Click where the player is to stand.", [](Vec2 at, const Level& level) { return level.checkpoint_box(at); }};
    case ThingKind::sign: return {"Sign", "signs", "sign", &Level::signs, centre, nothing, 90,
      "Click, then type its text below.", [](Vec2 at, const Level& level) { return Box::around(at, Vec2{1.5, 0.5} * level.tile); }};
    case ThingKind::station: return {"Station", "stations", "", &Level::stations, feet, nothing, 100,
      "Click to name a place for the Station menu.", standing};
    case ThingKind::balls: return {"Balls", "balls", "", &Level::balls, area, nothing, 60,
      "Click for one ball, or drag an area for several."};
    case ThingKind::slope: return {"Slope", "slopes", "", &Level::slopes, area, player_and_balls, 5,
      "Drag along its top. A + adds a corner, and Select moves them."};
    case ThingKind::ladder: return {"Ladder", "ladders", "ladder", &Level::ladders, area, player_and_balls, 12,
      "Drag a box. Its top can be stood on. In top view it does nothing."};
    case ThingKind::spring: return {"Spring", "springs", "spring", &Level::springs, platform, player_and_balls, 42,
      "Drag a box, then its round grip to aim it."};
    case ThingKind::zone: return {"Zone", "zones", "", &Level::zones, area, player_and_balls, -10,
      "Drag a box, then say below what changes in it."};
    case ThingKind::door: return {"Door", "doors", "door", &Level::doors, area, nothing, 45,
      "Drag a box where one enters or leaves a room. The check looks for a way to it."};
    case ThingKind::room: return {"Room", "rooms", "", &Level::rooms, area, nothing, -20,
      "Drag a box. The camera keeps to it, and it gets a verdict of its own."};
    case ThingKind::block: return {"Block", "blocks", "", &Level::blocks, area, player_and_balls, 15,
      "Drag a box, then say below when it is there."};
    case ThingKind::pickup: return {"Pickup", "pickups", "", &Level::pickups, area, player, 75,
      "Drag a box, then say below what it gives."};
  }
  // clang-format on
  return {};
}

// One key of a thing that a file holds as a table. It is also a row of the editor's form.
template <typename Body, typename Type>
struct ThingField {
  Type Body::*member;
  std::string_view key;
  std::string_view label;    // Empty for what has rows of its own, as the shape does.
  std::string_view example;  // Empty if a file may leave it out.
  std::string_view unit;
  Range allowed;  // For a number, or a pair that is no place.
};
template <typename Body, typename Type, typename... Rest>
ThingField(Type Body::*, Rest...) -> ThingField<Body, Type>;

constexpr auto fields_of(const Mover& /*type*/) {
  return std::tuple{
      ThingField{&Mover::rect, "box", "", "[200, 120, 80, 12]"},
      ThingField{&Mover::travel, "travel", "", "", "px"},
      ThingField{&Mover::path, "path"},
      ThingField{&Mover::period, "period", "Period", "4", "s for a round", Range{0.01, 1e6}},
      ThingField{&Mover::phase, "phase", "Phase", "", "of the period", Range{-1e6, 1e6}},
      ThingField{&Mover::one_way, "one_way", "One-way"},
      ThingField{&Mover::ease, "ease", "Ease"},
      ThingField{&Mover::loop, "loop", "Loop"},
      ThingField{&Mover::hurts, "hurts", "Hurts"},
      ThingField{&Mover::bounce, "bounce", "Bounce", "", "px/s", Range{0, 20'000}}};
}

constexpr auto fields_of(const Block& /*type*/) {
  return std::tuple{
      ThingField{&Block::rect, "box", "", "[400, 300, 32, 64]"},
      ThingField{&Block::kind, "kind", "Kind"},
      ThingField{&Block::until, "until", "Until flag"},
      ThingField{&Block::after, "after", "After flag"},
      ThingField{&Block::crumble, "crumble", "Crumbles", "", "s", Range{0, 1e6}},
      ThingField{&Block::breaks, "breaks", "Breaks"},
      ThingField{&Block::returns, "returns", "Returns", "", "s later; 0 is never", Range{0, 1e6}},
      ThingField{&Block::period, "period", "Period", "", "s; 0 is none", Range{0, 1e6}},
      ThingField{&Block::on, "on", "There for", "", "of the period", Range{0, 1}},
      ThingField{&Block::phase, "phase", "Phase", "", "of the period", Range{-1e6, 1e6}}};
}

constexpr auto fields_of(const Pickup& /*type*/) {
  return std::tuple{
      ThingField{&Pickup::rect, "box", "", "[100, 330, 16, 16]"},
      ThingField{&Pickup::flag, "flag", "Flag"},
      ThingField{&Pickup::refill, "refill", "Refills"},
      ThingField{&Pickup::returns, "returns", "Returns", "", "s later; 0 is never", Range{0, 1e6}},
      ThingField{&Pickup::required, "required", "Required"},
      ThingField{&Pickup::set, "set", "Values"}};
}

constexpr auto fields_of(const Zone& /*type*/) {
  return std::tuple{ThingField{&Zone::rect, "box", "", "[500, 354, 128, 10]"},
                    ThingField{&Zone::scale, "scale", "Factors"},
                    ThingField{&Zone::set, "set", "Values"},
                    ThingField{&Zone::flow, "flow", "Flow", "", "px/s", Range{-20'000, 20'000}},
                    ThingField{&Zone::water, "water", "Water"},
                    ThingField{&Zone::ground_only, "ground_only", "Ground only"},
                    ThingField{&Zone::after, "after", "After flag"}};
}

constexpr auto fields_of(const Spring& /*type*/) {
  return std::tuple{ThingField{&Spring::rect, "box", "", "[400, 354, 32, 10]"},
                    ThingField{&Spring::velocity, "velocity", "Velocity", "[0, -900]", "px/s",
                               Range{-20'000, 20'000}}};
}

constexpr auto fields_of(const Sign& /*type*/) {
  return std::tuple{ThingField{&Sign::at, "at", "", "[150, 320]"},
                    ThingField{&Sign::text, "text", "Text", "\"Hold jump to go higher\""}};
}

constexpr auto fields_of(const Station& /*type*/) {
  return std::tuple{ThingField{&Station::name, "name", "Name", "\"Stairs\""},
                    ThingField{&Station::at, "at", "", "[150, 364]"}};
}

constexpr auto fields_of(const NamedArea& /*type*/) {
  return std::tuple{ThingField{&NamedArea::name, "name", "Name", "\"West\""},
                    ThingField{&NamedArea::rect, "box", "", "[480, 192, 16, 48]"}};
}

template <typename Body>
concept HasFields = requires(const Body& body) {
  fields_of(body);
};

// Calls `visit(field, value)`.
template <HasFields Body, typename Visit>
void for_each_field(Body& body, Visit&& visit) {
  std::apply([&](const auto&... field) { (visit(field, body.*field.member), ...); },
             fields_of(body));
}

}  // namespace jumplab

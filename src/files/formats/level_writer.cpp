#include "files/formats/level_writer.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

#include "files/formats/level_file.h"
#include "files/toml/writer.h"
#include "physics/base/overloaded.h"

namespace jumplab {
namespace {

using Pairs = std::vector<std::string>;

std::string literal(double number) {
  return fmt::format("{}", number);
}
std::string literal(bool on) {
  return on ? "true" : "false";
}
std::string literal(const std::string& text) {
  return toml_string(text);
}
std::string literal(Vec2 point) {
  return fmt::format("[{}, {}]", point.x, point.y);
}
std::string literal(const Rect& rect) {
  return fmt::format("[{}, {}, {}, {}]", rect.x, rect.y, rect.width, rect.height);
}
std::string literal(const Circle& circle) {
  return fmt::format("[{}, {}, {}]", circle.centre.x, circle.centre.y, circle.radius);
}

template <typename Thing>
std::string literal(const std::vector<Thing>& things) {
  std::string text = "[\n";
  for (const Thing& thing : things) text.append("  ").append(literal(thing)).append(",\n");
  return text + "]";
}

template <typename Thing>
std::string pair(std::string_view key, const Thing& value) {
  return fmt::format("{} = {}", key, literal(value));
}

template <typename Thing>
void add_unless_usual(Pairs& pairs, std::string_view key, const Thing& value,
                      const Thing& usual = {}) {
  if (value != usual) pairs.push_back(pair(key, value));
}

Pairs pairs_of(const PitShape& shape) {
  return {std::visit(
      Overloaded{[](const Rect& rect) { return pair("box", rect); },
                 [](const Circle& circle) { return pair("circle", circle); },
                 [](const Polygon& polygon) { return pair("polygon", polygon.corners); }},
      shape)};
}

Pairs pairs_of(const Sign& sign) {
  return {pair("at", sign.at), pair("text", sign.text)};
}

Pairs pairs_of(const Station& station) {
  return {pair("name", station.name), pair("at", station.at)};
}

Pairs pairs_of(const Mover& mover) {
  Pairs pairs{pair("box", mover.rect), pair("travel", mover.travel), pair("period", mover.period)};
  add_unless_usual(pairs, "phase", mover.phase);
  add_unless_usual(pairs, "one_way", mover.one_way);
  return pairs;
}

Pairs pairs_of(const BallGroup& group) {
  const BallBody usual;
  const bool is_point = group.area.width == 0 && group.area.height == 0;
  Pairs pairs{is_point ? pair("at", Vec2{group.area.x, group.area.y}) : pair("area", group.area)};
  add_unless_usual<double>(pairs, "count", group.count, 1);
  add_unless_usual(pairs, "velocity", group.velocity);
  if (group.random_speed) {
    pairs.push_back(pair("speed", Vec2{group.random_speed->min, group.random_speed->max}));
  }
  add_unless_usual(pairs, "radius", group.body.radius, usual.radius);
  add_unless_usual(pairs, "mass", group.body.mass, usual.mass);
  if (group.body.bounce) pairs.push_back(pair("bounce", *group.body.bounce));
  add_unless_usual(pairs, "gravity", group.body.gravity, usual.gravity);
  return pairs;
}

template <typename Thing>
void append_tables(std::string& text, std::string_view key, const std::vector<Thing>& things) {
  for (const Thing& thing : things) {
    text += fmt::format("\n[[{}]]\n{}\n", key, fmt::join(pairs_of(thing), "\n"));
  }
}

}  // namespace

std::string write_level(const Level& level) {
  Pairs pairs{fmt::format("format = {}", level_format)};
  add_unless_usual(pairs, "name", level.name);
  add_unless_usual(pairs, "description", level.description);
  pairs.push_back(pair("view", std::string(view_names.at(static_cast<std::size_t>(level.view)))));
  pairs.insert(pairs.end(),
               {pair("size", level.size), pair("tile", level.tile), pair("spawn", level.spawn)});
  if (level.scenery != Scenery::lab) {
    pairs.push_back(
        pair("scenery", std::string(scenery_names.at(static_cast<std::size_t>(level.scenery)))));
  }
  add_unless_usual(pairs, "tuning", level.tuning.name);
  add_unless_usual(pairs, "next", level.next.name);
  if (level.goal) pairs.push_back(pair("goal", *level.goal));
  add_unless_usual(pairs, "solids", level.solids);
  add_unless_usual(pairs, "one_ways", level.one_ways);
  add_unless_usual(pairs, "hazards", level.hazards);
  add_unless_usual(pairs, "coins", level.coins);
  add_unless_usual(pairs, "checkpoints", level.checkpoints);

  std::string text = fmt::format("{}\n", fmt::join(pairs, "\n"));
  append_tables(text, "pits", level.pits);
  append_tables(text, "movers", level.movers);
  append_tables(text, "signs", level.signs);
  append_tables(text, "stations", level.stations);
  append_tables(text, "balls", level.balls);
  return text;
}

std::string write_ball_group(const BallGroup& group) {
  return fmt::format("{{{}}}", fmt::join(pairs_of(group), ", "));
}

}  // namespace jumplab

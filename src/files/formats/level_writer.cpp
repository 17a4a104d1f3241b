#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

#include "files/formats/level_file.h"
#include "files/formats/setting_text.h"
#include "files/toml/writer.h"
#include "physics/base/overloaded.h"
#include "physics/level/thing_table.h"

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
std::string literal(Ease ease) {
  return toml_string(ease_names.at(static_cast<std::size_t>(ease)));
}

std::string literal(const std::vector<Doubt>& doubts) {
  std::vector<std::string> names;
  names.reserve(doubts.size());
  for (const Doubt doubt : doubts) {
    names.push_back(toml_string(doubt_names.at(static_cast<std::size_t>(doubt))));
  }
  return fmt::format("[{}]", fmt::join(names, ", "));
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

Pairs pairs_of(const Zone& zone) {
  Pairs pairs{pair("box", zone.rect)};
  for (const auto& [key, settings] : {std::pair{"scale", &zone.scale}, {"set", &zone.set}}) {
    Pairs values;
    for (const auto& [parameter, value] : *settings) {
      values.push_back(fmt::format("\"{}\" = {}", parameter->key, value_text(*parameter, value)));
    }
    if (!values.empty()) {
      pairs.push_back(fmt::format("{} = {{ {} }}", key, fmt::join(values, ", ")));
    }
  }
  add_unless_usual(pairs, "flow", zone.flow);
  return pairs;
}

Pairs pairs_of(const Slope& slope) {
  return {pair(slope.one_way ? "line" : "polygon", slope.outline.corners)};
}

template <HasFields Body>
Pairs pairs_of(const Body& body) {
  Pairs pairs;
  for_each_field(body, [&](const auto& field, const auto& value) {
    bool is_needed = !field.example.empty() || value != Body().*field.member;
    if constexpr (std::is_same_v<Body, Mover>) {
      is_needed = field.key == "travel" ? body.path.empty() : is_needed;
    }
    if (is_needed) {
      pairs.push_back(pair(field.key, value));
    }
  });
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

// In TOML, a key that follows a table belongs to it. So the three are kept apart, and joined last.
struct ThingsText {
  Pairs singles;
  Pairs lists;
  std::string tables;

  void add(std::string_view /*key*/, Vec2 /*spawn*/) {}  // It stands beside the size.
  void add(std::string_view key, const std::optional<Rect>& one) {
    if (one) singles.push_back(pair(key, *one));
  }
  template <typename Body>
  void add(std::string_view key, const std::vector<Body>& list) {
    if constexpr (std::is_same_v<Body, Rect> || std::is_same_v<Body, Vec2>) {
      add_unless_usual(lists, key, list);
    } else {
      for (const Body& body : list) {
        tables += fmt::format("\n[[{}]]\n{}\n", key, fmt::join(pairs_of(body), "\n"));
      }
    }
  }
};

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
  add_unless_usual(pairs, "doubts", level.doubts);
  ThingsText things{std::move(pairs)};
  for (const ThingKind kind : values_of<ThingKind>) {
    std::visit([&](auto member) { things.add(info_of(kind).key, level.*member); },
               info_of(kind).member);
  }
  std::ranges::move(things.lists, std::back_inserter(things.singles));
  return fmt::format("{}\n{}", fmt::join(things.singles, "\n"), things.tables);
}

std::string write_ball_group(const BallGroup& group) {
  return fmt::format("{{{}}}", fmt::join(pairs_of(group), ", "));
}

}  // namespace jumplab

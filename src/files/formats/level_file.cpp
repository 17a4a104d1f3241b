#include "files/formats/level_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "files/formats/tuning_file.h"
#include "files/text/numbers.h"
#include "files/toml/fields.h"
#include "files/toml/reader.h"
#include "physics/base/overloaded.h"
#include "physics/level/thing_table.h"

namespace jumplab {
namespace {

std::vector<std::string_view> level_keys() {
  std::vector<std::string_view> keys{"format", "name", "description", "view",   "size",      "tile",
                                     "tuning", "next", "scenery",     "doubts", "goal_needs"};
  for (const ThingKind kind : values_of<ThingKind>) keys.push_back(info_of(kind).key);
  return keys;
}

Vec2 read_point(const TomlValue& source) {
  return source.pair(coordinate_range, "[x, y]");
}

Rect read_rect(const TomlValue& source, Range extent = extent_range) {
  const auto items = source.tuple(4, "[x, y, width, height]");
  const Rect rect{items[0].number(coordinate_range), items[1].number(coordinate_range),
                  items[2].number(extent), items[3].number(extent)};
  if (std::max(rect.box().right, rect.box().bottom) > coordinate_range.max) {
    source.fail("reaches out of range; coordinates must be from " + range_text(coordinate_range));
  }
  return rect;
}

FileRef read_file_ref(const TomlValue& source) {
  return {source.text(), source.place().line};
}

Circle read_circle(const TomlValue& source) {
  const auto items = source.tuple(3, "[x, y, radius]");
  return {{items[0].number(coordinate_range), items[1].number(coordinate_range)},
          items[2].number({extent_range.min, coordinate_range.max})};
}

Polygon read_polygon(const TomlValue& source, std::size_t fewest = 3) {
  const auto items = source.list("a list of corners, as in [[0, 0], [64, 0], [32, 48]]");
  if (items.size() < fewest || items.size() > max_polygon_corners) {
    source.fail(fmt::format("must have {} to {} corners, not {}", fewest, max_polygon_corners,
                            items.size()));
  }
  Polygon polygon;
  for (const TomlValue& item : items) polygon.corners.push_back(read_point(item));
  return polygon;
}

PitShape read_pit(const TomlValue& source) {
  const TomlTable table(source);
  table.allow_only(std::to_array<std::string_view>({"box", "circle", "polygon"}));
  if (table.members().size() != 1) source.fail("needs exactly one of box, circle and polygon");
  const TomlValue& shape = table.members().front();
  if (shape.name() == "box") return read_rect(shape);
  if (shape.name() == "circle") return read_circle(shape);
  return read_polygon(shape);
}

std::vector<Vec2> read_path(const TomlValue& source) {
  const auto items = source.list("a list of offsets, as in [[120, 0], [120, -90]]");
  if (items.empty() || items.size() > max_path_stops) {
    source.fail(fmt::format("must have 1 to {} stops, not {}", max_path_stops, items.size()));
  }
  std::vector<Vec2> stops;
  stops.reserve(items.size());
  for (const TomlValue& item : items) stops.push_back(read_point(item));
  return stops;
}

void check_way_of_mover(const TomlTable& table) {
  const TomlValue* const path = table.find("path");
  if (path == nullptr) table.require("travel", "[120, 0]");
  if (path != nullptr && table.find("travel") != nullptr) {
    path->fail("takes the place of travel; give only one of them");
  }
}

Setting read_factor(const Parameter& parameter, const TomlValue& source) {
  if (!std::holds_alternative<double>(parameter.initial)) {
    source.fail("cannot be scaled; give it under set");
  }
  return {&parameter, source.number({0, 100})};
}

// A key may be one in quotes, or a table for its group. The result is in the order of the table.
std::vector<Setting> read_tuning_values(const TomlValue& source) {
  std::vector<Setting> settings;
  for (const TomlValue& member : source.members()) {
    for (const TomlValue& value : member.is_table() ? member.members() : std::vector{member}) {
      const Parameter& parameter =
          parse_key(value.key().substr(source.key().size() + 1), value.place());
      if (!Zone::can_change(parameter)) {
        value.fail("is the same in the whole level, so a zone or a pickup cannot change it");
      }
      if (std::ranges::count(settings, &parameter, &Setting::parameter) > 0) {
        value.fail("is given twice");
      }
      settings.push_back(source.name() == "scale" ? read_factor(parameter, value)
                                                  : read_setting(parameter, value));
    }
  }
  std::ranges::sort(settings, {}, &Setting::parameter);
  return settings;
}

Slope read_slope(const TomlValue& source) {
  const TomlTable table(source);
  table.allow_only(std::to_array<std::string_view>({"polygon", "line"}));
  if (table.members().size() != 1) source.fail("needs exactly one of polygon and line");
  const TomlValue& shape = table.members().front();
  const bool is_line = shape.name() == "line";
  return {read_polygon(shape, is_line ? 2 : 3), is_line};
}

BallBody read_ball_body(const TomlTable& table) {
  BallBody body;
  if (const auto* radius = table.find("radius")) body.radius = radius->number({0.01, 10'000});
  if (const auto* mass = table.find("mass")) body.mass = mass->number({0.000'001, 1'000'000});
  if (const auto* bounce = table.find("bounce")) body.bounce = bounce->number({0, 1});
  if (const auto* gravity = table.find("gravity")) body.gravity = gravity->boolean();
  return body;
}

Range read_speed_range(const TomlValue& source) {
  const Vec2 speeds = source.pair({0, velocity_range.max}, "[slowest, fastest]");
  if (speeds.x > speeds.y) source.fail("must be [slowest, fastest], in that order");
  return {speeds.x, speeds.y};
}

BallGroup read_ball_group(const TomlValue& source) {
  const TomlTable table(source);
  table.allow_only(std::to_array<std::string_view>(
      {"at", "area", "count", "velocity", "speed", "radius", "mass", "bounce", "gravity"}));
  const TomlValue* at = table.find("at");
  const TomlValue* area = table.find("area");
  if ((at == nullptr) == (area == nullptr)) source.fail("needs exactly one of at and area");

  BallGroup group{.body = read_ball_body(table)};
  if (at != nullptr) {
    const Vec2 point = read_point(*at);
    group.area = {point.x, point.y, 0, 0};
  } else {
    group.area = read_rect(*area, {0, extent_range.max});
  }
  if (const auto* count = table.find("count")) group.count = count->whole({0, max_balls});
  if (const auto* velocity = table.find("velocity")) {
    group.velocity = velocity->pair(velocity_range, "[vx, vy]");
  }
  if (const auto* speed = table.find("speed")) group.random_speed = read_speed_range(*speed);
  return group;
}

template <typename Body>
Body read_body(const TomlValue& source, Range allowed = {});

// Those that the table leaves out stay as they are.
template <HasFields Body>
void read_fields(const TomlTable& table, Body& body,
                 std::vector<std::string_view> other_keys = {}) {
  for_each_field(body, [&](const auto& field, const auto&) { other_keys.push_back(field.key); });
  table.allow_only(other_keys);
  for_each_field(body, [&]<typename Type>(const auto& field, Type& value) {
    if (const TomlValue* given = table.find(field.key)) {
      value = read_body<Type>(*given, field.allowed);
    }
  });
}

template <HasFields Body>
Body read_whole_table(const TomlValue& source) {
  const TomlTable table(source);
  Body body;
  read_fields(table, body);
  if (std::is_same_v<Body, Mover>) check_way_of_mover(table);
  for_each_field(body, [&](const auto& field, const auto&) {
    if (!field.example.empty()) table.require(field.key, field.example);
  });
  return body;
}

// A thing, or one of its fields.
template <typename Body>
Body read_body(const TomlValue& source, Range allowed) {
  if constexpr (std::is_same_v<Body, double> || std::is_same_v<Body, std::optional<double>>) {
    return source.number(allowed);
  }
  if constexpr (std::is_same_v<Body, bool>) return source.boolean();
  if constexpr (std::is_same_v<Body, std::string>) return source.text();
  if constexpr (std::is_same_v<Body, Vec2>) {
    return source.pair(allowed == Range{} ? coordinate_range : allowed, "[x, y]");
  }
  if constexpr (std::is_same_v<Body, Rect>) return read_rect(source);
  if constexpr (std::is_same_v<Body, PitShape>) return read_pit(source);
  if constexpr (std::is_enum_v<Body>) return static_cast<Body>(source.one_of(words_of(Body())));
  if constexpr (std::is_same_v<Body, std::vector<Vec2>>) return read_path(source);
  if constexpr (std::is_same_v<Body, std::vector<Setting>>) return read_tuning_values(source);
  if constexpr (std::is_same_v<Body, Slope>) return read_slope(source);
  if constexpr (std::is_same_v<Body, BallGroup>) return read_ball_group(source);
  if constexpr (HasFields<Body>) return read_whole_table<Body>(source);
}

template <typename Body>
void read_list(const TomlValue& source, std::vector<Body>& list, std::size_t room) {
  std::string shape = fmt::format("tables, each headed [[{}]]", source.name());
  if (std::is_same_v<Body, Rect>) shape = "a list of [x, y, width, height]";
  if (std::is_same_v<Body, Vec2>) shape = "a list of [x, y]";
  const std::vector<TomlValue> items = source.list(shape);
  if (items.size() > room) {
    source.fail(fmt::format("over the limit of {} things in a level", max_boxes));
  }
  list.reserve(items.size());
  for (const TomlValue& item : items) list.push_back(read_body<Body>(item));
}

void read_things(const TomlTable& root, Level& level) {
  std::size_t room = max_boxes;
  for (const ThingKind kind : values_of<ThingKind>) {
    const TomlValue* source = root.find(info_of(kind).key);
    if (source == nullptr) continue;
    std::visit(Overloaded{[](Vec2 Level::*) {},  // The spawn is read with the size.
                          [&](std::optional<Rect> Level::*one) { level.*one = read_rect(*source); },
                          [&](auto list) {
                            read_list(*source, level.*list, room);
                            room -= (level.*list).size();
                          }},
               info_of(kind).member);
  }
}

void read_header(const TomlTable& root, Level& level) {
  if (const auto* name = root.find("name")) level.name = name->text();
  if (const auto* description = root.find("description")) level.description = description->text();
  if (const auto* tuning = root.find("tuning")) level.tuning = read_file_ref(*tuning);
  if (const auto* next = root.find("next")) level.next = read_file_ref(*next);
  if (const auto* doubts = root.find("doubts")) {
    for (const TomlValue& doubt : doubts->list("a list, as in [\"no_spawn\"]")) {
      level.doubts.push_back(static_cast<Doubt>(doubt.one_of(doubt_names)));
    }
  }
  for (const TomlValue& flag : root.list("goal_needs", R"(a list of flags, as in ["red"])")) {
    level.goal_needs.push_back(flag.text());
  }
  if (const auto* view = root.find("view")) {
    level.view = static_cast<View>(view->one_of(view_names));
  }
  if (const auto* scenery = root.find("scenery")) {
    level.scenery = static_cast<Scenery>(scenery->one_of(scenery_names));
  }
  if (const auto* tile = root.find("tile")) level.tile = tile->number(tile_range);
  level.size =
      root.require("size", "[720, 400]").pair({1, coordinate_range.max}, "[width, height]");

  const TomlValue& spawn = root.require("spawn", "[73, 364]");
  level.spawn = read_point(spawn);
  Box open_space = level.bounds();
  if (level.view == View::side) open_space.top = coordinate_range.min;
  if (!open_space.contains(level.spawn)) {
    spawn.fail(fmt::format("lies outside the level, whose size is [{}, {}]",
                           exact_text(level.size.x), exact_text(level.size.y)));
  }
}

void check_ball_count(const TomlTable& root, const Level& level) {
  std::int64_t count = 0;
  for (const BallGroup& group : level.balls) count += group.count;
  if (count > max_balls) {
    root.find("balls")->fail(fmt::format("{} balls are over the limit of {}", count, max_balls));
  }
}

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

template <typename Enum>
std::string word_literal(Enum value, Names names) {
  return toml_string(names[static_cast<std::size_t>(value)]);
}

template <typename Enum>
requires std::is_enum_v<Enum> std::string literal(Enum value) {
  return word_literal(value, words_of(value));
}

std::string literal(const std::optional<double>& number) {
  return literal(number.value());
}

std::string literal(const std::vector<std::string>& texts) {
  return fmt::format("[{}]", fmt::join(texts_of(texts, toml_string), ", "));
}

std::string literal(const std::vector<Setting>& settings) {
  const auto entry = [](const Setting& setting) {
    return fmt::format("\"{}\" = {}", setting.parameter->key, value_text(setting));
  };
  return fmt::format("{{ {} }}", fmt::join(texts_of(settings, entry), ", "));
}

std::string literal(const std::vector<Doubt>& doubts) {
  const auto name = [](Doubt doubt) { return word_literal(doubt, doubt_names); };
  return fmt::format("[{}]", fmt::join(texts_of(doubts, name), ", "));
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
    if (is_needed) pairs.push_back(pair(field.key, value));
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

Level read_level(std::string text, const std::string& source) {
  const Place origin{source};
  const toml::table document = parse_toml(std::move(text), origin);
  const TomlTable root(TomlValue(document, origin, ""));
  root.check_format(level_format);
  for (const ParameterGroup& group : parameter_groups()) {
    const TomlValue* table = root.find(group.name);
    if (table != nullptr && root.find("size") == nullptr) {
      table->fail("this is a tuning file, where a level was expected; give it with --tuning");
    }
  }
  root.allow_only(level_keys());

  Level level;
  read_header(root, level);
  read_things(root, level);
  check_ball_count(root, level);
  return level;
}

void change_keys(Thing& thing, const TomlTable& table, std::vector<std::string_view> other_keys) {
  std::visit(
      [&]<typename Body>(Body& body) {
        if constexpr (HasFields<Body>) {
          read_fields(table, body, other_keys);
        } else {
          other_keys.emplace_back("box");
          table.allow_only(other_keys);
          if (const TomlValue* box = table.find("box"); box && std::is_same_v<Body, Rect>) {
            thing.set_footprint(read_rect(*box));
          }
        }
      },
      thing.body);
}

BallGroup parse_ball_group(std::string_view text, const Place& place) {
  const toml::table table = parse_toml("balls = " + std::string(text), place);
  return read_ball_group(TomlValue(*table.get("balls"), place, place.key));
}

bool looks_like_level(std::string text, const std::string& source) {
  const Place origin{source};
  const toml::table document = parse_toml(std::move(text), origin);
  const TomlTable root(TomlValue(document, origin, ""));
  return root.find("size") != nullptr || root.find("spawn") != nullptr ||
         root.find("solids") != nullptr;
}

std::string write_level(const Level& level) {
  Pairs pairs{fmt::format("format = {}", level_format)};
  add_unless_usual(pairs, "name", level.name);
  add_unless_usual(pairs, "description", level.description);
  pairs.push_back("view = " + word_literal(level.view, view_names));
  pairs.insert(pairs.end(),
               {pair("size", level.size), pair("tile", level.tile), pair("spawn", level.spawn)});
  if (level.scenery != Scenery::lab) {
    pairs.push_back("scenery = " + word_literal(level.scenery, scenery_names));
  }
  add_unless_usual(pairs, "tuning", level.tuning.name);
  add_unless_usual(pairs, "next", level.next.name);
  add_unless_usual(pairs, "doubts", level.doubts);
  add_unless_usual(pairs, "goal_needs", level.goal_needs);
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

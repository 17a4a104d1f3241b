#include "files/formats/level_file.h"

#include <fmt/format.h>

#include <algorithm>

#include "files/text/input_limits.h"
#include "files/text/numbers.h"
#include "files/toml/reader.h"

namespace jumplab {
namespace {

constexpr auto level_keys = std::to_array<std::string_view>(
    {"format",      "name", "description", "view",     "size",     "tile",    "spawn",
     "tuning",      "next", "solids",      "one_ways", "movers",   "hazards", "coins",
     "checkpoints", "goal", "pits",        "signs",    "stations", "balls",   "scenery"});

Vec2 read_pair(const TomlValue& source, Range allowed, std::string_view shape) {
  const auto items = source.tuple(2, shape);
  return {items[0].number(allowed), items[1].number(allowed)};
}

Vec2 read_point(const TomlValue& source) {
  return read_pair(source, coordinate_range, "[x, y]");
}

Rect read_rect_sized(const TomlValue& source, Range extent) {
  const auto items = source.tuple(4, "[x, y, width, height]");
  const Rect rect{items[0].number(coordinate_range), items[1].number(coordinate_range),
                  items[2].number(extent), items[3].number(extent)};
  if (std::max(rect.box().right, rect.box().bottom) > coordinate_range.max) {
    source.fail("reaches out of range; coordinates must be from " + range_text(coordinate_range));
  }
  return rect;
}

Rect read_rect(const TomlValue& source) {
  return read_rect_sized(source, extent_range);
}

FileRef read_file_ref(const TomlValue& source) {
  return {source.text(), source.place().line};
}

Circle read_circle(const TomlValue& source) {
  const auto items = source.tuple(3, "[x, y, radius]");
  return {{items[0].number(coordinate_range), items[1].number(coordinate_range)},
          items[2].number({extent_range.min, coordinate_range.max})};
}

Polygon read_polygon(const TomlValue& source) {
  const auto items = source.list("a list of corners, as in [[0, 0], [64, 0], [32, 48]]");
  if (items.size() < 3 || items.size() > max_polygon_corners) {
    source.fail(
        fmt::format("must have 3 to {} corners, not {}", max_polygon_corners, items.size()));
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

Sign read_sign(const TomlValue& source) {
  const TomlTable table(source);
  table.allow_only(std::to_array<std::string_view>({"at", "text"}));
  return {read_point(table.require("at", "[150, 320]")),
          table.require("text", "\"Hold jump to go higher\"").text()};
}

Station read_station(const TomlValue& source) {
  const TomlTable table(source);
  table.allow_only(std::to_array<std::string_view>({"name", "at"}));
  return {table.require("name", "\"Stairs\"").text(),
          read_point(table.require("at", "[150, 364]"))};
}

Mover read_mover(const TomlValue& source) {
  const TomlTable table(source);
  table.allow_only(
      std::to_array<std::string_view>({"box", "travel", "period", "phase", "one_way"}));
  Mover mover{read_rect(table.require("box", "[200, 120, 80, 12]")),
              read_point(table.require("travel", "[120, 0]")),
              table.require("period", "4").number({0.01, 1'000'000})};
  if (const auto* phase = table.find("phase")) mover.phase = phase->number({-1'000'000, 1'000'000});
  if (const auto* one_way = table.find("one_way")) mover.one_way = one_way->boolean();
  return mover;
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
  const Vec2 speeds = read_pair(source, {0, velocity_range.max}, "[slowest, fastest]");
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
    group.area = read_rect_sized(*area, {0, extent_range.max});
  }
  if (const auto* count = table.find("count")) group.count = count->whole({0, max_balls});
  if (const auto* velocity = table.find("velocity")) {
    group.velocity = read_pair(*velocity, velocity_range, "[vx, vy]");
  }
  if (const auto* speed = table.find("speed")) group.random_speed = read_speed_range(*speed);
  return group;
}

// Reads a level's lists, and counts their items against the one limit that they share.
class ListReader {
 public:
  explicit ListReader(const TomlTable& root) : root_(&root) {}

  template <typename Thing>
  std::vector<Thing> read(std::string_view key, std::string_view shape,
                          Thing (*read_item)(const TomlValue&)) {
    const std::vector<TomlValue> items = root_->list(key, shape);
    count_ += items.size();
    if (count_ > max_boxes) {
      root_->find(key)->fail(fmt::format("over the limit of {} things in a level", max_boxes));
    }
    std::vector<Thing> things;
    things.reserve(items.size());
    for (const TomlValue& item : items) things.push_back(read_item(item));
    return things;
  }

  std::vector<Rect> rects(std::string_view key) {
    return read(key, "a list of [x, y, width, height]", read_rect);
  }

  std::vector<Vec2> points(std::string_view key) {
    return read(key, "a list of [x, y]", read_point);
  }

  template <typename Thing>
  std::vector<Thing> tables(std::string_view key, Thing (*read_item)(const TomlValue&)) {
    return read(key, fmt::format("tables, each headed [[{}]]", key), read_item);
  }

 private:
  const TomlTable* root_;
  std::size_t count_ = 0;
};

void read_header(const TomlTable& root, Level& level) {
  if (const auto* name = root.find("name")) level.name = name->text();
  if (const auto* description = root.find("description")) level.description = description->text();
  if (const auto* tuning = root.find("tuning")) level.tuning = read_file_ref(*tuning);
  if (const auto* next = root.find("next")) level.next = read_file_ref(*next);
  if (const auto* view = root.find("view")) {
    level.view = static_cast<View>(view->one_of(view_names));
  }
  if (const auto* scenery = root.find("scenery")) {
    level.scenery = static_cast<Scenery>(scenery->one_of(scenery_names));
  }
  if (const auto* tile = root.find("tile")) level.tile = tile->number(tile_range);
  level.size =
      read_pair(root.require("size", "[720, 400]"), {1, coordinate_range.max}, "[width, height]");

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
  root.allow_only(level_keys);

  Level level;
  read_header(root, level);
  ListReader lists(root);
  level.solids = lists.rects("solids");
  level.one_ways = lists.rects("one_ways");
  level.movers = lists.tables("movers", read_mover);
  level.hazards = lists.rects("hazards");
  level.coins = lists.points("coins");
  level.checkpoints = lists.points("checkpoints");
  if (const auto* goal = root.find("goal")) level.goal = read_rect(*goal);
  level.stations = lists.tables("stations", read_station);
  level.pits = lists.tables("pits", read_pit);
  level.signs = lists.tables("signs", read_sign);
  level.balls = lists.tables("balls", read_ball_group);
  check_ball_count(root, level);
  return level;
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

}  // namespace jumplab

#include "session/editor/tools.h"

#include <fmt/format.h>

#include <string>

#include "files/formats/level_file.h"
#include "files/text/input_limits.h"
#include "physics/base/overloaded.h"

namespace jumplab {
namespace {

// A click gives the tile under it, and a drag along a line one step's thickness.
Rect drawn_rect(Vec2 from, Vec2 to, const Grid& grid, double tile) {
  if (grid.nearest(from) == grid.nearest(to)) {
    const Vec2 corner = (grid.step > 0 ? Grid{tile} : grid).nearest(from - Vec2{tile, tile} / 2);
    return {corner.x, corner.y, tile, tile};
  }
  const Box box = Box::between(grid.nearest(from), grid.nearest(to));
  return {box.left, box.top, box.width() > 0 ? box.width() : grid.least(),
          box.height() > 0 ? box.height() : grid.least()};
}

Footprint outline_in(const Rect& rect, Tool::Outline outline) {
  const Box box = rect.box();
  const Vec2 centre = box.centre();
  if (outline == Tool::Outline::usual) return rect;
  if (outline == Tool::Outline::round) return Circle{centre, std::max(rect.width, rect.height) / 2};
  return Polygon{
      {{centre.x, box.top}, {box.right, centre.y}, {centre.x, box.bottom}, {box.left, centre.y}}};
}

BallGroup drawn_balls(const Rect& area, std::optional<Vec2> clicked, const Level& level) {
  constexpr int several = 5;
  const double scale = level.tile / default_tile;
  return {.area = clicked ? Rect{clicked->x, clicked->y, 0, 0} : area,
          .count = clicked ? 1 : several,
          .random_speed = Range{120 * scale, 220 * scale},
          .body = {.radius = 10 * scale}};
}

}  // namespace

const std::vector<ToolInfo>& tools() {
  static const std::vector<ToolInfo> all = [] {
    std::vector<ToolInfo> list{
        {{},
         "Select",
         "Click or drag a box to select; Shift adds. Drag to move, or a grip to resize."}};
    for (const ThingKind kind : values_of<ThingKind>) {
      list.push_back({{kind}, info_of(kind).name, info_of(kind).help});
      if (kind != ThingKind::pit) continue;
      list.push_back({{kind, Tool::Outline::round}, "Round pit", "Drag the box around it."});
      list.push_back(
          {{kind, Tool::Outline::polygon},
           "Polygon pit",
           "Drag a box, then its corners. A + adds one; dropping one on the next removes it."});
    }
    return list;
  }();
  return all;
}

Thing drawn_thing(Tool tool, Vec2 from, Vec2 to, const Grid& grid, const Level& level) {
  const ThingKind kind = tool.draws.value();
  const bool is_click = grid.nearest(from) == grid.nearest(to);
  const Vec2 point = grid.nearest(to);
  Rect rect = drawn_rect(from, to, grid, level.tile);
  const bool is_platform = info_of(kind).placing == ThingInfo::Placing::platform;
  if (is_platform && is_click && level.view == View::side) rect.height = level.tile / 4;

  Thing thing = Thing::at(kind, info_of(kind).is_point() ? point : outline_in(rect, tool.outline));
  std::visit(Overloaded{[&](Mover& mover) {
                          mover.travel = {rect.width + 2 * level.tile, 0};
                        },
                        [](Sign& sign) { sign.text = "A sign"; },
                        [&](Station& station) {
                          station.name = "Station " + std::to_string(level.stations.size() + 1);
                        },
                        [&](BallGroup& group) {
                          group = drawn_balls(rect, is_click ? std::optional(point) : std::nullopt,
                                              level);
                        },
                        [](auto&) {}},
             thing.body);
  return thing;
}

// It asks the reader itself, so that the limits stand in one place.
void check_storable(const Level& level, const std::vector<ThingId>& changed) {
  Level sample{.view = level.view,
               .size = level.size,
               .tile = level.tile,
               .spawn = level.spawn,
               .balls = level.balls};
  for (const ThingId id : changed) {
    if (id.kind != ThingKind::balls) add_thing(thing_at(id, level), sample);
  }
  try {
    read_level(write_level(sample), "");
  } catch (const InputError& error) {
    const std::string_view message = error.what();  // Its line is in a file that nobody has seen.
    throw InputError({}, message.substr(message.starts_with(':') ? message.find(' ') + 1 : 0));
  }
  if (count_things(level) > max_boxes) {
    throw InputError({}, fmt::format("a level can have at most {} things", max_boxes));
  }
}

Level empty_room() {
  return {.size = {960, 576}, .spawn = {96, 512}, .solids = {{0, 512, 960, 64}}};
}

}  // namespace jumplab

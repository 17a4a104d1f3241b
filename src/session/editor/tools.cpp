#include "session/editor/tools.h"

#include <string>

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

Polygon diamond_in(const Box& box) {
  const Vec2 centre = box.centre();
  return {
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

Thing drawn_thing(Tool tool, Vec2 from, Vec2 to, const Grid& grid, const Level& level) {
  const double tile = level.tile;
  const bool is_click = grid.nearest(from) == grid.nearest(to);
  const Vec2 point = grid.nearest(to);
  Rect rect = drawn_rect(from, to, grid, tile);
  const bool is_thin = tool == Tool::one_way || tool == Tool::mover;
  if (is_thin && is_click && level.view == View::side) rect.height = tile / 4;

  switch (tool) {
    case Tool::one_way: return {ThingKind::one_way, rect};
    case Tool::mover: return {ThingKind::mover, Mover{rect, {rect.width + 2 * tile, 0}}};
    case Tool::hazard: return {ThingKind::hazard, rect};
    case Tool::pit: return {ThingKind::pit, rect};
    case Tool::round_pit:
      return {ThingKind::pit, Circle{rect.box().centre(), std::max(rect.width, rect.height) / 2}};
    case Tool::polygon_pit: return {ThingKind::pit, diamond_in(rect.box())};
    case Tool::coin: return {ThingKind::coin, point};
    case Tool::checkpoint: return {ThingKind::checkpoint, point};
    case Tool::sign: return {ThingKind::sign, Sign{point, "A sign"}};
    case Tool::balls:
      return {ThingKind::balls,
              drawn_balls(rect, is_click ? std::optional(point) : std::nullopt, level)};
    case Tool::station:
      return {ThingKind::station,
              Station{"Station " + std::to_string(level.stations.size() + 1), point}};
    case Tool::spawn: return {ThingKind::spawn, point};
    case Tool::goal: return {ThingKind::goal, rect};
    default: return {ThingKind::solid, rect};
  }
}

}  // namespace jumplab

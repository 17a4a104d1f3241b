#include "support/any_level.h"

#include <cmath>

#include "files/formats/level_file.h"
#include "support/draw.h"

namespace jumplab {
namespace {

using draw::between;
using draw::chance;
using draw::list;
using draw::maybe;

template <typename Item, typename More>
void append(std::vector<Item>& items, const std::vector<More>& more) {
  items.insert(items.end(), more.begin(), more.end());
}

// Up to `most` either way.
Vec2 any_offset(double most) {
  return {between(-most, most), between(-most, most)};
}

// Half of them lie on a grid, so that edges often coincide.
Rect any_rect_in(Vec2 size) {
  const Rect rect{between(-0.1 * size.x, size.x), between(-0.1 * size.y, size.y),
                  between(0.5, size.x / 3), between(0.5, size.y / 5)};
  if (!chance(0.5)) return rect;
  const auto snapped = [](double value) { return 16 * std::ceil(value / 16); };
  return {snapped(rect.x), snapped(rect.y), snapped(rect.width), snapped(rect.height)};
}

PitShape any_pit_in(Vec2 size) {
  if (!chance(0.6)) return any_rect_in(size);
  if (!chance(0.5)) return Circle{any_point_in(size), between(2, 60)};
  const Vec2 origin = any_point_in(size);
  constexpr Vec2 extent{120, 120};
  Polygon polygon{{any_point_in(extent), any_point_in(extent), any_point_in(extent)}};
  append(polygon.corners, list(4, any_point_in, extent));
  for (Vec2& corner : polygon.corners) corner += origin;
  return polygon;
}

Mover any_mover_in(Vec2 size) {
  return {any_rect_in(size), any_offset(200), between(0.3, 6), between(0, 1), chance(0.4)};
}

BallGroup any_balls_in(Vec2 size) {
  return {.area = any_rect_in(size),
          .count = 1 + draw::below(3),
          .velocity = any_offset(300),
          .random_speed = Range{0, chance(0.2) ? 9000.0 : 200.0},
          .body = {between(1, 24), between(0.1, 10), {}, !chance(0.2)}};
}

Level make_level() {
  const View view = chance(0.4) ? View::top : View::side;
  const Vec2 size{between(300, 900), between(300, 700)};
  Level level{.view = view, .size = size};
  level.tile = maybe(0.3, between, 8.0, 48.0).value_or(default_tile);
  level.spawn = any_point_in(size);
  if (chance(0.8)) level.solids.push_back({0, size.y - 20.3, size.x, 20.3});
  append(level.solids, list(15, any_rect_in, size));
  level.one_ways = list(4, any_rect_in, size);
  level.movers = list(chance(0.5) ? 5 : 0, any_mover_in, size);
  if (const auto hazard = maybe(0.3, any_rect_in, size)) level.hazards = {*hazard};
  level.goal = maybe(0.3, any_rect_in, size);
  level.coins = list(2, any_point_in, size);
  level.checkpoints = list(2, any_point_in, size);
  level.pits = list(3, any_pit_in, size);
  level.balls = list(3, any_balls_in, size);
  return level;
}

// Within a room of `size`, and clear of its ceiling.
Rect any_block(Vec2 size, Vec2 least, Vec2 most) {
  return {between(0, size.x - 40), between(40, size.y - 40), between(least.x, most.x),
          between(least.y, most.y)};
}

Vec2 any_spot(Vec2 size) {
  return {between(0, size.x - 40), between(40, size.y - 40)};
}

Rect any_ledge_or_wall(Vec2 size) {
  return any_block(size, {16, 12}, {160, chance(0.3) ? 200.0 : 30.0});
}

Mover any_lift(Vec2 size, double thickest) {
  return {any_block(size, {40, 12}, {100, thickest}), any_offset(200), between(2, 6), between(0, 1),
          chance(0.5)};
}

Rect any_trench(Vec2 size) {
  return chance(0.5) ? any_block(size, {30, 150}, {100, 600})
                     : any_block(size, {150, 30}, {900, 100});
}

Rect any_sinkhole(double floor) {
  return {between(120, 400), floor, between(30, 120), 32};
}

// Four at least, until it shrinks.
std::vector<Rect> several(int most, Rect (*generator)(Vec2), Vec2 size) {
  std::vector<Rect> rects = list(most - 4, generator, size);
  for (int count = 0; count < 4; ++count) {
    if (const auto rect = maybe(1, generator, size)) rects.push_back(*rect);
  }
  return rects;
}

Level make_small_course() {
  const bool top = chance(0.2);
  const Vec2 size{between(500, 900), between(400, 600)};
  const double floor = size.y - 32;
  Level level{.view = top ? View::top : View::side, .size = size};
  level.spawn = {48, floor - (top ? 24 : 0)};
  level.solids = {{0, floor, chance(0.4) ? 160 : size.x, 32}};
  append(level.solids, several(12, any_ledge_or_wall, size));
  level.one_ways = list(3, any_block, size, Vec2{32, 8}, Vec2{120, top ? 60.0 : 8.0});
  level.movers = list(chance(0.5) ? 2 : 0, any_lift, size, top ? 80.0 : 20.0);
  level.hazards = list(2, any_block, size, Vec2{16, 8}, Vec2{64, 24});
  if (top) {
    append(level.pits, several(11, any_trench, size));
  } else if (const auto sinkhole = maybe(0.3, any_sinkhole, floor)) {
    level.pits = {*sinkhole};
  }
  level.coins = list(3, any_spot, size);
  if (const auto checkpoint = maybe(0.2, any_spot, size)) level.checkpoints = {*checkpoint};
  level.goal = maybe(0.7, any_block, size, Vec2{20, 20}, Vec2{40, 60});
  return level;
}

}  // namespace

Level any_level() {
  return draw::shown("level", write_level, make_level);
}

Level any_small_course() {
  return draw::shown("level", write_level, make_small_course);
}

Vec2 any_point_in(Vec2 size) {
  return {between(0, size.x), between(0, size.y)};
}

}  // namespace jumplab

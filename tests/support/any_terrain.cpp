#include "support/any_terrain.h"

#include "files/formats/level_file.h"
#include "physics/level/things.h"
#include "support/any_level.h"
#include "support/any_tuning.h"
#include "support/draw.h"
#include "support/rig.h"

namespace jumplab {
namespace {

using draw::between;
using draw::chance;
using draw::list;

// Half of them lie on a grid, so that edges often meet.
Vec2 snapped_if(bool snap, Vec2 point) {
  return snap ? Vec2{std::round(point.x / 16), std::round(point.y / 16)} * 16 : point;
}

Rect any_box(Vec2 size, Vec2 most) {
  const Vec2 corner = snapped_if(chance(0.5), any_point_in(size));
  return {corner.x, corner.y, between(8, most.x), between(8, most.y)};
}

// Its corners go round a centre, so it is simple, and often concave.
Slope any_polygon(Vec2 size) {
  const Vec2 centre = any_point_in(size);
  const bool snap = chance(0.5);
  const int count = 3 + draw::below(6);
  const double winding = chance(0.5) ? 1 : -1;
  const double flatness = between(0.2, 1);
  Slope slope;
  for (int corner = 0; corner < count; ++corner) {
    const double turns = winding * (corner + between(0, 0.8)) / count;
    slope.outline.corners.push_back(snapped_if(
        snap,
        centre + Vec2{cos_of_turns(turns), flatness * sin_of_turns(turns)} * between(20, 170)));
  }
  return slope;
}

Slope any_line(Vec2 size) {
  const bool snap = chance(0.5);
  Slope slope{{{snapped_if(snap, any_point_in(size))}}, true};
  for (int count = 1 + draw::below(3); count > 0; --count) {
    slope.outline.corners.push_back(
        snapped_if(snap, slope.outline.corners.back() + Vec2{between(16, 120), between(-80, 80)}));
  }
  return slope;
}

Spring any_spring(Vec2 size) {
  return {any_box(size, {48, 24}), {chance(0.5) ? between(-900, 900) : 0, between(-1200, 300)}};
}

Zone any_zone(Vec2 size) {
  Zone zone =
      ready_zone(static_cast<ReadyMade>(draw::below(6)), any_box(size, {200, 200}), default_tile);
  if (chance(0.3)) zone.flow = {between(-300, 300), between(-300, 300)};
  return zone;
}

Mover any_mover(Vec2 size) {
  const auto any_stop = [] { return Vec2{between(-150, 150), between(-150, 150)}; };
  return {.rect = any_box(size, {100, 40}),
          .period = between(1, 6),
          .one_way = chance(0.4),
          .path = {any_stop(), any_stop()},
          .ease = chance(0.5) ? Ease::linear : Ease::sine,
          .loop = chance(0.5)};
}

Level make_terrain() {
  const Vec2 size{between(400, 700), between(300, 500)};
  Level level{
      .view = chance(0.25) ? View::top : View::side, .size = size, .spawn = any_point_in(size)};
  level.solids = list(4, any_box, size, Vec2{150, 80});
  level.solids.push_back({0, size.y - 20, size.x, 20});
  level.one_ways = list(2, any_box, size, Vec2{120, 9});
  level.movers = list(chance(0.3) ? 2 : 0, any_mover, size);
  level.slopes = list(7, any_polygon, size);
  for (Slope& line : list(3, any_line, size)) level.slopes.push_back(std::move(line));
  level.ladders = list(3, any_box, size, Vec2{48, 250});
  level.springs = list(2, any_spring, size);
  level.zones = list(3, any_zone, size);
  if (chance(0.5)) {
    level.balls = {{.area = any_box(size, {200, 100}),
                    .count = 2,
                    .velocity = {between(-900, 900), between(-900, 900)},
                    .body = {between(2, 16)}}};
  }
  return level;
}

std::string any_flag() {
  return std::array{"", "red", "blue"}.at(static_cast<std::size_t>(draw::below(3)));
}

Block any_changing_block(Vec2 size) {
  Block block{any_box(size, {150, 150}), static_cast<BlockKind>(chance(0.6) ? 0 : draw::below(3)),
              any_flag()};
  if (chance(0.3)) block.after = any_flag();
  if (chance(0.4)) block.crumble = between(0, 0.6);
  block.breaks = static_cast<Breaking>(draw::below(3));
  if (chance(0.6)) block.returns = between(0.05, 1);
  if (chance(0.4)) block.period = between(0.1, 2);
  return block;
}

Pickup any_pickup(Vec2 size) {
  constexpr auto moves =
      std::to_array<std::string_view>({"crouch.height", "glide.fall_speed", "wall.climb_speed",
                                       "run.drag", "jump.air_jumps", "dash.enabled"});
  Pickup pickup{any_box(size, {120, 120}), any_flag(), {}, chance(0.3), between(0, 1)};
  const Parameter* const parameter =
      find_parameter(moves.at(static_cast<std::size_t>(draw::below(std::ssize(moves)))));
  if (chance(0.5)) pickup.set = {{parameter, any_value(parameter)}};
  return pickup;
}

Level make_terrain_with_state() {
  Level level = make_terrain();
  level.blocks = list(8, any_changing_block, level.size);
  level.pickups = list(4, any_pickup, level.size);
  for (Mover& enemy : list(3, any_mover, level.size)) {
    enemy.hurts = chance(0.8);
    enemy.bounce = chance(0.7) ? between(0, 900) : 0;
    level.movers.push_back(std::move(enemy));
  }
  return level;
}

}  // namespace

Level any_terrain_with_state() {
  return draw::shown("level", write_level, make_terrain_with_state);
}

Level any_terrain() {
  return draw::shown("level", write_level, make_terrain);
}

}  // namespace jumplab

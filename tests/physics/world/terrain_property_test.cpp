#include <gtest/gtest.h>

#include "files/formats/level_file.h"
#include "support/any_play.h"
#include "support/any_terrain.h"
#include "support/any_tuning.h"
#include "support/for_all.h"
#include "support/rig.h"

namespace jumplab {
namespace {

constexpr double tolerance = 1e-5;

// The geometry here shares no code with the physics.
double side_of(Vec2 a, Vec2 b, Vec2 point) {
  return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

bool segments_cross(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
  return side_of(a, b, c) * side_of(a, b, d) < 0 && side_of(c, d, a) * side_of(c, d, b) < 0;
}

int crossings(const Slope& slope, Vec2 from, Vec2 to) {
  int count = 0;
  for (std::size_t edge = 0; !slope.one_way && edge < slope.edge_count(); ++edge) {
    count += segments_cross(slope.edge(edge).first, slope.edge(edge).second, from, to) ? 1 : 0;
  }
  return count;
}

bool is_inside(const Slope& slope, Vec2 point) {
  return crossings(slope, point, {-70'001.3, -90'007.7}) % 2 == 1;
}

bool overlaps(const Slope& slope, const Box& whole) {
  const Box box = whole.grown(-tolerance);
  const std::array<Vec2, 4> corners{
      {box.top_left(), {box.right, box.top}, box.bottom_right(), {box.left, box.bottom}}};
  for (std::size_t side = 0; side < 4; ++side) {
    if (crossings(slope, corners.at(side), corners.at((side + 1) % 4)) > 0) return true;
  }
  return is_inside(slope, box.centre()) ||
         (!slope.one_way && box.contains(slope.outline.corners.front()));
}

Tuning make_tuning() {
  Tuning tuning =
      preset(std::array{"default", "metroidvania", "all-moves", "sonic1", "adventure", "godot"}.at(
          static_cast<std::size_t>(draw::below(6))));
  tuning.world.tick_rate = std::array{60, 30, 240}.at(static_cast<std::size_t>(draw::below(3)));
  if (draw::chance(0.5)) tuning.world.integrator = Integrator::euler;
  if (draw::chance(0.3)) tuning.run.speed = tuning.walk.speed = draw::between(50, 1500);
  if (draw::chance(0.3)) tuning.slope.max_angle = draw::between(0, 85);
  tuning.ball.collide = draw::chance(0.3);
  return tuning;
}

Tuning any_playable_tuning() {
  return draw::shown("tuning", changes_from_default, make_tuning);
}

TEST(AnyTerrain, IsSavedWhole) {
  for_all(200, [] {
    const Level level = any_terrain();
    ASSERT_TRUE(read_level(write_level(level), "saved") == level);
  });
}

TEST(AnyTerrain, HasNothingEndInsideOrPassThroughASolid) {
  Events seen;
  for_all(1500, [&] {
    const Level level = any_terrain();
    Simulation simulation = Rig(level, any_playable_tuning()).simulation();
    for (const PlayedTick& tick : any_play(300)) {
      const int teleports = simulation.world().teleports;
      const bool was_alive = simulation.player().alive();
      simulation.step(tick.input);
      seen.add(simulation.report().player.events);
      const Box box = simulation.player().box(simulation.stage());
      SCOPED_TRACE(simulation.world().tick);
      for (const Rect& solid : level.solids) ASSERT_FALSE(box.meets(solid.box().grown(-tolerance)));
      for (const Slope& slope : level.slopes) {
        ASSERT_FALSE(overlaps(slope, box));
        for (const Sweep& sweep : simulation.report().player.sweeps()) {
          ASSERT_EQ(crossings(slope, sweep.before.centre(), sweep.after.centre()), 0);
        }
        for (const Ball& ball : simulation.balls()) ASSERT_FALSE(is_inside(slope, ball.position));
      }
      // Being put right on the next tick would hide a fault.
      const bool respawned = simulation.report().player.events.has(Event::respawn);
      ASSERT_TRUE(respawned || !was_alive || simulation.world().teleports == teleports);
    }
  });
  for (const Event event : {Event::spring, Event::climb, Event::ledge_grab, Event::wall_cling,
                            Event::side_nudge, Event::corner_slide, Event::drop}) {
    EXPECT_TRUE(seen.has(event)) << name_of(event);
  }
}

Level only_slopes(Level level) {
  level.movers.clear();
  level.springs.clear();
  level.zones.clear();
  level.ladders.clear();
  level.balls.clear();
  return level;
}

TEST(AnyTerrain, GivesNoSpeedFromNowhere) {
  for_all(1000, [] {
    const Level level = only_slopes(any_terrain());
    Tuning tuning = any_playable_tuning();
    tuning.slope.pull = tuning.jump.corner_nudge = tuning.jump.side_nudge = 0;
    tuning.dash.enabled = tuning.wall.jump = false;
    Simulation simulation = Rig(level, tuning).simulation();
    const bool side = level.view == View::side;
    const double top_speed = side ? tuning.run.speed : tuning.walk.speed;
    for (const PlayedTick& tick : any_play(300)) {
      const Player before = simulation.player();
      simulation.step(tick.input);
      const Player& player = simulation.player();
      const double dt = simulation.stage().dt;
      const double fall = side ? std::max(std::abs(before.velocity.y), tuning.jump.speed) +
                                     3.2 * tuning.jump.gravity * dt
                               : 0;
      // Glancing off a steep face turns up to half of a fall aside, and a corner slide adds a
      // stride.
      const double most = ((side ? 1 : 2) * top_speed + fall / 2) * dt;
      ASSERT_LE(std::abs(player.velocity.x), top_speed + tolerance) << simulation.world().tick;
      ASSERT_LE(std::abs(player.position.x - before.position.x), most + tolerance)
          << simulation.world().tick;
      // A jump off a ramp gains up to the speed of the run.
      ASSERT_GE(player.velocity.y,
                -(side ? std::max(tuning.jump.speed, 500.0) : 0) - top_speed - tolerance)
          << simulation.world().tick;
    }
  });
}

TEST(AnyTerrain, NeverHoldsAPlayerInTheAir) {
  for_all(1000, [] {
    Level level = only_slopes(any_terrain());
    level.view = View::side;
    Simulation simulation = Rig(level, any_playable_tuning()).simulation();
    for (const PlayedTick& tick : any_play(150)) simulation.step(tick.input);
    for (Ticks tick = 0; tick < simulation.stage().ticks(4); ++tick) simulation.step({{0, 1}});

    const Vec2 before = simulation.player().position;
    simulation.step({});
    ASSERT_TRUE(simulation.player().grounded || simulation.player().position != before);
  });
}

Level mirrored(Level level) {
  const auto flip = [&](Vec2& point) { point.x = level.size.x - point.x; };
  const auto flip_rect = [&](Rect& rect) { rect.x = level.size.x - rect.x - rect.width; };
  flip(level.spawn);
  for (std::vector<Rect>* rects : {&level.solids, &level.one_ways, &level.ladders}) {
    std::ranges::for_each(*rects, flip_rect);
  }
  for (Slope& slope : level.slopes) std::ranges::for_each(slope.outline.corners, flip);
  for (Spring& spring : level.springs) {
    flip_rect(spring.rect);
    spring.velocity.x *= -1;
  }
  for (Zone& zone : level.zones) {
    flip_rect(zone.rect);
    zone.flow.x *= -1;
  }
  for (Mover& mover : level.movers) {
    flip_rect(mover.rect);
    for (Vec2& stop : mover.stops()) stop.x *= -1;
  }
  return level;
}

TEST(AnyTerrain, PlaysMirroredWhenItIsMirrored) {
  for_all(1000, [] {
    Level level = any_terrain();
    level.balls.clear();
    level.spawn.y = level.view == View::side ? -200 : level.spawn.y;
    const Tuning tuning = any_playable_tuning();
    Simulation one = Rig(level, tuning).simulation();
    Simulation other = Rig(mirrored(level), tuning).simulation();
    const auto gap = [&] {
      return length(one.player().position -
                    Vec2{level.size.x - other.player().position.x, other.player().position.y});
    };
    if (gap() > tolerance) return;  // Between two equal ways out of a solid, the left one is taken.

    // Both start by facing right, so they are first turned.
    one.step({{1, 0}});
    other.step({{-1, 0}});
    for (PlayedTick tick : any_play(300)) {
      one.step(tick.input);
      tick.input.move.x *= -1;
      other.step(tick.input);
      if (!one.player().alive() && !other.player().alive()) return;
      ASSERT_LT(gap(), 1e-4) << "on tick " << one.world().tick;
    }
  });
}

}  // namespace
}  // namespace jumplab

#include <gmock/gmock.h>

#include "physics/collision/queries.h"
#include "physics/level/things.h"
#include "support/every_clock.h"
#include "support/rig.h"

namespace jumplab {
namespace {

class Terrains : public EveryClock {
 protected:
  // In two pieces, through a hole in a floor at y = 200.
  static Level with_ladder(Vec2 spawn) {
    Level level = flat_level();
    level.spawn = spawn;
    level.ladders = {{84, 300, 32, 100}, {84, 200, 32, 100}};
    level.solids.insert(level.solids.end(), {{0, 200, 84, 16}, {116, 200, 100, 16}});
    return level;
  }

  static Level with_zone(ReadyMade kind, const Rect& rect) {
    Level level = flat_level();
    level.zones = {ready_zone(kind, rect, default_tile)};
    return level;
  }
};

TEST_P(Terrains, ALadderIsClimbedOutOfMountedFromAboveAndLeftOnAFloor) {
  Rig rig = with("", with_ladder({108, 400}));
  EXPECT_TRUE(rig.hold("up").just(Event::climb));
  EXPECT_EQ(rig.velocity().y, -150);
  EXPECT_NEAR(rig.seconds(1 + rig.hold_until("up", grounded)), 200.0 / 150, dt() + 1e-9);
  EXPECT_NEAR(rig.hold_for("up", 1).position().y, 200, 1e-9);
  EXPECT_TRUE(rig.player().grounded);

  EXPECT_TRUE(rig.hold("down").just(Event::climb));
  const Vec2 midway = rig.hold_for("down", 0.5).position();
  EXPECT_EQ(rig.hold_for("", 1).position(), midway);
  rig.hold_until("down", grounded);
  EXPECT_NEAR(rig.hold_for("down", 1).position().y, 400, 1e-9);
  EXPECT_EQ(rig.count(Event::climb), 2);
}

TEST_P(Terrains, ALadderOfSeparateTilesIsGoneDownAsFastAsAWholeOne) {
  Level tiled = with_ladder({108, 200});
  Level whole = tiled;
  whole.ladders = {{84, 200, 32, 200}};
  tiled.ladders.clear();
  for (int tile = 0; tile < 10; ++tile) tiled.ladders.push_back({84, 200.0 + tile * 20, 32, 20});
  const auto height_after_a_second = [&](const Level& level) {
    return with("ladder.speed=137", level).wait().hold_for("down", 1).position().y;
  };
  EXPECT_NEAR(height_after_a_second(tiled), height_after_a_second(whole), 1e-6);
}

TEST_P(Terrains, ALadderIsNoRocket) {
  Level level = flat_level();
  level.ladders = {{84, -2000, 32, 2400}};
  Rig rig = with("", level);
  rig.hold_for("up", 0.2).hold("up jump");
  rig.hold_until("up jump", [&](const Player& player) {
    EXPECT_TRUE(!player.state_info().holds_on ||
                rig.simulation().world().previous_player.velocity.y >= -150 - 1e-6);
    return player.is<Climbing>();
  });
  EXPECT_EQ(rig.hold_for("up jump", 2).count(Event::jump), 1);
  EXPECT_EQ(rig.velocity().y, -150);
}

TEST_P(Terrains, ASpringThrowsEquallyHighWhateverIsPressed) {
  std::vector<double> heights;
  for (const double drop : {100, 237}) {
    for (const std::string_view buttons : {"", "jump", "tap"}) {
      Level level = flat_level();
      level.spawn.y -= drop;
      level.springs = {{{84, 390, 32, 10}, {0, -900}}};
      Rig rig = with(
          "jump.release_cut=0.5; jump.release_cap=200; jump.apex_speed=99; "
          "jump.apex_gravity_scale=0.5",
          level);
      rig.hold_until(buttons, Event::spring);
      double top = 400;
      rig.hold_until(buttons == "tap" ? "" : buttons, [&](const Player& player) {
        top = std::min(top, player.position.y);
        return player.velocity.y > 0;
      });
      heights.push_back(390 - top);
    }
  }
  EXPECT_THAT(heights, testing::Each(testing::DoubleNear(heights.front(), 1e-9)));
  EXPECT_NEAR(heights.front(), is_exact() ? 213.1 : 213.1 - 450 * dt(), 0.3);
}

TEST_P(Terrains, ASpringRefillsAirJumpsAndDashes) {
  Level level = flat_level();
  level.spawn.y = 200;
  level.springs = {{{0, 390, 900, 10}, {0, -900}}};
  Rig rig = with("jump.air_jumps=1; dash.enabled=true", level);
  rig.hold("jump").hold("dash").hold_until("", Event::spring);
  EXPECT_FALSE(rig.hold("jump").just(Event::air_jump)) << "it would slow them";
  EXPECT_EQ(rig.hold_for("", 0.4).hold("jump").count(Event::air_jump), 2);
  EXPECT_TRUE(rig.hold("dash").just(Event::dash));
}

TEST_P(Terrains, ABumperThrowsAWalkerWhoThenSlowsDown) {
  Level level = open_room({1000, 1000});
  level.springs = {{{1050, 980, 16, 40}, {-900, 0}}};
  Rig rig = with("walk.model=constant", level);
  rig.hold_until("right", Event::spring);
  EXPECT_NEAR(rig.hold_for("", 0.5).velocity().x, -500, 1e-6);
  EXPECT_EQ(rig.hold_for("", 1).velocity(), Vec2{});
}

TEST_P(Terrains, ABeltAddsToMotionAndCanBeLeftAtAWall) {
  Level level = with_zone(ReadyMade::belt, {0, 390, 1000, 10});
  level.spawn.x = 800;
  level.solids.push_back({900, 0, 32, 400});
  Rig rig = with("", level);
  const double before = rig.hold_for("left", 0.5).position().x;
  EXPECT_NEAR(rig.hold_for("left", 1).position().x - before, -150, 1e-6);

  EXPECT_EQ(rig.hold_for("", 5).position().x, 887);
  rig.hold_until("jump", Event::land);
  EXPECT_EQ(rig.position().x, 887);
  EXPECT_LT(rig.hold_for("left", 1).position().x, 760);
}

TEST_P(Terrains, APoolCanBeJumpedOutOfAndCapsSpeed) {
  Level level = with_zone(ReadyMade::water, {0, 360, 130, 40});
  level.solids.push_back({130, 328, 900, 72});
  Rig from_rest = with("", level);
  from_rest.hold_for("right up", 0.5).hold_until("right jump", Event::land);
  EXPECT_EQ(from_rest.position().y, 328);

  Rig mashing = with("", level);
  for (int press = 0; press < 20; ++press) {
    mashing.hold_for("right jump", 0.1).hold_for("right", 0.07);
  }
  EXPECT_GT(mashing.position().x, 200);
  for (const TraceRow& row : mashing.rows()) {
    EXPECT_GE(row.velocity.y, row.position.x < 118 ? -520 : -660);
  }
}

TEST_P(Terrains, TwoPatchesOfIceAreNoMoreSlipperyThanOne) {
  Level level = with_zone(ReadyMade::ice, {0, 390, 100, 10});
  level.zones.push_back(ready_zone(ReadyMade::ice, {100, 390, 100, 10}, default_tile));
  EXPECT_NEAR(with("", level).hold("right").velocity().x, 440 * dt(), 1e-9);
}

TEST_P(Terrains, BallsBounceOffSpringsAndDriftInAFlow) {
  Level level = with_zone(ReadyMade::belt, {0, 0, 2000, 400});
  level.springs = {{{0, 390, 2000, 10}, {0, -1500}}};
  level.spawn.x = 3000;
  level.balls = {{.area = {100, 350, 0, 0}}};
  Rig rig = with("", level);
  EXPECT_LT(rig.hold_for("", 0.3).balls().front().velocity.y, -1200);
  EXPECT_NEAR(rig.balls().front().position.x, 100 + 100 * (0.3 + dt()), 1e-6);
}

TEST_P(Terrains, AMoverCarriesItsRiderRoundItsPathAtOneSpeed) {
  Level level = flat_level();
  level.movers = {{.rect = {60, 300, 80, 12},
                   .period = 3.6,
                   .path = {{120, 0}, {120, -90}},
                   .ease = Ease::linear,
                   .loop = true}};
  level.spawn.y = 300;
  Rig rig = with("", level);
  const Vec2 start = rig.position() - Vec2{100 * dt(), 0};
  EXPECT_LT(length(rig.wait(rig.ticks(1.2) - 1).position() - start - Vec2{120, 0}), 1e-6);
  EXPECT_LT(length(rig.hold_for("", 0.9).position() - start - Vec2{120, -90}), 1e-6);
  EXPECT_LT(length(rig.hold_for("", 1.5).position() - start), 1e-6);
  EXPECT_EQ(rig.count(Event::land), 1);
}

INSTANTIATE_TEST_SUITE_P(All, Terrains, EveryClock::all());

}  // namespace
}  // namespace jumplab

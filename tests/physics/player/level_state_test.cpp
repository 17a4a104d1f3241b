#include <gtest/gtest.h>

#include "files/formats/level_file.h"
#include "support/rig.h"

namespace jumplab {
namespace {

// The floor is at 400, and the player starts at 100.
Level with_things(const std::string& things) {
  return read_level(
      "size = [2000, 500]\nspawn = [100, 400]\nsolids = [[0, 400, 2000, 100]]\n" + things, "level");
}

bool has_block(Rig& rig, std::uint32_t index = 0) {
  const Simulation& simulation = rig.simulation();
  return rig.player().level.has_block(index, *simulation.stage().terrain, simulation.world().time);
}

Rig dropped_at(Vec2 point, const std::string& things, const Tuning& tuning = {}) {
  Rig rig(with_things(things), tuning);
  rig.simulation().apply(PlacePlayer{point});
  return rig;
}

TEST(Enemies, HurtHoweverFastTheyPass) {
  Rig rig(
      with_things("[[movers]]\nbox = [300, 380, 2, 10]\ntravel = [-280, 0]\nperiod = 0.0667\nease "
                  "= 'linear'\nhurts = true"));
  EXPECT_LE(rig.hold_until("", Event::hurt), 2);
  EXPECT_EQ(rig.position().x, 100);
}

constexpr auto stompable =
    "[[movers]]\nbox = [280, 376, 40, 24]\ntravel = [0, 0]\nperiod = 1\nhurts = true\nbounce = "
    "500\n";

TEST(Enemies, BounceWhoLandsOnThemAndHurtWhoWalksIntoThem) {
  Rig faller = dropped_at({300, 300}, stompable, tuned("jump.air_jumps=1"));
  faller.hold("jump").hold_until("", Event::bounce);
  EXPECT_EQ(faller.velocity().y, -500);
  EXPECT_EQ(faller.position().y, 376);
  EXPECT_EQ(faller.player().spent.air_jumps, 0);
  EXPECT_EQ(faller.wait(200).count(Event::hurt), 0);

  Rig holder = dropped_at({300, 300}, stompable);
  holder.hold_until("jump", Event::bounce);
  EXPECT_LT(holder.velocity().y, -600);

  Rig walker(with_things(stompable));
  walker.hold_until("right", Event::hurt);
  EXPECT_EQ(walker.count(Event::bounce), 0);
}

TEST(Enemies, ASolidMoverCanBounceToo) {
  Rig rig =
      dropped_at({300, 300},
                 "[[movers]]\nbox = [280, 376, 40, 24]\ntravel = [0, 0]\nperiod = 1\nbounce = 400");
  rig.hold_until("", Event::bounce);
  EXPECT_EQ(rig.velocity().y, -400);
}

constexpr auto key_and_gate =
    "[[pickups]]\nbox = [20, 380, 16, 16]\nflag = 'red'\nset = { 'jump.air_jumps' = 1 }\n"
    "[[blocks]]\nbox = [200, 0, 32, 400]\nuntil = 'red'\n";

TEST(Blocks, AGateOpensForItsKeyAndADeathKeepsBothButARestartDoesNot) {
  Rig rig(with_things(std::string("hazards = [[400, 390, 32, 10]]\n") + key_and_gate));
  EXPECT_EQ(rig.hold("right", 90).position().x, 187);
  rig.hold_until("left", Event::pickup);
  rig.hold_until("right", Event::respawn);
  EXPECT_FALSE(has_block(rig));
  rig.wait(2).hold("jump", 5).wait().hold("jump");
  EXPECT_TRUE(rig.just(Event::air_jump));
  EXPECT_EQ(rig.count(Event::pickup), 1);

  rig.simulation().apply(Restart{});
  EXPECT_TRUE(has_block(rig));
  EXPECT_EQ(rig.wait(2).hold("jump", 5).wait().hold("jump").count(Event::air_jump), 1);
}

TEST(Blocks, CrumbleAfterAStepAndComeBack) {
  Rig rig =
      dropped_at({300, 300}, "[[blocks]]\nbox = [280, 300, 40, 16]\ncrumble = 0.5\nreturns = 1");
  rig.hold_until("", Event::crumble);
  EXPECT_EQ(rig.hold_until("", airborne), 30);
  EXPECT_FALSE(has_block(rig.wait(59)));
  EXPECT_TRUE(has_block(rig.wait()));
}

TEST(Blocks, CrumbleUnderOneWhoClingsAndComeBackWithADeath) {
  Rig rig = dropped_at(
      {267, 100},
      "hazards = [[200, 390, 200, 10]]\n[[blocks]]\nbox = [280, 0, 40, 300]\ncrumble = 0.1",
      tuned("wall.slide=true"));
  rig.hold_until("right", Event::crumble);
  EXPECT_FALSE(has_block(rig.wait(6)));
  rig.hold_until("", Event::respawn);
  EXPECT_TRUE(has_block(rig));
}

TEST(Blocks, BreakOnlyAtWhatTheyName) {
  Rig rig(with_things("[[blocks]]\nbox = [200, 300, 32, 100]\nbreaks = 'dash'\n[[blocks]]\nbox = "
                      "[400, 300, 32, 100]\nbreaks = 'touch'"),
          tuned("dash.enabled=true"));
  EXPECT_EQ(rig.hold("right", 90).count(Event::smash), 0);
  rig.hold("right dash", 10).hold("right", 90);
  EXPECT_EQ(rig.count(Event::smash), 2);
  EXPECT_GT(rig.position().x, 450);

  Rig stander = dropped_at({300, 290}, "[[blocks]]\nbox = [280, 300, 40, 16]\nbreaks = 'touch'");
  EXPECT_EQ(stander.wait(60).count(Event::smash), 0);
  EXPECT_TRUE(stander.hold("down").just(Event::smash));
}

TEST(Blocks, ASolidOneWaitsUntilThePlayerHasLeftButSpikesDoNot) {
  const std::string timed = "[[blocks]]\nbox = [80, 300, 40, 100]\nperiod = 2\nphase = 0.75\n";
  Rig rig(with_things(timed));
  EXPECT_FALSE(has_block(rig.wait(40)));
  EXPECT_EQ(rig.position(), (Vec2{100, 400}));
  EXPECT_TRUE(has_block(rig.hold("right", 20)));
  EXPECT_EQ(Rig(with_things(timed + "kind = 'hazard'")).hold_until("", Event::hurt), 30);
}

TEST(Blocks, AOneWayOneBridgesAPitFromAbove) {
  Level level = open_room({100, 100});
  level.pits = {Rect{150, 0, 200, 200}};
  level.blocks = {{.rect = {140, 60, 220, 80}, .kind = BlockKind::one_way}};
  EXPECT_EQ(Rig(level).hold("right", 120).count(Event::fell), 0);
  level.blocks[0].after = "never";
  EXPECT_EQ(Rig(level).hold("right", 70).count(Event::fell), 1);
}

TEST(Pickups, ACrystalGivesBackAJumpAndReturns) {
  Rig rig =
      dropped_at({300, 100}, "[[pickups]]\nbox = [290, 200, 20, 20]\nrefill = true\nreturns = 1",
                 tuned("jump.air_jumps=1"));
  rig.hold("jump").hold_until("", Event::refill);
  EXPECT_TRUE(rig.hold("jump").just(Event::air_jump));
  const Terrain& terrain = *rig.simulation().stage().terrain;
  const double now = rig.simulation().world().time;
  EXPECT_FALSE(rig.player().level.has_pickup(0, terrain, now + 0.9));
  EXPECT_TRUE(rig.player().level.has_pickup(0, terrain, now + 1));
}

TEST(Pickups, AGoalWaitsForEveryCoin) {
  Rig rig(with_things(
      "goal = [200, 340, 20, 60]\ngoal_needs = ['coins']\ncoins = [[150, 390], [300, 390]]"));
  EXPECT_EQ(rig.hold("right", 80).count(Event::goal), 0);
  EXPECT_EQ(rig.hold("left", 80).count(Event::goal), 1);
}

TEST(Zones, OneOnTheGroundSparesAJumpAndOneMayWaitForAFlag) {
  Rig rig(with_things("[[zones]]\nbox = [0, 0, 2000, 400]\nflow = [60, 0]\nground_only = true"));
  const double from = rig.wait(5).hold("jump").position().x;
  EXPECT_GT(from, 100);
  EXPECT_EQ(rig.hold("jump", 20).position().x, from);
  EXPECT_EQ(Rig(with_things("[[zones]]\nbox = [0, 0, 2000, 400]\nflow = [60, 0]\nafter = 'fan'"))
                .wait(9)
                .position()
                .x,
            100);
}

TEST(Crouch, LowersTheBoxSlidesAndStandsUpOnlyWhereThereIsRoom) {
  Level level = with_things("");
  level.solids.push_back({250, 300, 100, 76});
  Rig rig(level, tuned("crouch.height=20"));
  rig.hold("right", 25).hold("down");
  EXPECT_TRUE(rig.just(Event::slide));
  EXPECT_EQ(rig.box().height(), 20);
  EXPECT_NEAR(rig.velocity().x, 250 - 400.0 / 60, 1e-9);
  rig.hold_until("right down", [](const Player& player) { return player.position.x > 300; });
  EXPECT_EQ(rig.velocity().x, 80);
  EXPECT_EQ(rig.wait(20).box().height(), 20);
  rig.hold_until("right", [](const Player& player) { return !player.is_crouched(); });
  EXPECT_GE(rig.box().left, 350);
}

TEST(Crouch, ASlopeKeepsASlideGoing) {
  Rig rig = dropped_at({60, 100}, "[[slopes]]\npolygon = [[0, 100], [600, 400], [0, 400]]",
                       tuned("crouch.height=20"));
  rig.hold("right", 30).hold("down", 30);
  EXPECT_GT(rig.velocity().x, 400);
}

TEST(Swimming, SinksSteersStrokesWithoutEndAndJumpsOutAtTheSurface) {
  Rig rig = dropped_at({500, 50}, "[[zones]]\nbox = [300, 100, 600, 300]\nwater = true");
  rig.hold_until("", Event::swim);
  EXPECT_EQ(rig.wait(30).velocity().y, 50);
  EXPECT_NEAR(length(rig.hold("right down", 30).velocity()), 140, 1e-9);
  for (int stroke = 0; stroke < 120; ++stroke) rig.hold("down", 50).hold("down jump");
  EXPECT_EQ(rig.count(Event::stroke), 120);
  rig.hold("up", 200);
  EXPECT_NEAR(rig.box().centre().y, 100, 3);
  EXPECT_EQ(rig.count(Event::swim), 1);
  EXPECT_TRUE(rig.hold("jump").just(Event::jump));
  EXPECT_LT(rig.wait(15).position().y, 100 - 32);
}

TEST(WallClimb, LastsForItsTimeAndGetsOverTheTop) {
  Level level = with_things("");
  level.solids.push_back({113, 200, 300, 200});
  for (const char* const integrator : {"exact", "euler"}) {
    const Tuning tuning =
        tuned(std::string("wall.climb_speed=120; world.integrator=") + integrator);
    EXPECT_EQ(Rig(level, tuning).hold("right up", 130).position().y, 200);
    Rig tired(level, tuned("wall.climb_time=1", tuning));
    EXPECT_NEAR(tired.hold("right up", 80).greatest_height(), 121, 2);
  }
}

TEST(Glide, LimitsAFallOnlyWhileJumpIsHeld) {
  Rig rig = dropped_at({300, 0}, "", tuned("glide.fall_speed=60"));
  EXPECT_EQ(rig.hold("jump", 20).velocity().y, 60);
  EXPECT_EQ(rig.count(Event::glide), 1);
  EXPECT_GT(rig.wait().velocity().y, 90);
}

TEST(Drag, IsTheFactorThatGameCodeStatesForEachFrame) {
  Rig rig(flat_level(), tuned("world.tick_rate=30; run.speed=2000; run.decel=0; run.accel=1 "
                              "px/frame^2; run.drag=0.9/frame"));
  double vx = rig.wait().velocity().x;
  for (int frame = 0; frame < 40; ++frame) {
    vx = (vx + (frame < 20 ? 30 : 0)) * 0.9;
    ASSERT_NEAR(rig.hold(frame < 20 ? "right" : "").velocity().x, vx, 1e-9);
  }
  EXPECT_EQ(rig.wait(60).velocity().x, 0);
  EXPECT_NEAR(dropped_at({300, 0}, "", tuned("jump.drag=0.6/frame")).wait(60).velocity().y,
              1.5 * 1900 / 60, 0.01);
  EXPECT_NE(error_of([] { tuned("run.drag=0.5/frame"); }).find("at least 0.57/frame"),
            std::string::npos);
  EXPECT_NE(error_of([] { tuned("run.speed=3 px/frame^2"); }).find("px/frame"), std::string::npos);
}

TEST(Floors, ALadderLeadsThroughOneAndAOneWayRefusesADropIfTheTuningSaysSo) {
  Level level = with_things("ladders = [[84, 200, 32, 200]]");
  level.solids.push_back({0, 200, 400, 32});
  EXPECT_EQ(Rig(level).hold("up", 120).box().top, 232);
  Rig rig(level, tuned("ladder.through_floors=true"));
  rig.hold("up", 66).hold("right jump", 20);
  EXPECT_EQ(rig.position().x, 100);
  EXPECT_EQ(rig.hold("up", 60).position().y, 200);
  EXPECT_EQ(rig.wait(5).hold("down", 120).position().y, 400);

  Rig held =
      dropped_at({300, 300}, "one_ways = [[280, 300, 40, 8]]", tuned("jump.drop_through=false"));
  EXPECT_TRUE(held.wait(2).hold("down jump").just(Event::jump));
}

TEST(Enemies, ToBrushTheSideOfATallOneIsNoStomp) {
  Rig rig = dropped_at({260, 220},
                       "[[movers]]\nbox = [280, 200, 40, 200]\ntravel = [0, 0]\nperiod = 1\nhurts "
                       "= true\nbounce = 400");
  rig.hold_until("right", Event::hurt);
  EXPECT_EQ(rig.count(Event::bounce), 0);
}

TEST(Crouch, OneWhoIsPlacedInACrawlSpaceCrouchesThere) {
  Level level = with_things("");
  level.solids.push_back({250, 300, 100, 76});
  level.spawn = {300, 400};
  Rig rig(level, tuned("crouch.height=20"));
  EXPECT_EQ(rig.wait(5).position(), level.spawn);
  EXPECT_TRUE(rig.player().is_crouched());
}

}  // namespace
}  // namespace jumplab

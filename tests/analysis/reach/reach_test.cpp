#include <gmock/gmock.h>

#include "analysis/reach/changes.h"
#include "analysis/trace/tape_player.h"
#include "files/reports/reach_text.h"
#include "files/storage/library.h"
#include "physics/level/things.h"
#include "support/any_level.h"
#include "support/any_play.h"
#include "support/any_tuning.h"
#include "support/for_all.h"
#include "support/paths.h"
#include "support/reach_checks.h"
#include "support/rig.h"

namespace jumplab {
namespace {

Reach reach_in(const Level& level, const Tuning& tuning = {}) {
  return find_reach({std::make_shared<const Terrain>(level), tuning});
}

// The goal is on the second solid.
Level two_solids(Rect first, Rect second) {
  return {.size = {1000, 900},
          .spawn = {40, first.y},
          .solids = {first, second},
          .goal = Rect{second.x + second.width - 20, second.y - 20, 20, 20}};
}
Level step_of(double height) {
  return two_solids({0, 800, 300, 100}, {300, 800 - height, 700, 300});
}
Level gap_of(double width) {
  return two_solids({0, 800, 300, 100}, {300 + width, 800, 400, 100});
}

TEST(Reach, FindsAStepJustUnderTheJumpAndNotOneJustOver) {
  EXPECT_TRUE(reach_in(step_of(113)).goal_proof);
  EXPECT_FALSE(reach_in(step_of(116)).goal_proof);
}

TEST(Reach, FindsAGapThatOnlyCoyoteTimeMakesPossible) {
  EXPECT_TRUE(reach_in(gap_of(218)).goal_proof);
  EXPECT_FALSE(reach_in(gap_of(218), tuned("jump.coyote=0")).goal_proof);
}

TEST(Reach, WaitsForALift) {
  Level level = two_solids({0, 800, 200, 100}, {400, 200, 600, 20});
  EXPECT_FALSE(reach_in(level).goal_proof);
  level.movers = {{{260, 200, 80, 12}, {0, 600}, 12}};
  const Reach reach = reach_in(level);
  EXPECT_GT(reach.tape_of(reach.goal_proof.value()).ticks(), 600);
}

TEST(Reach, ClimbsAShaftByWallJumps) {
  Level level = two_solids({0, 800, 300, 100}, {300, 300, 700, 600});
  level.solids.insert(level.solids.end(), {{180, 250, 20, 480}, {0, 700, 180, 30}});
  EXPECT_TRUE(reach_in(level, tuned("wall.jump=true")).goal_proof);
  EXPECT_FALSE(reach_in(level).goal_proof);
}

TEST(Reach, UsesEachFurtherMove) {
  EXPECT_TRUE(reach_in(step_of(220), tuned("jump.air_jumps=1")).goal_proof);
  EXPECT_FALSE(reach_in(step_of(235), tuned("jump.air_jumps=1")).goal_proof);
  EXPECT_TRUE(reach_in(gap_of(310), tuned("dash.enabled=true")).goal_proof);

  Level spiked = gap_of(110);  // Only a short jump passes under the spikes.
  spiked.hazards = {{0, 670, 1000, 20}};
  EXPECT_TRUE(reach_in(spiked).goal_proof);

  const Level cellar{.size = {200, 400},
                     .spawn = {40, 100},
                     .solids = {{0, 380, 200, 20}},
                     .one_ways = {{0, 100, 200, 8}},
                     .goal = Rect{0, 360, 20, 20}};
  EXPECT_TRUE(reach_in(cellar).goal_proof);
}

TEST(Reach, UsesRampsLaddersSpringsAndZones) {
  const auto is_climbed = [](auto add) {
    Level cliff = step_of(200);
    add(cliff);
    return reach_in(cliff).goal_proof.has_value();
  };

  EXPECT_FALSE(is_climbed([](Level&) {}));
  EXPECT_TRUE(is_climbed([](Level& level) {
    level.slopes = {{{{{100, 800}, {300, 600}, {300, 800}}}}};
  }));
  EXPECT_FALSE(is_climbed([](Level& level) {
    level.slopes = {{{{{200, 800}, {300, 600}, {300, 800}}}}};
  }));
  EXPECT_TRUE(is_climbed([](Level& level) { level.ladders = {{200, 600, 32, 200}}; }));
  EXPECT_TRUE(is_climbed([](Level& level) { level.springs = {{{200, 790, 32, 10}, {0, -900}}}; }));
  EXPECT_TRUE(is_climbed([](Level& level) {
    level.zones = {ready_zone(ReadyMade::water, {150, 620, 150, 180}, level.tile)};
  }));
}

TEST(Reach, SprintsAndGrabsLedges) {
  EXPECT_TRUE(reach_in(gap_of(300), tuned("run.sprint_speed=400")).goal_proof);
  EXPECT_TRUE(reach_in(step_of(140), tuned("wall.ledge_grab=true")).goal_proof);
}

TEST(Reach, HopsAndRidesRaftsInTopView) {
  const auto moat = [](double width) {
    return Level{.view = View::top,
                 .size = {900, 300},
                 .spawn = {50, 150},
                 .goal = Rect{860, 0, 40, 300},
                 .pits = {Rect{200, 0, width, 300}}};
  };
  EXPECT_TRUE(reach_in(moat(80)).goal_proof);
  Level wide = moat(500);
  EXPECT_FALSE(reach_in(wide).goal_proof);
  wide.movers = {{{640, 120, 60, 60}, {-440, 0}, 8, 0, true}};
  const Reach reach = reach_in(wide);
  EXPECT_TRUE(reach.goal_proof);
  EXPECT_EQ(reach.surfaces().size(), 3U);
}

TEST(Reach, FollowsAWindingLedgeInTopView) {
  const Level ledge{.view = View::top,
                    .size = {1000, 600},
                    .spawn = {50, 50},
                    .goal = Rect{950, 0, 50, 50},
                    .pits = {Rect{200, 0, 600, 100}, Rect{200, 134, 300, 466},
                             Rect{534, 100, 266, 400}, Rect{500, 534, 300, 66}}};
  for (const char* model : {"walk.model=smooth", "walk.model=constant"}) {
    EXPECT_TRUE(reach_in(ledge, tuned(model)).goal_proof) << model;
  }
}

TEST(Reach, ChainsEveryMoveOverALongBedOfSpikesAndFindsTheForgivingWay) {
  Level bed = two_solids({0, 800, 500, 100}, {500, 800, 500, 100});
  for (const double length : {280, 320, 340, 400}) {
    bed.hazards = {{300, 788, length, 12}};
    const Reach reach = reach_in(bed, preset("all-moves"));
    ASSERT_NE(reach.tightest(), nullptr) << length;
    EXPECT_GE(reach.tightest()->window, 6) << length;
  }
}

TEST(Reach, GoesThroughANarrowDoorInTopView) {
  for (const double door : {30.0, 26.0}) {
    const Level rooms{.view = View::top,
                      .size = {800, 400},
                      .spawn = {60, 200},
                      .solids = {{600, door, 20, 400}},
                      .goal = Rect{700, 330, 30, 40}};
    EXPECT_TRUE(reach_in(rooms).goal_proof) << door;
  }
}

TEST(Reach, FindsWhatNoSurveyWasTaught) {
  for (const std::string name : {"headwind.toml", "single-wall.toml"}) {
    const Reach reach = find_reach(
        load_setup({.level = (source_path("tests/data/verdicts") / name).string()}).start());
    EXPECT_TRUE(reach.goal_proof) << name;
    EXPECT_FALSE(reach.route.empty()) << name;
  }
}

TEST(Reach, NeedsNoFriction) {
  EXPECT_TRUE(reach_in(gap_of(210), tuned("run.decel=0")).goal_proof);
  const Level moat{.view = View::top,
                   .size = {900, 300},
                   .spawn = {50, 150},
                   .goal = Rect{860, 0, 40, 300},
                   .pits = {Rect{400, 0, 70, 300}}};
  EXPECT_TRUE(reach_in(moat, tuned("walk.friction=0")).goal_proof);
}

TEST(Reach, SaysWhatGotMuchTighter) {
  const Level level = gap_of(100);
  EXPECT_THAT(
      changes_text(changes_between(reach_in(level), reach_in(level, tuned("jump.gravity=4500"))),
                   "A"),
      testing::HasSubstr("got much tighter"));
}

TEST(Reach, FlagsAPlaceWithNoWayOutUnlessOneCanDieThere) {
  Level level = two_solids({0, 300, 300, 600}, {400, 300, 600, 600});
  level.solids.push_back({300, 800, 100, 100});
  const Reach reach = reach_in(level);
  ASSERT_EQ(reach.traps.size(), 1U);
  EXPECT_EQ(reach.surfaces()[reach.traps.front()].box.top, 800);
  level.hazards = {{300, 790, 10, 10}};
  EXPECT_TRUE(reach_in(level).traps.empty());
}

TEST(Reach, PrefersTheRouteWhoseTightestJumpIsWidest) {
  Level level = gap_of(218);
  const Ticks direct = reach_in(level).tightest()->window;
  level.solids.push_back({370, 800, 80, 20});
  EXPECT_LT(direct, 4);
  EXPECT_GT(reach_in(level).tightest()->window, 20);
}

TEST(Reach, SaysWhatAnotherTuningBreaks) {
  const Level level = gap_of(218);
  EXPECT_EQ(
      changes_text(changes_between(reach_in(level), reach_in(level, tuned("jump.coyote=0"))), "A"),
      "Against A: 1 jump broke, 1 surface is no longer found, the goal is no longer found");
}

TEST(Reach, FindsAWindowAtLeastAsWideAsAPlainRunningJumpHas) {
  for (const double gap : {100.0, 150.0, 190.0, 215.0}) {
    int plain = 0;
    for (int run = 1; run < 90; ++run) {
      Rig rig(gap_of(gap));
      rig.hold("right", run).hold_until("right jump", [](const Player& player) {
        return player.grounded || !player.alive();
      });
      plain += rig.player().alive() && rig.position().x > 330 ? 1 : 0;
    }
    ASSERT_GT(plain, 0) << gap;
    EXPECT_GE(reach_in(gap_of(gap)).tightest()->window, plain) << gap;
  }
}

class RandomCourse : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Seeds, RandomCourse, testing::Range(0, 4));

World after_proof(const Start& start, const Reach& reach, std::size_t proof) {
  Simulation simulation(start);
  simulation.apply(ClearBalls{});
  for (TapePlayer tape(reach.tape_of(proof), simulation); tape.ticks_left() > 0;) {
    tape.step(simulation);
  }
  return simulation.world();
}

TEST_P(RandomCourse, EveryProofReplaysToItsTarget) {
  int surfaces = 0;
  int coins = 0;
  int goals = 0;
  const auto proofs_replay = [&] {
    const Start start = draw::chance(1.0 / 3) ? any_start() : any_course();
    const bool elsewhere = draw::number_below("starts at 200, 100 if 3", 4) == 3;
    const Reach reach = find_reach(
        start,
        {.from = elsewhere ? std::optional(Vec2{200, 100}) : std::nullopt, .tick_budget = 500'000});
    for (SurfaceId id = 0; id < reach.surfaces().size(); ++id) {
      if (!reach.surface_proofs[id]) continue;
      const World world = after_proof(start, reach, *reach.surface_proofs[id]);
      EXPECT_EQ(reach.space->surfaces.under({world.player, world.time}), id);
      ++surfaces;
    }
    for (std::size_t coin = 0; coin < reach.coin_proofs.size(); ++coin) {
      if (!reach.coin_proofs[coin]) continue;
      EXPECT_TRUE(after_proof(start, reach, *reach.coin_proofs[coin]).coins_taken[coin]) << coin;
      ++coins;
    }
    if (!reach.goal_proof) return;
    EXPECT_TRUE(after_proof(start, reach, *reach.goal_proof).goal_time);
    ++goals;
  };
  for_all(12, proofs_replay, GetParam());
  EXPECT_GT(surfaces, 24) << "each course has one to start on";
  EXPECT_GT(coins, 0);
  EXPECT_GT(goals, 0);
}

TEST(Reach, IsTheSameOnAnyNumberOfThreads) {
  const Start start{std::make_shared<const Terrain>(built_in_level("lab")), preset("sonic1")};
  const Reach alone = find_reach(start);
  EXPECT_GT(alone.jumps.size(), 10U);
  EXPECT_EQ(reach_json(alone), reach_json(find_reach(start, {.threads = 5})));
}

TEST(Reach, IsTheSameInSlices) {
  const Start start{std::make_shared<const Terrain>(built_in_level("lab")), preset("all-moves")};
  Task<Reach> search = search_reach(start);
  int slices = 1;
  while (search.advance()) ++slices;

  const Reach sliced = search.finish();
  EXPECT_LT(sliced.ticks_run / slices, 10'000);
  EXPECT_EQ(reach_json(sliced), reach_json(find_reach(start, {.threads = 2})));
}

TEST(Reach, PreviewsOnlyTheJumpsInView) {
  Level level = gap_of(218);
  level.solids.push_back({900, 720, 100, 16});
  const Reach before = reach_in(level);
  const auto preview = [&](const Box& view) {
    return preview_reach(before, tuned("jump.coyote=0"), view, [] { return false; })
        .finish()
        .value();
  };

  EXPECT_FALSE(changes_between(before, preview({0, 700, 200, 900})).broke.empty());
  EXPECT_EQ(preview({950, 700, 1000, 740}).fresh.size(), 1U);
  EXPECT_TRUE(changes_between(before, preview({950, 700, 1000, 740})).broke.empty());
}

TEST(Reach, ClimbsOutOfAShaftThatIsBarelyLowEnough) {
  const Level level{
      .size = {800, 512}, .spawn = {700, 336}, .solids = {{0, 336, 768, 32}, {0, 448, 800, 64}}};
  const Reach reach = reach_in(level);
  EXPECT_EQ(count_found(reach.surface_proofs), 2);
  EXPECT_TRUE(reach.traps.empty());
}

TEST(Reach, TakesAOneWayThatIsFlushWithTheFloorAsPartOfIt) {
  EXPECT_EQ(reach_in({.size = {720, 400},
                      .spawn = {50, 364},
                      .solids = {{0, 364, 720, 36}},
                      .one_ways = {{200, 364, 96, 8}}})
                .surfaces()
                .size(),
            1U);
}

TEST(Reach, LeavesOutWhatLiesOutsideAClosedRoom) {
  Level room{
      .size = {480, 320}, .spawn = {100, 288}, .solids = {{0, 0, 480, 32}, {0, 288, 480, 32}}};
  EXPECT_EQ(reach_in(room).surfaces().size(), 1U);
  EXPECT_THAT(reach_report(reach_in(room)), testing::HasSubstr("1 more surface is walled off"));

  room.goal = Rect{0, -64, 32, 32};
  EXPECT_THAT(verdict_text(reach_in(room)), testing::HasSubstr("walls shut it off"));

  room.solids.front().width = 440;
  EXPECT_EQ(reach_in(room).surfaces().size(), 2U);
}

TEST(Reach, NamesAJumpAsADesignerWould) {
  const Reach reach =
      reach_in(two_solids({0, 800, 300, 100}, {540, 736, 400, 200}), tuned("dash.enabled=true"));
  ASSERT_NE(reach.tightest(), nullptr);
  EXPECT_THAT(reach_report(reach), testing::HasSubstr("(7.5 tiles across, 2 up, with a dash)"));
}

TEST(Reach, LeavesStuntsOutOfItsChangesUnlessAsked) {
  const Level level = gap_of(218);
  const ReachChanges changes =
      changes_between(reach_in(level), reach_in(level, tuned("jump.coyote=0")));
  EXPECT_EQ(changes.broke.size(), 1U);
  EXPECT_TRUE(changes.without_stunts().broke.empty());
  EXPECT_TRUE(changes.without_stunts().goal_lost);
}

}  // namespace

}  // namespace jumplab

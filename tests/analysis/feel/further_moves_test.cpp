#include "analysis/feel/motions.h"

#include <gmock/gmock.h>

#include "analysis/feel/fit.h"
#include "analysis/feel/measure.h"
#include "analysis/reach/reach.h"
#include "files/storage/library.h"
#include "support/rig.h"

namespace jumplab {
namespace {

TEST(FurtherMoves, HaveNoFigureWhileTheyAreOff) {
  EXPECT_EQ(dash_length({}), std::nullopt);
  EXPECT_EQ(air_jump_height({}), std::nullopt);
  EXPECT_EQ(wall_jump_height({}), std::nullopt);
  EXPECT_FALSE(climbs_single_wall({}));
}

TEST(FurtherMoves, MeasureWhatTheTextbookSays) {
  Tuning tuning;
  tuning.dash.enabled = tuning.wall.jump = true;
  tuning.jump.air_jumps = 1;
  tuning.jump.air_jump_scale = 0.5;

  EXPECT_NEAR(dash_length(tuning).value(), 700 * 0.15, 1e-6);
  EXPECT_NEAR(air_jump_height(tuning).value(), 330.0 * 330 / (2 * 1900), 0.1);
  EXPECT_NEAR(wall_jump_height(tuning).value(), 600.0 * 600 / (2 * 1900), 0.1);
}

// The player is steered into one tall wall, and jumps whenever they touch it.
bool gets_up_one_wall(const Tuning& tuning) {
  const Level level{.size = {4000, 40'000},
                    .spawn = {1987, 39'000},
                    .solids = {{0, 39'000, 4000, 100}, {2000, 0, 100, 39'000}}};
  Simulation simulation({std::make_shared<const Terrain>(level), tuning});
  for (int tick = 0; tick < 3600; ++tick) {
    const Player& player = simulation.player();
    const bool touches = player.position.x >= 1987 - 1e-6 &&
                         (player.grounded || player.velocity.y > -tuning.wall.jump_speed / 2 ||
                          player.velocity.x == 0);
    simulation.step({.move = {1, 0}, .jump = {.held = true, .pressed = touches}});
  }
  return simulation.player().position.y < 39'000 - 400;
}

TEST(FurtherMoves, TellWhetherOneWallCanBeClimbedAsPlayingDoes) {
  int climbable = 0;
  for (const double push : {60, 150, 450, 700}) {
    for (const double lock : {0.0, 0.1, 0.5}) {
      Tuning tuning;
      tuning.wall.jump = true;
      tuning.wall.jump_push = push;
      tuning.wall.lock_time = lock;
      EXPECT_EQ(climbs_single_wall(tuning), gets_up_one_wall(tuning)) << push << ", " << lock;
      climbable += climbs_single_wall(tuning) ? 1 : 0;
    }
  }
  EXPECT_THAT(climbable, testing::AllOf(testing::Gt(2), testing::Lt(10)));
}

TEST(FurtherMoves, AndTheFallAndTheHopAreFittedFromEveryPreset) {
  for (const std::string_view name : built_in_names(AssetKind::preset)) {
    const Tuning start = preset(std::string(name));
    const double tile = start.world.tile;
    Figures targets;
    targets[Figure::air_time] = measure(start)[Figure::time_to_apex].value() + 0.3;
    targets[Figure::dash_length] = 3 * tile;
    targets[Figure::air_jump_height] = 3 * tile;
    targets[Figure::wall_jump_height] = 3 * tile;
    targets[Figure::hop_distance] = 2.5 * tile;
    for (const Miss& miss : fit(start, targets).misses) {
      ADD_FAILURE() << name << ": " << info_of(miss.figure).key << " " << miss.nearest.value_or(-1);
    }
  }
}

TEST(AFit, GivesRoundConstantsWhereThereAreSome) {
  Figures targets;
  targets[Figure::jump_height] = 4.5 * 16;
  targets[Figure::time_to_apex] = 0.4;
  targets[Figure::dash_length] = 3 * 16;
  const Tuning found = fit(Tuning().for_tile(16), targets).tuning;

  EXPECT_EQ(found.jump.gravity, 900);
  EXPECT_EQ(found.jump.speed, 360);
  EXPECT_EQ(found.dash.speed, 320);
}

TEST(AFit, ToAShortAirTimeQuickensTheWholeJump) {
  Figures targets;
  targets[Figure::air_time] = 0.3;
  const Fit found = fit({}, targets);

  EXPECT_TRUE(found.misses.empty());
  EXPECT_NEAR(found.tuning.jump.fall_gravity_scale, 1.5, 1);
  EXPECT_NEAR(measure(found.tuning)[Figure::jump_height].value(), 114.6, 0.1);
}

TEST(AFit, ToAnAirTimeShorterThanTheRiseThatIsAskedForLeavesTheFallAlone) {
  Figures targets;
  targets[Figure::air_time] = 0.3;
  targets[Figure::time_to_apex] = 0.35;
  const Fit found = fit({}, targets);

  EXPECT_EQ(found.misses.size(), 1U);
  EXPECT_EQ(found.tuning.jump.max_fall, Tuning().jump.max_fall);
}

TEST(TheWidestPit, IsAtMostAStrideNarrowerThanWhatReachCrosses) {
  for (const double tiles : {2.2, 2.5, 2.95}) {
    Figures targets;
    targets[Figure::widest_hopped_pit] = tiles * 16;
    const Tuning tuning = fit(Tuning().for_tile(16), targets).tuning;
    const auto is_crossed = [&](double width) {
      const Level level{.view = View::top,
                        .size = {320, 64},
                        .tile = 16,
                        .spawn = {30, 32},
                        .goal = Rect{290, 0, 16, 64},
                        .pits = {Rect{128, -64, width, 192}}};
      return find_reach({std::make_shared<const Terrain>(level), tuning}).goal_proof.has_value();
    };
    EXPECT_TRUE(is_crossed(tiles * 16)) << tiles;
    EXPECT_FALSE(is_crossed(tiles * 16 + tuning.walk.speed / 60 + 0.5)) << tiles;
  }
}

}  // namespace
}  // namespace jumplab

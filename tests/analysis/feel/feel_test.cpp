#include <fmt/format.h>
#include <gtest/gtest.h>

#include <sstream>

#include "analysis/feel/fit.h"
#include "analysis/feel/measure.h"
#include "files/storage/library.h"
#include "support/any_tuning.h"
#include "support/for_all.h"
#include "support/rig.h"

namespace jumplab {
namespace {

std::vector<std::string> preset_names() {
  const auto names = built_in_names(AssetKind::preset);
  return {names.begin(), names.end()};
}

Level long_floor(const Tuning& tuning, double length = 1e5) {
  return {.size = {1e5, 1e4},
          .tile = tuning.world.tile,
          .spawn = {100, 400},
          .solids = {{0, 400, length, 32}}};
}

Rig walking_at_pit(const Tuning& tuning, double width) {
  Rig rig({.view = View::top,
           .size = {1e5, 1000},
           .tile = tuning.world.tile,
           .spawn = {100, 500},
           .pits = {Rect{3000, 0, width, 1000}}},
          tuning);
  rig.hold_until("right", [](const Player& player) { return player.position.x > 2900; });
  return rig;
}

std::string target_lines(const Figures& targets) {
  std::ostringstream lines;
  lines.precision(17);
  for (const FigureInfo& info : figures) {
    if (targets[info.figure]) lines << info.key << " = " << *targets[info.figure] << '\n';
  }
  return lines.str();
}

Figures any_reasonable_targets(double tile) {
  const double height = draw::between(tile, 8 * tile);
  Figures targets;
  targets[Figure::jump_height] = height;
  targets[Figure::time_to_apex] = draw::between(0.1, 1);
  targets[Figure::tap_height] = draw::maybe(0.7, draw::between, 0.1 * height, 0.9 * height);
  targets[Figure::jump_distance] = draw::maybe(0.7, draw::between, 2 * tile, 12 * tile);
  targets[Figure::time_to_top_speed] = draw::maybe(0.5, draw::between, 0.02, 2.0);
  targets[Figure::stop_distance] = draw::maybe(0.5, draw::between, 0.5 * tile, 6 * tile);
  return targets;
}

Figures any_targets() {
  const auto up_to = [](double most) {
    return draw::chance(0.8) ? most * std::pow(10, draw::between(-5, 0)) : 0;
  };
  Figures targets;
  for (const Figure figure : fittable_figures) {
    targets[figure] =
        draw::maybe(0.4, up_to, info_of(figure).quantity == Quantity::length ? 1e6 : 10);
  }
  return targets;
}

// Every figure is checked against the whole simulation, played by hand.
class MeasuredPreset : public testing::TestWithParam<std::string> {
 protected:
  double figure(Figure which) const { return found[which].value(); }

  Tuning tuning = preset(GetParam());
  Figures found = measure(tuning);
};
INSTANTIATE_TEST_SUITE_P(All, MeasuredPreset, testing::ValuesIn(preset_names()));

TEST_P(MeasuredPreset, JumpsAsPlayed) {
  Rig full(long_floor(tuning), tuning);
  EXPECT_DOUBLE_EQ(full.seconds(full.wait().hold_until("jump", grounded)),
                   figure(Figure::air_time));
  EXPECT_NEAR(full.greatest_height(), figure(Figure::jump_height), 1e-9);
  const TraceRow top =
      std::ranges::min(full.rows(), {}, [](const TraceRow& row) { return row.position.y; });
  EXPECT_NEAR(static_cast<double>(top.tick - 1), figure(Figure::time_to_apex) * 60, 1e-9);

  Rig tapped(long_floor(tuning), tuning);
  EXPECT_NEAR(tapped.wait().hold("tap").wait(200).greatest_height(), figure(Figure::tap_height),
              1e-9);
}

TEST_P(MeasuredPreset, RunsAsPlayed) {
  Rig rig(long_floor(tuning), tuning);
  const int ticks = rig.wait().hold_until(
      "right", [&](const Player& player) { return player.velocity.x == tuning.run.speed; });
  EXPECT_DOUBLE_EQ(rig.seconds(ticks), figure(Figure::time_to_top_speed));
  const double from = rig.position().x;
  EXPECT_NEAR(Rig(rig).wait(2000).position().x - from, figure(Figure::stop_distance), 1e-6);
  rig.hold_until("right jump", grounded);
  EXPECT_NEAR(rig.position().x - from, figure(Figure::jump_distance), 1e-6);
  EXPECT_NEAR(rig.greatest_height(), figure(Figure::running_jump_height), 1e-6);
}

TEST_P(MeasuredPreset, ForgivesAsPlayed) {
  tuning.jump.air_jumps = 0;
  tuning.wall.jump = false;
  Rig off_ledge(long_floor(tuning, 200), tuning);
  off_ledge.wait().hold_until("right", airborne);
  Rig in_air(long_floor(tuning), tuning);
  const int air_ticks = Rig(in_air.wait().hold("tap")).hold_until("", grounded);
  int coyote = 0;
  int buffer = 0;
  for (int waited = 0; waited <= air_ticks; ++waited) {
    coyote += Rig(off_ledge).wait(waited).hold("tap").count(Event::jump);
    buffer += Rig(in_air).wait(waited).hold("tap").wait(30).count(Event::jump) - 1;
  }
  EXPECT_EQ(coyote, figure(Figure::coyote_ticks));
  EXPECT_EQ(buffer, figure(Figure::buffer_ticks));
}

TEST_P(MeasuredPreset, WalksAndHopsAsPlayed) {
  Level room = open_room({100, 100});
  room.tile = tuning.world.tile;
  Rig rig(room, tuning);
  const int ticks = rig.hold_until(
      "right", [&](const Player& player) { return player.velocity.x >= tuning.walk.speed - 1e-9; });
  EXPECT_DOUBLE_EQ(rig.seconds(ticks), figure(Figure::walk_time_to_top_speed));
  const double from = rig.position().x;
  EXPECT_NEAR(Rig(rig).wait(2000).position().x - from, figure(Figure::walk_stop_distance), 1e-6);
  rig.hold_until("right jump", grounded);
  EXPECT_NEAR(rig.position().x - from, figure(Figure::hop_distance), 1e-6);
}

// Where the lip falls between two ticks can move either figure by one tick's worth.
TEST_P(MeasuredPreset, GetsAwayFromPitsAsPlayed) {
  const auto can_hop = [&](double width) {
    for (Rig rig = walking_at_pit(tuning, width); rig.player().alive() && rig.position().x < 3100;
         rig.hold("right")) {
      Rig hopper = rig;
      if (hopper.hold("right jump", 150).count(Event::fell) == 0 &&
          hopper.position().x > 3000 + width) {
        return true;
      }
    }
    return false;
  };
  const double step = tuning.walk.speed / 60;
  EXPECT_TRUE(can_hop(figure(Figure::widest_hopped_pit) - step - 0.1));
  EXPECT_FALSE(can_hop(figure(Figure::widest_hopped_pit) + step + 0.1));

  Rig rig = walking_at_pit(tuning, 5000);
  rig.hold_until("right", [](const Player& player) { return player.pit.stage != PitStage::none; });
  int safe = 0;
  for (; rig.player().alive() && Rig(rig).hold("left", 200).count(Event::fell) == 0;
       rig.hold("right")) {
    ++safe;
  }
  EXPECT_NEAR(safe, figure(Figure::time_to_turn_back) * 60, 2);
}

TEST_P(MeasuredPreset, IsFittedToAnyReasonableTargetsUnderBothIntegrators) {
  const auto is_fitted = [&] {
    const Figures targets =
        draw::shown("targets", target_lines, any_reasonable_targets, tuning.world.tile);
    const Fit fitted = fit(tuning, targets);
    const Figures got = measure(fitted.tuning);
    EXPECT_TRUE(fitted.misses.empty());
    EXPECT_GE(fitted.tuning.jump.release_gravity_scale, 1) << "or letting go would jump higher";
    for (const FigureInfo& info : figures) {
      if (!targets[info.figure]) continue;
      EXPECT_NEAR(got[info.figure].value(), *targets[info.figure],
                  info.quantity == Quantity::length ? 0.25 : 1.0 / tuning.world.tick_rate)
          << info.key;
    }
  };
  int variation = 0;
  for (const char* integrator : {"exact", "euler"}) {
    for (const int rate : {30, 60, 144}) {
      const std::string settings =
          fmt::format("world.integrator={}; world.tick_rate={}", integrator, rate);
      SCOPED_TRACE(settings);
      tuning = tuned(settings, tuning);
      for_all(10, is_fitted, ++variation);
    }
  }
}

TEST(Measure, GivesTheOriginalItsKnownJumps) {
  const Figures found = measure(preset("original"));
  EXPECT_NEAR(found[Figure::jump_height].value(), 120.17, 0.005);
  EXPECT_NEAR(found[Figure::tap_height].value(), 49.6, 0.05);
  EXPECT_EQ(found[Figure::coyote_ticks], 6);
  EXPECT_EQ(found[Figure::buffer_ticks], 7);
}

TEST(Measure, HasNoFigureForWhatNeverEnds) {
  const Figures found = measure(tuned("jump.gravity=0; run.decel=0; run.accel=0"));
  for (const Figure endless :
       {Figure::jump_height, Figure::air_time, Figure::stop_distance, Figure::time_to_top_speed}) {
    EXPECT_FALSE(found[endless]) << info_of(endless).key;
  }
}

TEST(Fit, KeepsWhatIsNotAskedFor) {
  Figures targets;
  targets[Figure::jump_height] = 64;
  Tuning fitted = fit({}, targets).tuning;
  EXPECT_EQ(measure(fitted)[Figure::time_to_apex], measure(Tuning())[Figure::time_to_apex]);
  fitted.jump.speed = 660;
  fitted.jump.gravity = 1900;
  EXPECT_TRUE(fitted == Tuning());
}

TEST(Fit, StaysWithinWhatAFileMayHoldFromAnyTuning) {
  for_all(60, [] {
    const Figures targets = draw::shown("targets", target_lines, any_targets);
    const Tuning fitted = fit(any_tuning(), targets).tuning;
    EXPECT_EQ(error_of([&] { read_tuning(write_tuning({fitted}), "", find_preset); }), "no error");
  });
}

TEST(Arcs, EndWhereTheJumpWouldInTheLevel) {
  Rig rig(built_in_level("classic"));
  rig.hold("right", 9);
  const Arcs arcs = arcs_from_player(rig.simulation(), {});
  rig.hold_until("right jump", grounded);
  EXPECT_EQ(arcs.full.back(), rig.position());
  EXPECT_TRUE(arcs_from_player(rig.wait().hold("tap").simulation(), {}).full.empty());
}

}  // namespace

}  // namespace jumplab

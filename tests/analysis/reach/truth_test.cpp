#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iterator>

#include "analysis/reach/changes.h"

#include "files/storage/library.h"
#include "support/draw.h"
#include "support/paths.h"
#include "support/reach_checks.h"
#include "support/rig.h"

namespace jumplab {
namespace {

// The benchmarks run these checks on far more cases.

// Over how many ticks around the planned one the plan's one press lands, in the whole simulation.
Ticks window_by_playing(const Jump& jump, const Start& start, const SearchSpace& space) {
  const Plan::Press planned = jump.plan.presses.front();
  const auto lands = [&](int press) {
    Simulation simulation(start);
    simulation.apply(PlacePlayer{jump.plan.start.player.position});
    simulation.step({});
    bool has_left = false;
    for (int tick = std::min(press, 0); tick < 600 && simulation.player().alive(); ++tick) {
      const Button button{tick >= press && tick - press < planned.hold, tick == press};
      simulation.step({jump.plan.input_at(tick, space, 0).move, button});
      const auto on = space.surfaces.under({simulation.player()});
      if (on && (has_left || on != jump.from)) return on == jump.to;
      has_left = has_left || !on;
    }
    return false;
  };

  Ticks count = 0;
  for (int press = planned.tick; count < 60 && lands(press); ++press) ++count;
  for (int press = planned.tick - 1; count < 60 && lands(press); --press) ++count;
  return count;
}

TEST(AWindow, CanBePlayedTickByTick) {
  int checked = 0;
  for (const Level& level : {built_in_level("classic"), built_in_level("lab")}) {
    const Start start{std::make_shared<const Terrain>(level)};
    const Reach reach = find_reach(start, {.full_effort = FullEffort::for_all});
    for (const Jump& jump : reach.jumps) {
      if (jump.presses() != 1 || !jump.plan.from_rest || jump.plan.presses.front().aim) continue;
      EXPECT_GE(window_by_playing(jump, start, *reach.space), jump.window)
          << level.name << ": " << jump.from << " to " << jump.to;
      ++checked;
    }
  }
  EXPECT_GT(checked, 35);
}

// Brute force takes seconds a jump, so its windows are stored, for the seeds from 1000 on.
constexpr std::string_view stored_windows = "tests/data/reach/brute-force-windows.txt";

Start single_jump(std::size_t index) {
  return draw::sample(1000 + index, any_single_jump);
}

std::vector<Ticks> windows_by_brute_force() {
  std::ifstream file(source_path(stored_windows));
  return {std::istream_iterator<Ticks>(file), {}};
}

TEST(TheStoredWindows, AreThoseOfBruteForce) {
  if (std::getenv("JUMPLAB_UPDATE_WINDOWS") != nullptr) {
    std::ofstream file(source_path(stored_windows));
    for (std::size_t index = 0; index < 300; ++index) {
      file << window_by_brute_force(single_jump(index)) << '\n';
    }
  }
  for (const std::size_t index : {0U, 1U}) {
    EXPECT_EQ(windows_by_brute_force().at(index), window_by_brute_force(single_jump(index)));
  }
}

// Brute force has one change of steering, so Reach may find a wider window. That one is played.
TEST(AWindow, IsWithinATickOfBruteForceOrWiderFor99JumpsIn100) {
  const std::vector<Ticks> truths = windows_by_brute_force();
  std::vector<std::size_t> missed;
  std::size_t checked = 0;
  for (std::size_t index = 0; index < truths.size(); ++index) {
    const Start start = single_jump(index);
    const Reach reach = find_reach(start, {.full_effort = FullEffort::for_all});
    const Jump* const jump = the_single_jump(reach);
    const Ticks found = jump != nullptr ? jump->window : 0;
    if ((jump != nullptr && jump->presses() != 1) || found + truths[index] == 0) continue;
    ++checked;
    if (found < truths[index] - 1) missed.push_back(index);
    if (found > truths[index] + 1) {
      EXPECT_GE(window_by_playing(*jump, start, *reach.space), found) << index;
    }
  }
  EXPECT_GT(checked, 200U);
  EXPECT_LE(100 * missed.size(), checked) << testing::PrintToString(missed);
}

TEST(TheTightestWindow, FollowsGravitySmoothly) {
  Start start = load_setup({.level = "demo"}).start();
  std::optional<Ticks> last;
  for (int gravity = 1850; gravity <= 2000; gravity += 10) {
    start.tuning.jump.gravity = gravity;
    const Reach reach = find_reach(start);
    ASSERT_NE(reach.tightest(), nullptr);
    EXPECT_NEAR(reach.tightest()->window, last.value_or(reach.tightest()->window), 2) << gravity;
    EXPECT_FALSE(reach.tightest()->is_rough) << gravity;
    last = reach.tightest()->window;
  }
}

TEST(ATrap, HoldsRandomPlay) {
  int rooms_with_traps = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const Reach reach = find_reach(draw::sample(seed, any_tile_room));
    EXPECT_FALSE(has_false_trap(reach, 100'000)) << "seed " << seed;
    rooms_with_traps += reach.traps.empty() ? 0 : 1;
  }
  EXPECT_GT(rooms_with_traps, 5);
}

TEST(TheSearch, FindsWhatRandomPlayStandsOn) {
  int stood_on = 0;
  int missed = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const Reach reach = find_reach(draw::sample(seed, any_course));
    const Stage& stage = reach.space->stage;
    for (const SurfaceId id :
         surfaces_of_random_play(*reach.space, Solo::at(stage.level().spawn, stage), 100'000)) {
      ++stood_on;
      missed += reach.surface_proofs[id] ? 0 : 1;
    }
  }
  EXPECT_GT(stood_on, 150);
  EXPECT_LE(100 * missed, stood_on);
}

TEST(AChangeOfHalfAPercent, MakesNothingMuchTighterOnALargeLevel) {
  Start start = load_setup({.level = source_path("tests/data/reach/large.toml").string()}).start();
  const Reach before = find_reach(start);
  start.tuning.jump.gravity = 1910;
  const Reach after = find_reach(start);
  ASSERT_GT(before.jumps.size(), 100U);
  ASSERT_GT(10 * after.jumps.size(), 9 * before.jumps.size());
  const ReachChanges changes = changes_between(before, after);
  std::vector<std::pair<Ticks, Ticks>> windows;
  windows.reserve(changes.tighter.size());
  for (const ReachChanges::Tighter& one : changes.tighter) {
    windows.emplace_back(one.window_before, one.jump.window);
  }
  EXPECT_EQ(windows, decltype(windows)());

  start.tuning.jump.gravity = 2300;
  EXPECT_FALSE(changes_between(before, find_reach(start)).broke.empty()) << "a large change shows";
}

}  // namespace
}  // namespace jumplab

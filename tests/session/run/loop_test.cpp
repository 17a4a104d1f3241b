#include <gtest/gtest.h>

#include "files/formats/tape_file.h"
#include "session/run/run.h"
#include "support/rig.h"
#include "window/scene/moment.h"

namespace jumplab {
namespace {

using namespace std::chrono_literals;

constexpr Duration frame_at(int frames_a_second) {
  return Duration(1s) / frames_a_second;
}

Run running_right() {
  Run run(History(Rig(flat_level()).simulation().fresh_start()));
  run.controls().handle({.key = Key::right, .down = true});
  run.run_ticks(30);
  return run;
}

double drawn_x(const Run& run) {
  return Moment{run.simulation(), run.blend()}.player_position().x;
}

TEST(Loop, GivesTheSameTicksAtAnyFrameRateAndAcrossAStall) {
  const Tape tape =
      read_tape("20\n40 right\n30 right jump\n25 left tap\n60 right\n45 left jump\n400 right", "");
  const Simulation start = Rig(built_in_level("classic")).simulation();
  std::vector<World> worlds{start.world()};
  Simulation straight = start;
  for (TapePlayer player(tape, straight); player.ticks_left() > 0;
       worlds.push_back(straight.world())) {
    player.step(straight);
  }

  for (const int rate : {24, 60, 144, 240}) {
    jumplab::Run run(History(start.fresh_start()));
    run.play(tape);
    for (int frame = 0; frame < 8 * rate; ++frame) {
      run.advance(frame == rate ? 2s : frame_at(rate));
      const World& world = run.simulation().world();
      ASSERT_TRUE(world == worlds.at(static_cast<std::size_t>(world.tick))) << rate << ' ' << frame;
    }
    const double seconds = 8 - 1.0 / rate + 0.25;
    EXPECT_NEAR(static_cast<double>(run.simulation().world().tick), seconds * 60 - 0.5, 0.51)
        << rate;
  }
}

TEST(Loop, DrawsARunningPlayerEvenlyOnEveryFrame) {
  for (const int rate : {24, 60, 144, 240}) {
    jumplab::Run run = running_right();
    for (int frame = 0; frame < 5 * rate; ++frame) {
      const double before = drawn_x(run);
      run.advance(frame_at(rate));
      ASSERT_NEAR(drawn_x(run) - before, 250.0 / rate, 1e-5) << rate << ' ' << frame;
    }
  }
}

TEST(Loop, NeverDrawsBackwardAfterAPause) {
  jumplab::Run run = running_right();
  run.advance(20ms);
  run.set_paused(true);
  run.advance(200ms);
  const double paused_at = drawn_x(run);
  EXPECT_EQ(paused_at, run.simulation().player().position.x);
  run.set_paused(false);
  run.advance(1ms);
  EXPECT_NEAR(drawn_x(run) - paused_at, 0.25, 1e-5);
}

TEST(LostTap, JumpsOnceWhetherAFrameRunsNoTickOrSeveral) {
  for (const int rate : {5, 60, 1000}) {
    jumplab::Run run = running_right();
    run.controls().handle({.key = Key::space, .down = true});
    run.controls().handle({.key = Key::space});
    for (int frame = 0; frame < rate * 4 / 5; ++frame) run.advance(frame_at(rate));
    EXPECT_EQ(std::ranges::count_if(run.shown().past.trail(),
                                    [](const auto& step) { return step.events.has(Event::jump); }),
              1)
        << rate;
  }
}

}  // namespace
}  // namespace jumplab

#include <gtest/gtest.h>

#include "support/app_driver.h"

namespace jumplab {
namespace {

using std::chrono::milliseconds;

TEST(TheSwarm, IsDrawnAsOneBatch) {
  AppDriver driver({.level = "swarm"});
  ASSERT_EQ(driver.bench().simulation().balls().size(), 10'000);
  const std::vector<Shape>& shapes = driver.app().view().scene().shapes;
  EXPECT_LT(shapes.size(), 600);
  const auto batch = std::ranges::find_if(
      shapes, [](const Shape& shape) { return std::holds_alternative<DiscsShape>(shape); });
  ASSERT_NE(batch, shapes.end());
  EXPECT_EQ(std::get<DiscsShape>(*batch).discs.size(), 10'000);
}

// Each tick takes `cost` on a clock of the test's own.
class SlowTicks : public testing::Test {
 protected:
  Duration cost{};
  Duration now{};
  TickNumber paid_for = 0;
  const Workbench* bench = nullptr;
  AppDriver driver{{.level = "lab"}, {.workbench = {.clock = [this] {
                                        if (bench == nullptr) return now;
                                        const TickNumber tick = bench->simulation().world().tick;
                                        return now += cost * (tick - std::exchange(paid_for, tick));
                                      }}}};

  TickNumber ticks_in(int frames) {
    bench = &driver.bench();
    const TickNumber before = paid_for = bench->simulation().world().tick;
    for (int frame = 0; frame < frames; ++frame) {
      driver.frames(1);
      now += milliseconds(16);
    }
    return bench->simulation().world().tick - before;
  }
};

TEST_F(SlowTicks, AreReadOutWithoutTheFramesBehindADialog) {
  driver.tap(SDL_SCANCODE_O, KMOD_LCTRL);
  driver.frames(200);
  driver.tap(SDL_SCANCODE_ESCAPE);
  driver.frames(25);
  EXPECT_NEAR(driver.bench().frame_budget.frames_a_second(), 60, 1);
}

TEST_F(SlowTicks, WaitWhileThePointerIsInUse) {
  cost = milliseconds(100);
  ticks_in(1);
  for (int move = 0; move < 30; ++move) {
    driver.send_motion({1300, 200.0 + move});
    ASSERT_EQ(ticks_in(3), 0);
  }
  EXPECT_GT(ticks_in(20), 0);
}

TEST_F(SlowTicks, SlowTheGameWhichSaysSoAndRecoversWithoutRushing) {
  cost = milliseconds(100);
  EXPECT_LT(ticks_in(120), 30);
  EXPECT_TRUE(driver.says("cannot keep up"));

  cost = milliseconds(1);
  ticks_in(10);
  EXPECT_EQ(ticks_in(120), 120);
  EXPECT_FALSE(driver.says("cannot keep up"));
}

}  // namespace
}  // namespace jumplab

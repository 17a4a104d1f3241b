#include <gtest/gtest.h>

#include "session/workbench/workbench.h"
#include "support/rig.h"

namespace jumplab {
namespace {

// The preset `threads` runs this under ThreadSanitizer.
TEST(ReachWorker, EndsOnTheLastTuningHoweverSlidersMoveMeanwhile) {
  Workbench bench(load_setup({.level = "lab"}));
  for (int step = 0; step < 60; ++step) {
    bench.set({find_parameter("jump.gravity"), 1905.0 + 5 * step});
    bench.follow_reach(step % 20 != 7);
    bench.advance(std::chrono::milliseconds(16));
    if (const auto answer = bench.reach()) {
      EXPECT_TRUE(answer->reach->surface_proofs.size() == answer->reach->surfaces().size());
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  bench.reach_worker().wait();
  EXPECT_EQ(bench.reach()->query.tuning.jump.gravity, 2200);
  EXPECT_FALSE(bench.reach()->changes.value().broke.empty());
}

TEST(ReachWorker, GivesUpALongSearchForANewOne) {
  Level endless = flat_level();
  endless.size.x = endless.solids.front().width = 9e6;
  ReachWorker worker;
  worker.ask(ReachQuery{std::make_shared<const Terrain>(endless), preset("all-moves")});
  std::this_thread::sleep_for(std::chrono::milliseconds(20));
  EXPECT_TRUE(worker.busy());
  worker.ask(ReachQuery{std::make_shared<const Terrain>(built_in_level("classic"))});
  worker.wait();
  EXPECT_EQ(worker.answer()->reach->surfaces().size(), 8U);
}

}  // namespace

}  // namespace jumplab

#include <gtest/gtest.h>

#include "files/formats/level_file.h"
#include "session/workbench/session.h"
#include "support/gap_rooms.h"
#include "support/rig.h"

namespace jumplab {
namespace {

// The preset `threads` runs this under ThreadSanitizer.
TEST(ReachWorker, EndsOnTheLastTuningHoweverSlidersMoveMeanwhile) {
  Session session(load_setup({.level = "lab"}));
  Workbench& bench = session.bench;
  session.reach.follow(true);
  session.reach.worker().wait();  // So that there is an answer to read meanwhile.
  for (int step = 0; step < 60; ++step) {
    session.tuner.set({find_parameter("jump.gravity"), 1905.0 + 5 * step});
    session.reach.follow(step % 20 != 7);
    bench.advance(std::chrono::milliseconds(16));
    const auto answer = session.reach.answer();
    ASSERT_TRUE(answer);
    EXPECT_TRUE(answer->reach->surface_proofs.size() == answer->reach->surfaces().size());
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  session.reach.worker().wait();
  EXPECT_EQ(session.reach.answer()->query.tuning.jump.gravity, 2200);
  EXPECT_FALSE(session.reach.answer()->changes.value().broke.empty());
}

TEST(ReachWorker, KnowsTheVerdictBeforeTheSurfaces) {
  const auto terrain = std::make_shared<const Terrain>(read_level(room_with_gap(128), ""));
  ReachWorker worker(Worker::Way::in_slices);
  for (const bool reaches : {true, false, true}) {
    const ReachQuery query{terrain, reaches ? Tuning() : tuned(lower_jump)};
    worker.ask(query);
    EXPECT_EQ(worker.reaches_goal(), std::nullopt);
    while (!worker.reaches_goal() && worker.advance()) {
    }
    EXPECT_EQ(worker.reaches_goal(), reaches);
    EXPECT_TRUE(worker.busy());
    while (worker.advance()) {
    }
    EXPECT_EQ(worker.answer()->reach->goal_proof.has_value(), reaches);
  }
}

TEST(ReachWorker, GivesUpALongSearchForANewOne) {
  Level endless = flat_level();
  endless.size.x = endless.solids.front().width = 9e6;
  ReachWorker worker(Worker::Way::on_a_thread);
  worker.ask(ReachQuery{std::make_shared<const Terrain>(endless), preset("all-moves")});
  std::this_thread::sleep_for(std::chrono::milliseconds(20));
  EXPECT_TRUE(worker.busy());
  worker.ask(ReachQuery{std::make_shared<const Terrain>(built_in_level("classic"))});
  worker.wait();
  EXPECT_EQ(worker.answer()->reach->surfaces().size(), 8U);
}

}  // namespace

}  // namespace jumplab

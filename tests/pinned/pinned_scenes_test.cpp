#include "pinned/pinned_scenes.h"

#include <gmock/gmock.h>

#include <set>
#include <string>

#include "support/paths.h"

namespace jumplab {
namespace {

void note_what_is_in_use(const Simulation& simulation, std::set<std::string>& used) {
  const Tuning& tuning = simulation.tuning();
  const bool side = simulation.level().view == View::side;
  const std::string view = side ? "side " : "top ";
  simulation.report().player.events.for_each([&](Event event) { used.emplace(name_of(event)); });
  used.insert(view + (tuning.world.integrator == Integrator::exact ? "exact" : "euler"));
  if (!side) used.emplace(tuning.walk.model == WalkModel::smooth ? "smooth" : "constant");
  if (simulation.player().ground_velocity != Vec2{}) used.insert(view + "ride");
  if (simulation.player().pit.stage == PitStage::slip) used.insert(view + "slip");
  if (!simulation.world().balls.contacts.empty()) used.emplace("pile");
  if (simulation.balls().size() >= 10'000) {
    used.emplace(tuning.ball.collide ? "colliding swarm" : "swarm");
  }
}

TEST(PinnedScenes, PlayAsTheyWereRecordedAndUseAllOfTheFirstRelease) {
  std::set<std::string> used;
  for (const PinnedScene& scene : read_pinned_scenes(source_path("tests/data/pinned/scenes.txt"))) {
    const auto note = [&](const Simulation& simulation) { note_what_is_in_use(simulation, used); };
    EXPECT_EQ(play_scene(scene.seed, note), scene.hash) << "seed " << scene.seed;
  }
  for (int event = 0; event <= static_cast<int>(Event::respawn); ++event) {
    EXPECT_THAT(used, testing::Contains(name_of(static_cast<Event>(event))));
  }
  EXPECT_THAT(used,
              testing::IsSupersetOf({"side exact", "side euler", "top exact", "top euler", "smooth",
                                     "constant", "side ride", "top ride", "side slip", "top slip",
                                     "pile", "swarm", "colliding swarm"}));
}

}  // namespace
}  // namespace jumplab

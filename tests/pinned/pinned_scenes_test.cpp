#include "pinned/pinned_scenes.h"

#include <gtest/gtest.h>

#include <map>
#include <set>
#include <string>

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

void note_terrain_in_use(const Simulation& simulation, std::set<std::string>& used) {
  const Player& player = simulation.player();
  const Stage& stage = simulation.stage();
  const std::string view = stage.view() == View::side ? "side " : "top ";
  if (simulation.report().player.events.has(Event::spring)) used.insert(view + "spring");
  if (stage.in_zones_at(player.as_visitor(stage))) used.insert(view + "zone");
  if (stage.flow_at(player.as_visitor(stage)) != Vec2{}) used.insert(view + "flow");
  if (player.carry != 0) used.emplace("kept carry");
  for (const Sweep& sweep : simulation.report().player.sweeps()) {
    if (!sweep.contact) continue;
    const auto& [id, point, normal, shift] = *sweep.contact;
    if (id.kind == ObstacleId::Kind::slope) used.insert(view + "polygon");
    if (id.kind == ObstacleId::Kind::line) used.emplace("line");
    if (id.kind == ObstacleId::Kind::ladder) used.emplace("ladder top");
    if (id.is_mover() && !stage.level().movers[id.index].path.empty()) used.insert(view + "path");
    if (!id.is_slope() || normal.x == 0 || stage.view() == View::top) continue;
    used.emplace(normal.y > 0 ? "roof" : stage.is_floor(normal) ? "ramp" : "steep face");
  }
}

// Checks each scene's hash, and counts the scenes that use each event, setting and kind of terrain.
std::map<std::string, int> play_pinned_scenes(Revision revision) {
  std::map<std::string, int> scenes_that_use;
  for (const PinnedScene& scene : pinned_scenes(revision)) {
    std::set<std::string> used;
    const auto note = [&](const Simulation& simulation) {
      note_what_is_in_use(simulation, used);
      note_terrain_in_use(simulation, used);
    };
    EXPECT_EQ(play_scene(scene.seed, revision, note), scene.hash) << "seed " << scene.seed;
    for (const std::string& name : used) ++scenes_that_use[name];
  }
  return scenes_that_use;
}

std::vector<std::string> with_events_up_to(Event last, std::vector<std::string> names) {
  for (const Event event : values_of<Event>) {
    if (event <= last) names.emplace_back(name_of(event));
  }
  return names;
}

TEST(PinnedScenes, OfRevision1PlayAsTheyWereRecordedAndUseAllOfIt) {
  auto scenes_that_use = play_pinned_scenes(Revision::first);
  for (const std::string& name : with_events_up_to(
           Event::respawn,
           {"side exact", "side euler", "top exact", "top euler", "smooth", "constant", "side ride",
            "top ride", "side slip", "top slip", "pile", "swarm", "colliding swarm"})) {
    EXPECT_GT(scenes_that_use[name], 0) << name;
  }
}

void expect_all_terrain_to_be_pinned(Revision revision) {
  auto scenes_that_use = play_pinned_scenes(revision);
  for (const std::string& name : with_events_up_to(
           Event::climb,
           {"side exact",   "side euler",  "top exact", "top euler",  "smooth",    "constant",
            "side ride",    "top ride",    "side slip", "top slip",   "pile",      "side spring",
            "top spring",   "side zone",   "top zone",  "side flow",  "top flow",  "kept carry",
            "side polygon", "top polygon", "line",      "ladder top", "side path", "top path",
            "roof",         "ramp",        "steep face"})) {
    EXPECT_GE(scenes_that_use[name], 10) << name;
  }
}

TEST(PinnedScenes, OfRevision2PlayAsTheyWereRecordedAndUseAllOfIt) {
  expect_all_terrain_to_be_pinned(Revision::second);
}

TEST(PinnedScenes, OfRevision3PlayAsTheyWereRecordedAndUseAllOfIt) {
  expect_all_terrain_to_be_pinned(Revision::third);
}

}  // namespace
}  // namespace jumplab

#include <gtest/gtest.h>

#include "analysis/rooms/playthrough.h"
#include "files/formats/level_file.h"
#include "physics/collision/queries.h"
#include "support/any_play.h"
#include "support/any_terrain.h"
#include "support/any_tuning.h"
#include "support/for_all.h"
#include "support/rig.h"

namespace jumplab {
namespace {

Start any_start_with_state() {
  const auto terrain = std::make_shared<const Terrain>(any_terrain_with_state());
  return {terrain, any_tuning()};
}

TEST(ALevelWithState, SavesWhole) {
  for_all(100, [] {
    const Level level = any_terrain_with_state();
    EXPECT_TRUE(read_level(write_level(level), "level") == level);
  });
}

TEST(ALevelWithState, NeverLeavesThePlayerInsideASolidNorMovesThemOutOfABlock) {
  Events seen;
  for_all(400, [&] {
    Start start = any_start_with_state();
    start.tuning.ladder.through_floors = false;
    Simulation simulation(start);
    const auto is_inside = [&] {
      return overlapped_by(simulation.player().box(simulation.stage()),
                           simulation.around().without_movers())
          .has_value();
    };
    if (is_inside()) return;
    for (const PlayedTick& tick : any_play(400)) {
      const int teleports = simulation.world().teleports;
      tick.play_on(simulation);
      const Events events = simulation.report().player.events;
      seen.add(events);
      if (!simulation.player().alive() || events.has(Event::respawn)) continue;
      ASSERT_FALSE(is_inside()) << "on tick " << simulation.world().tick;
      ASSERT_EQ(simulation.world().teleports, teleports) << "on tick " << simulation.world().tick;
    }
  });
  for (auto event = static_cast<std::size_t>(Event::crouch); event < values_of<Event>.size();
       ++event) {
    EXPECT_TRUE(seen.has(values_of<Event>.at(event))) << names_of<Event>.at(event);
  }
}

TEST(ALevelWithState, GivesTheSameBitsAfterARewindAndWithoutAReport) {
  for_all(200, [] {
    const Start start = any_start_with_state();
    const Play play = any_play(300);
    Simulation simulation(start);
    Solo solo = Solo::from(simulation, simulation.stage());
    std::optional<Simulation> snapshot;
    for (std::size_t tick = 0; tick < play.size(); ++tick) {
      if (tick == play.size() / 3) snapshot = simulation;
      play[tick].play_on(simulation);
      solo.step(play[tick].input, simulation.stage());
      ASSERT_TRUE(solo.player == simulation.player()) << "on tick " << tick;
    }
    for (std::size_t tick = play.size() / 3; tick < play.size(); ++tick) {
      play[tick].play_on(*snapshot);
    }
    EXPECT_TRUE(!snapshot || snapshot->world() == simulation.world());
  });
}

TEST(ALevelWithState, ReplaysEachWayThatIsFoundToItsGoal) {
  int with_flags = 0;
  for_all(60, [&] {
    Level level = any_terrain_with_state();
    level.goal = {draw::between(0, level.size.x - 60), level.size.y - 120, 60, 100};
    if (!level.pickups.empty()) level.goal_needs = {level.pickups.front().flag};
    const Start start{std::make_shared<const Terrain>(level), any_tuning_near_a_preset()};
    Simulation simulation(start);
    const PlaythroughOptions options{.limits = {.deepest = Depth::quick}};
    const Playthrough played =
        play_through(Layout::of(start.terrain), simulation.stage(), start.seed, options).finish();
    if (!played.proofs.front()) return;
    played.proofs.front()->play(simulation.stage(),
                                [&](const Solo&, const Input& input) { simulation.step(input); });
    EXPECT_TRUE(simulation.world().goal_time);
    with_flags += simulation.player().level.flags().empty() ? 0 : 1;
  });
  EXPECT_GT(with_flags, 5);
}

}  // namespace
}  // namespace jumplab

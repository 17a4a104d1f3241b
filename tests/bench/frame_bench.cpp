#include <benchmark/benchmark.h>

#include "support/app_driver.h"
#include "support/restless_player.h"
#include "support/rig.h"

namespace jumplab {
namespace {

// A tick, the panels, the scene and the draw lists: all but the graphics driver's share.
void frame(benchmark::State& state, const char* level) {
  AppDriver driver({.level = level});
  driver.send_key(SDL_SCANCODE_RIGHT, true);
  for (int count = 0; state.KeepRunning(); ++count) {
    if (count % 30 == 0) driver.send_key(SDL_SCANCODE_SPACE, count % 60 == 0);
    if (count % 300 == 0) command(CommandId::restart).carry_out(driver.session());
    driver.frames(1);
  }
}
BENCHMARK_CAPTURE(frame, classic, "classic")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(frame, swarm, "swarm")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(frame, demo, "demo")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(frame, pits, "pits")->Unit(benchmark::kMillisecond);

void run_ticks(benchmark::State& state, const Level& level) {
  Simulation simulation = Rig(level).simulation();
  RestlessPlayer player;
  while (state.KeepRunning()) simulation.step(player.next());
}

void tick_of_classic(benchmark::State& state) {
  run_ticks(state, built_in_level("classic"));
}
BENCHMARK(tick_of_classic);

// The same room, in a corner of the largest level there can be.
void tick_of_classic_in_a_huge_level(benchmark::State& state) {
  Level level = built_in_level("classic");
  level.size = {1e7, 1e7};
  level.solids.insert(level.solids.end(), {{0, 9e6, 1e7, 32}, {9e6, 0, 32, 1e7}});
  run_ticks(state, level);
}
BENCHMARK(tick_of_classic_in_a_huge_level);

}  // namespace
}  // namespace jumplab

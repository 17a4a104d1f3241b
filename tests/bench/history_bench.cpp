#include <benchmark/benchmark.h>
#include <malloc.h>

#include <chrono>

#include "analysis/history/history.h"
#include "support/restless_player.h"
#include "support/rig.h"

namespace jumplab {
namespace {

// Asked of the allocator, so that it does not rest on the history's own reckoning.
double megabytes_allocated() {
  const struct mallinfo2 info = mallinfo2();
  return static_cast<double>(info.uordblks + info.hblkhd) / (1U << 20U);
}

void history_of_classic(benchmark::State& state, int extra_balls, int seconds) {
  Level level = built_in_level("classic");
  level.balls.push_back({.area = {20, 20, 680, 100},
                         .count = extra_balls,
                         .random_speed = Range{50, 200},
                         .body = {.radius = 2}});
  const double before = megabytes_allocated();
  History history(Rig(level).simulation().fresh_start());
  RestlessPlayer player;
  for (int tick = 0; tick < 60 * seconds; ++tick) history.step(player.next());
  state.counters["history_MB"] = megabytes_allocated() - before;

  Random random;
  std::chrono::duration<double, std::milli> slowest{};
  while (state.KeepRunning()) {
    const auto start = std::chrono::steady_clock::now();
    benchmark::DoNotOptimize(history.at(static_cast<TickNumber>(random.between(0, 60 * seconds))));
    slowest = std::max<decltype(slowest)>(slowest, std::chrono::steady_clock::now() - start);
  }
  state.counters["slowest_seek_ms"] = slowest.count();
}
BENCHMARK_CAPTURE(history_of_classic, an_hour, 0, 3600)
    ->Iterations(5000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(history_of_classic, two_minutes_of_10000_balls, 9997, 120)
    ->Iterations(50)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace jumplab

#include <benchmark/benchmark.h>

#include <chrono>

#include "files/formats/level_file.h"
#include "files/storage/library.h"
#include "support/cli.h"
#include "support/crowds.h"
#include "support/paths.h"

namespace jumplab {
namespace {

using Clock = std::chrono::steady_clock;

// Five jumps, over spikes and onto narrow ledges.
Level one_screen_room() {
  return read_level(R"(size = [960, 544]
spawn = [48, 480]
goal = [912, 288, 32, 64]
solids = [[0, 480, 256, 64], [384, 448, 64, 16], [560, 400, 48, 16], [700, 416, 64, 16], [864, 352, 96, 192]]
hazards = [[128, 468, 32, 12]])",
                    "room");
}

// The first 100 runs come with finding the way, so the next 1,000 are timed.
void a_thousand_runs(benchmark::State& state) {
  const auto courses = Courses::of(question_about(one_screen_room()), nullptr, {}).finish();
  while (state.KeepRunning()) {
    Clock::time_point start;
    CrowdOptions options{skills.at(static_cast<std::size_t>(state.range(0))), 1100};
    options.on_first_runs = [&](const Difficulty&) { start = Clock::now(); };
    state.counters["deaths"] = run_crowd(courses, 0, options).finish().value().deaths;
    state.SetIterationTime(std::chrono::duration<double>(Clock::now() - start).count());
  }
}
BENCHMARK(a_thousand_runs)
    ->ArgName("skill")
    ->DenseRange(0, 2)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

// All that the window does after a slider has moved.
void heat_map_after_a_change(benchmark::State& state) {
  RoomsQuestion question = question_about(one_screen_room());
  auto courses = Courses::of(question, nullptr, {}).finish();
  while (state.KeepRunning()) {
    question.tuning.jump.gravity += 3;
    courses = Courses::of(question, courses.get(), {}).finish();
    const CrowdOptions options{skills.at(static_cast<std::size_t>(state.range(0))), 1000, 24};
    benchmark::DoNotOptimize(run_crowd(courses, 0, options).finish());
  }
}
BENCHMARK(heat_map_after_a_change)
    ->ArgName("skill")
    ->DenseRange(0, 2)
    ->Iterations(10)
    ->Unit(benchmark::kMillisecond);

void on_thirty_rooms(benchmark::State& state, const char* command, const char* tuning) {
  const std::string map = source_path("tests/data/reach/thirty-rooms.ldtk").string();
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(run_jumplab({command, map, "--tuning", tuning, "--threads", "1"}));
  }
}
BENCHMARK_CAPTURE(on_thirty_rooms, margins, "margins", "default")->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(on_thirty_rooms, margins_all_moves, "margins", "all-moves")
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(on_thirty_rooms, difficulty_all_moves, "difficulty", "all-moves")
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace jumplab

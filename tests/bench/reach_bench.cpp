#include <benchmark/benchmark.h>

#include <set>

#include "analysis/reach/changes.h"
#include "analysis/reach/reach.h"
#include "files/formats/level_file.h"
#include "files/storage/library.h"
#include "physics/level/things.h"
#include "support/any_level.h"
#include "support/any_tuning.h"
#include "support/cli.h"
#include "support/draw.h"
#include "support/gap_rooms.h"
#include "support/process.h"
#include "support/reach_checks.h"
#include "support/rig.h"

namespace jumplab {
namespace {

// So many copies side by side, without the walls between them.
Level repeated(const std::string& name, int copies) {
  const Level one = built_in_level(name);
  Level level{.view = one.view, .size = {one.size.x * copies, one.size.y}, .spawn = one.spawn};
  for (int copy = 0; copy < copies; ++copy) {
    for_each_thing_id(one, [&](ThingId id) {
      const Thing thing = thing_at(id, one);
      const bool is_side_wall = thing.extent().height() > one.size.y * 0.9;
      if (info_of(id.kind).depth <= info_of(ThingKind::hazard).depth &&
          !(is_side_wall && copies > 1)) {
        add_thing(thing.moved({one.size.x * copy, 0}), level);
      }
    });
  }
  return level;
}

void reach(benchmark::State& state, const char* level, const char* tuning, int copies) {
  const Start start{std::make_shared<const Terrain>(repeated(level, copies)), preset(tuning)};
  while (state.KeepRunning()) {
    const Reach found = find_reach(start, {.threads = static_cast<unsigned>(state.range(0))});
    state.counters["ticks"] = static_cast<double>(found.ticks_run);
    state.counters["surfaces"] = static_cast<double>(count_found(found.surface_proofs));
  }
}

void on_one_and_two_threads(benchmark::internal::Benchmark* bench) {
  bench->ArgName("threads")->Arg(1)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);
}
BENCHMARK_CAPTURE(reach, classic, "classic", "default", 1)->Apply(on_one_and_two_threads);
BENCHMARK_CAPTURE(reach, lab, "lab", "default", 1)->Apply(on_one_and_two_threads);
BENCHMARK_CAPTURE(reach, pits, "pits", "default", 1)->Apply(on_one_and_two_threads);
BENCHMARK_CAPTURE(reach, lab_all_moves, "lab", "all-moves", 1)->Apply(on_one_and_two_threads);
BENCHMARK_CAPTURE(reach, ten_labs, "lab", "default", 10)->Apply(on_one_and_two_threads);
BENCHMARK_CAPTURE(reach, ten_labs_all_moves, "lab", "all-moves", 10)->Apply(on_one_and_two_threads);

void reach_memory_of_ten_labs_all_moves(benchmark::State& state) {
  const TempFolder folder;
  const std::string level = folder.write("long.toml", write_level(repeated("lab", 10)));
  while (state.KeepRunning()) {
    state.counters["peak_MB"] =
        peak_megabytes_of({program_path(), "reach", level, "--tuning", "all-moves"});
  }
}
BENCHMARK(reach_memory_of_ten_labs_all_moves)
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

// The search must never be tuned on these seeds.
void completeness_of_reach(benchmark::State& state) {
  while (state.KeepRunning()) {
    double stood_on = 0;
    double found = 0;
    for (std::uint64_t seed = 1000; seed < 1300; ++seed) {
      const Reach searched = find_reach(draw::sample(seed, any_course));
      for (const SurfaceId id : surfaces_of_random_play(
               *searched.space,
               Solo::at(searched.space->stage.level().spawn, searched.space->stage), 500'000)) {
        ++stood_on;
        found += searched.surface_proofs[id] ? 1 : 0;
      }
    }
    state.counters["stood_on"] = stood_on;
    state.counters["found_percent"] = 100 * found / stood_on;
  }
}
BENCHMARK(completeness_of_reach)->Iterations(1)->Unit(benchmark::kSecond);

void false_traps(benchmark::State& state) {
  while (state.KeepRunning()) {
    for (std::uint64_t seed = 1000; seed < 2000; ++seed) {
      const Reach found = find_reach(draw::sample(seed, any_tile_room));
      state.counters["with_traps"].value += found.traps.empty() ? 0 : 1;
      state.counters["false"].value += has_false_trap(found, 300'000) ? 1 : 0;
    }
  }
}
BENCHMARK(false_traps)->Iterations(1)->Unit(benchmark::kSecond);

void verdicts_of_random_worlds(benchmark::State& state) {
  while (state.KeepRunning()) {
    WorldTally tally;
    for (std::uint64_t seed = 2000; seed < 3000; ++seed) {
      tally.add(draw::sample(seed, any_world), 500'000);
    }
    state.counters["ok"] = tally.ok;
    state.counters["broken"] = tally.broken;
    state.counters["falsely_ok"] = tally.falsely_ok;
    state.counters["falsely_broken"] = tally.falsely_broken;
  }
}
BENCHMARK(verdicts_of_random_worlds)->Iterations(1)->Unit(benchmark::kSecond);

void windows_against_brute_force(benchmark::State& state) {
  while (state.KeepRunning()) {
    for (std::uint64_t seed = 2000; state.counters["jumps"].value < 200; ++seed) {
      const Start jump = draw::sample(seed, any_single_jump);
      const Reach reach = find_reach(jump, {.full_effort = FullEffort::for_all});
      const Jump* const widest = the_single_jump(reach);
      if (widest != nullptr && widest->presses() != 1) continue;
      const Ticks found = widest != nullptr ? widest->window : 0;
      const Ticks truth = window_by_brute_force(jump);
      if (found + truth == 0) continue;
      state.counters["jumps"].value += 1;
      state.counters["too_narrow"].value += found < truth - 1 ? 1 : 0;
      state.counters["wider"].value += found > truth + 1 ? 1 : 0;
    }
  }
}
BENCHMARK(windows_against_brute_force)->Iterations(1)->Unit(benchmark::kSecond);

Start large_level(const char* name, const char* tuning) {
  return load_setup(
             {.level = source_path(std::string("tests/data/reach/") + name + ".toml").string(),
              .tuning = tuning})
      .start();
}

void reach_large(benchmark::State& state, const char* level, const char* tuning) {
  const Start start = large_level(level, tuning);
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(find_reach(start, {.threads = static_cast<unsigned>(state.range(0))}));
  }
}
BENCHMARK_CAPTURE(reach_large, fixed, "large", "default")->Apply(on_one_and_two_threads);
BENCHMARK_CAPTURE(reach_large, movers, "large-movers", "default")->Apply(on_one_and_two_threads);
BENCHMARK_CAPTURE(reach_large, fixed_all_moves, "large", "all-moves")
    ->Apply(on_one_and_two_threads);
BENCHMARK_CAPTURE(reach_large, movers_all_moves, "large-movers", "all-moves")
    ->Apply(on_one_and_two_threads);

// The whole command on one thread, so its CPU time is the benchmark's.
void check_thirty_rooms(benchmark::State& state, const char* options) {
  std::vector<std::string> words = split(std::string("--threads 1 ") + options, ' ');
  words.insert(words.begin(),
               {"check", source_path("tests/data/reach/thirty-rooms.ldtk").string()});
  while (state.KeepRunning()) benchmark::DoNotOptimize(run_jumplab(words));
}
BENCHMARK_CAPTURE(check_thirty_rooms, quick, "--tuning all-moves --quick")
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(check_thirty_rooms, whole, "--tuning all-moves")
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(check_thirty_rooms, compared, "--tuning default --against all-moves")
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

// As in the Reach tab, where each search starts from the way that the last one found.
void verdict_after_a_slider(benchmark::State& state) {
  Start start = large_level("large", "all-moves");
  std::optional<Way> way;
  while (state.KeepRunning()) {
    start.tuning.jump.gravity += 5;
    way = search_for_goal(start, {}, Depth::thorough, way ? &*way : nullptr).finish().ways.front();
    state.counters["reached"].value += way ? 1 : 0;
  }
}
BENCHMARK(verdict_after_a_slider)->Iterations(40)->Unit(benchmark::kMillisecond);

void verdict_of_an_impossible_room(benchmark::State& state) {
  const Start start{std::make_shared<const Terrain>(read_level(room_with_gap(400), ""))};
  while (state.KeepRunning()) {
    state.counters["ticks"] =
        static_cast<double>(search_for_goal(start, {}, Depth::thorough).finish().ticks_run);
  }
}
BENCHMARK(verdict_of_an_impossible_room)->Iterations(3)->Unit(benchmark::kMillisecond);

// A view of 32 by 20 tiles in the middle of the level, with the list of what changed.
void reach_preview(benchmark::State& state, const char* tuning) {
  Start start = large_level("large", tuning);
  const Reach before = find_reach(start, {.threads = 2});
  start.tuning.jump.gravity += 100;
  while (state.KeepRunning()) {
    const auto preview =
        preview_reach(before, start.tuning, {2688, 800, 3712, 1440}, [] { return false; }).finish();
    benchmark::DoNotOptimize(changes_between(before, preview.value()));
  }
}
BENCHMARK_CAPTURE(reach_preview, default_moves, "default")
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(reach_preview, all_moves, "all-moves")
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);

}  // namespace

}  // namespace jumplab

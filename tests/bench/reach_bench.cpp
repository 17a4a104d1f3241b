#include <benchmark/benchmark.h>

#include <set>

#include "analysis/reach/reach.h"
#include "files/formats/level_file.h"
#include "physics/level/things.h"
#include "support/any_level.h"
#include "support/any_tuning.h"
#include "support/draw.h"
#include "support/process.h"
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

// The surfaces that so many ticks of random input stand on. It starts over now and then.
std::set<SurfaceId> surfaces_of_random_play(const Course& course, int ticks) {
  Random random(default_seed, Random::Stream::player);
  const auto chance = [&](double share) { return random.fraction() < share; };
  const auto axis = [&] { return std::floor(random.between(0, 3)) - 1; };
  std::set<SurfaceId> stood_on;
  Solo solo;
  Input input;
  for (int tick = 0; tick < ticks; ++tick) {
    if (tick % 20'000 == 0) solo = Solo::at(course.stage.level().spawn, course.stage);
    input = input.held_on();
    if (chance(0.04)) input.move.x = axis();
    if (chance(0.04)) input.move.y = axis();
    if (chance(input.jump.held ? 0.04 : 0.1)) input.jump = {!input.jump.held, !input.jump.held};
    input.dash.pressed = chance(0.02);
    solo.step(input, course.stage);
    if (const auto surface = course.surfaces.under(solo)) stood_on.insert(*surface);
  }
  return stood_on;
}

Start any_course() {
  const auto terrain = std::make_shared<const Terrain>(any_small_course());
  return {terrain, any_tuning_near_a_preset()};
}

// The search must never be tuned on these seeds.
void completeness_of_reach(benchmark::State& state) {
  while (state.KeepRunning()) {
    double stood_on = 0;
    double found = 0;
    for (std::uint64_t seed = 1000; seed < 1300; ++seed) {
      const Reach searched = find_reach(draw::sample(seed, any_course));
      for (const SurfaceId id : surfaces_of_random_play(*searched.course, 500'000)) {
        ++stood_on;
        found += searched.surface_proofs[id] ? 1 : 0;
      }
    }
    state.counters["stood_on"] = stood_on;
    state.counters["found_percent"] = 100 * found / stood_on;
  }
}
BENCHMARK(completeness_of_reach)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace

}  // namespace jumplab

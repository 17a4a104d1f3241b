#include <benchmark/benchmark.h>

#include "analysis/feel/fit.h"
#include "analysis/feel/measure.h"
#include "files/storage/library.h"
#include "support/rig.h"

namespace jumplab {
namespace {

Tuning preset_of(benchmark::State& state) {
  const std::string name(
      built_in_names(AssetKind::preset).at(static_cast<std::size_t>(state.range(0))));
  state.SetLabel(name);
  return preset(name);
}

void for_each_preset(benchmark::internal::Benchmark* bench) {
  bench->DenseRange(0, std::ssize(built_in_names(AssetKind::preset)) - 1)
      ->Unit(benchmark::kMillisecond)
      ->MinTime(0.1);
}

void measure_both_views(benchmark::State& state) {
  const Tuning tuning = preset_of(state);
  while (state.KeepRunning()) benchmark::DoNotOptimize(measure(tuning));
}
BENCHMARK(measure_both_views)->Apply(for_each_preset);

void fit_four_targets(benchmark::State& state) {
  const Tuning tuning = preset_of(state);
  Figures targets;
  targets[Figure::jump_height] = 4 * tuning.world.tile;
  targets[Figure::time_to_apex] = 0.45;
  targets[Figure::tap_height] = tuning.world.tile;
  targets[Figure::jump_distance] = 6 * tuning.world.tile;
  while (state.KeepRunning()) benchmark::DoNotOptimize(fit(tuning, targets));
}
BENCHMARK(fit_four_targets)->Apply(for_each_preset);

}  // namespace

}  // namespace jumplab

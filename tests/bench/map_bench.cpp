#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "physics/base/random.h"
#include "support/app_driver.h"
#include "support/process.h"

namespace jumplab {
namespace {

// Four cells in ten are solid, at random, which leaves little to merge.
std::string noise_map(const TempFolder& folder, int side) {
  Random random(default_seed, Random::Stream::player);
  std::string csv;
  for (int cell = 0; cell < side * side; ++cell) csv += random.fraction() < 0.4 ? "1," : "0,";
  return folder.write(
      "noise.tmx",
      fmt::format(
          R"(<map orientation="orthogonal" tilewidth="16" tileheight="16" width="{0}" height="{0}">)"
          R"(<tileset firstgid="1" tilewidth="16" tileheight="16"/><layer name="walls" width="{0}" height="{0}">)"
          R"(<data encoding="csv">{1}</data></layer></map>)",
          side, csv));
}

void import_a_million_cells(benchmark::State& state) {
  const TempFolder folder;
  const std::string map = noise_map(folder, 1000);
  while (state.KeepRunning()) {
    state.counters["peak_MB"] =
        peak_megabytes_of({program_path(), "import", map, "-o", "/dev/null"});
  }
}
BENCHMARK(import_a_million_cells)->Iterations(5)->UseRealTime()->Unit(benchmark::kMillisecond);

void frame_of_a_map(benchmark::State& state) {
  const TempFolder folder;
  AppDriver driver({.level = noise_map(folder, static_cast<int>(state.range(0)))},
                   {.edit = state.range(1) == 1});
  while (state.KeepRunning()) driver.frames(1);
}
BENCHMARK(frame_of_a_map)
    ->ArgNames({"side", "editing"})
    ->ArgsProduct({{50, 1000}, {0, 1}})
    ->Iterations(500)
    ->Unit(benchmark::kMillisecond);

}  // namespace

}  // namespace jumplab

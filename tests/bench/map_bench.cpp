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

// Four full layers of the sample's tiles, of which the last has walls in four cells of ten.
std::string map_with_art(const TempFolder& folder) {
  Random random(default_seed, Random::Stream::player);
  std::string layers;
  for (const std::string_view name : {"Background", "Far decoration", "Decoration", "Walls"}) {
    std::string csv;
    for (int cell = 0; cell < 1000 * 1000; ++cell) {
      const bool is_empty = name == "Walls" && random.fraction() > 0.4;
      csv += fmt::format("{},", is_empty ? 0 : static_cast<int>(random.between(1, 19)));
    }
    layers += fmt::format(
        R"(<layer name="{}" width="1000" height="1000"><data encoding="csv">{}</data></layer>)",
        name, csv);
  }
  std::filesystem::copy(source_path("docs/sample/tiles.png"), folder.path());
  return folder.write(
      "art.tmx",
      R"(<map orientation="orthogonal" tilewidth="16" tileheight="16" width="1000" height="1000">)"
      R"(<tileset firstgid="1" tilewidth="16" tileheight="16" columns="8"><image source="tiles.png"/></tileset>)" +
          layers + "</map>");
}

// The view crosses the map at ten pixels of the screen a frame, so new chunks keep coming in.
void frame_of_a_map_with_art(benchmark::State& state) {
  const TempFolder folder;
  AppDriver driver({.level = map_with_art(folder)});
  const Vec2 middle = driver.find("level").centre();
  driver.send_motion(middle);
  driver.frames(2);
  if (state.range(0) == 1) driver.send({.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = -100}});
  driver.frames(5);
  driver.send_button(middle, true, SDL_BUTTON_MIDDLE);
  for (int count = 0; state.KeepRunning(); ++count) {
    driver.send_motion(middle - Vec2{8, 6} * count);
    driver.frames(1);
  }
  state.counters["zoom"] = driver.app().ui().camera.projection().zoom;
}
BENCHMARK(frame_of_a_map_with_art)
    ->ArgName("zoomed_out")
    ->DenseRange(0, 1)
    ->Iterations(300)
    ->Unit(benchmark::kMillisecond);

}  // namespace

}  // namespace jumplab

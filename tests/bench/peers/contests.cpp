// Each runs the engines in turn on one thread, and prints how many times faster Jump Lab is.

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <malloc.h>

#include <chrono>
#include <map>

#include "bench/peers/engines.h"
#include "files/formats/level_file.h"
#include "physics/world/solo.h"
#include "support/cli.h"
#include "support/paths.h"
#include "support/restless_player.h"
#include "support/rig.h"

namespace jumplab {

Stepper in_jump_lab(const Contest& contest) {
  Simulation simulation(contest.start);
  if (!contest.with_player) {
    return [simulation](const Input& input) mutable {
      simulation.step(input);
      return simulation.balls().front().position.y;
    };
  }
  return [stage = simulation.stage(),
          solo = Solo::from(simulation, simulation.stage())](const Input& input) mutable {
    solo.step(input, stage);
    return solo.player.position.y;
  };
}

namespace {

constexpr const char* weightless =
    "ball.bounce=1; ball.kick_below=0; ball.gravity_scale=0; ball.collide=true";

// 2,000 boxes in a room of 300 by 150 tiles: four walls, and platforms one to three tiles wide.
// The balls start in the lanes between the rows of platforms.
Contest among_boxes(int balls, const char* settings = "") {
  constexpr int rows = 40;
  constexpr int columns = 50;
  Level level{
      .size = {9600, 4800},
      .spawn = {4800, 4700},
      .solids = {{0, 0, 9600, 64}, {0, 4736, 9600, 64}, {0, 0, 64, 4800}, {9536, 0, 64, 4800}}};
  Random random(default_seed, Random::Stream::player);
  for (int row = 0; row < rows; ++row) {
    const double top = 72 + 115 * row;
    for (int column = row < 4 ? 1 : 0; column < columns; ++column) {
      level.solids.push_back({std::round(80 + 188 * column + random.between(0, 80)),
                              std::round(top + random.between(50, 90)),
                              32.0 * (1 + std::floor(random.between(0, 3))), 16});
    }
    level.balls.push_back({.area = {80, top, 9440, 40},
                           .count = balls / rows,
                           .velocity = {0, random.between(-150, 150)},
                           .random_speed = Range{50, 250},
                           .body = {.radius = 6}});
  }
  return {{std::make_shared<const Terrain>(level), tuned(settings)}, balls == 0};
}

template <typename Work>
double seconds_of(Work&& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// Microseconds a tick. The engines take turns, and each counts with its median round, so that a
// busy moment of the machine favours none.
std::map<std::string, double> race(std::map<std::string, Stepper> engines, int ticks_a_round) {
  constexpr std::size_t rounds = 11;
  RestlessPlayer player(Seed{2});
  std::map<std::string, std::vector<double>> times;
  std::vector<Input> inputs(static_cast<std::size_t>(ticks_a_round));
  for (std::size_t round = 0; round < rounds; ++round) {
    std::ranges::generate(inputs, [&] { return player.next(); });
    for (auto& engine : engines) {
      times[engine.first].push_back(seconds_of([&] {
        for (const Input& input : inputs) benchmark::DoNotOptimize(engine.second(input));
      }));
    }
  }
  std::map<std::string, double> medians;
  for (auto& [name, seconds] : times) {
    std::ranges::sort(seconds);
    medians[name] = 1e6 * seconds[rounds / 2] / ticks_a_round;
  }
  return medians;
}

// Returns the faster peer's time.
double report_race(benchmark::State& state, const Contest& contest, int ticks_a_round) {
  std::map<std::string, Stepper> engines{{"ours", in_jump_lab(contest)},
                                         {"box2d", in_box2d(contest)},
                                         {"tree", in_chipmunk(contest, {})}};
  for (const double cell : {32, 64, 128}) {
    engines[fmt::format("hash {}", cell)] = in_chipmunk(contest, cell);
  }
  std::map<std::string, double> times = race(std::move(engines), ticks_a_round);
  const double ours = times.extract("ours").mapped();
  const double box2d = times.extract("box2d").mapped();
  const auto chipmunk =
      *std::ranges::min_element(times, {}, [](const auto& entry) { return entry.second; });
  const double peer = std::min(box2d, chipmunk.second);
  state.SetLabel(fmt::format(
      "{:.1f}x the faster peer; us a tick: ours {:.4g}, Box2D {:.4g}, Chipmunk {:.4g} ({})",
      peer / ours, ours, box2d, chipmunk.second, chipmunk.first));
  return peer;
}

void peers_free_balls(benchmark::State& state) {
  constexpr int ticks = 3600;
  const Contest contest = among_boxes(10'000);
  const TempFolder folder;
  const std::string level = folder.write("level.toml", write_level(contest.start.terrain->level()));
  while (state.KeepRunning()) {
    const double peer = report_race(state, contest, 60);
    const double command = seconds_of([&] {
      const Outcome outcome = run_jumplab({"sim", level, "--ticks", std::to_string(ticks),
                                           "--trace", "none", "--record", folder / "run.replay"});
      if (outcome.status != 0) throw std::runtime_error(outcome.err);
    });
    state.counters["ratio_through_sim"] = peer / (1e6 * command / ticks);
  }
}
BENCHMARK(peers_free_balls)->Iterations(1)->Unit(benchmark::kSecond);

void peers_colliding_balls(benchmark::State& state) {
  while (state.KeepRunning()) report_race(state, among_boxes(10'000, weightless), 60);
}
BENCHMARK(peers_colliding_balls)->Iterations(1)->Unit(benchmark::kSecond);

void peers_player(benchmark::State& state) {
  while (state.KeepRunning()) report_race(state, among_boxes(0), 20'000);
}
BENCHMARK(peers_player)->Iterations(1)->Unit(benchmark::kSecond);

void ten_times_the_balls(benchmark::State& state) {
  const auto heap_in_use = [] {
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd);
  };
  const Contest many = among_boxes(100'000);
  while (state.KeepRunning()) {
    const auto times =
        race({{"few", in_jump_lab(among_boxes(10'000))}, {"many", in_jump_lab(many)}}, 60);
    state.counters["times_the_time"] = times.at("many") / times.at("few");

    const double before = heap_in_use();
    Simulation simulation(many.start);
    for (int tick = 0; tick < 300; ++tick) simulation.step({});
    state.counters["bytes_a_ball"] = (heap_in_use() - before) / 100'000;
  }
}
BENCHMARK(ten_times_the_balls)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace

}  // namespace jumplab

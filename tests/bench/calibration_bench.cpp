#include <benchmark/benchmark.h>

#include <chrono>

#include "analysis/calibration/trace_fit.h"
#include "files/storage/library.h"
#include "support/any_feel.h"

namespace jumplab {
namespace {

// The argument is the percentage of further moves that are on. Each result is played anew.
void fit_to_random_traces(benchmark::State& state) {
  const Setup setup = load_setup({.tape = "calibrate"});
  Random random(Seed{7}, Random::Stream::player);  // The search must never be tuned on it.
  int recovered = 0;
  std::chrono::duration<double> slowest{};
  while (state.KeepRunning()) {
    const Tuning hidden = random_feel(random, static_cast<double>(state.range(0)) / 100);
    const GameTrace trace = game_trace_of({setup.level.terrain, hidden}, setup.tape);
    const auto began = std::chrono::steady_clock::now();
    const Tuning found = fit_to_trace(setup.start(), setup.tape, trace).tuning;
    slowest =
        std::max<std::chrono::duration<double>>(slowest, std::chrono::steady_clock::now() - began);
    const GameTrace again = game_trace_of({setup.level.terrain, found}, setup.tape);
    recovered += gap_between_paths(again.positions, trace.positions).parting ? 0 : 1;
  }
  state.counters["recovered"] = recovered;
  state.counters["slowest_s"] = slowest.count();
}
BENCHMARK(fit_to_random_traces)
    ->Arg(0)
    ->Arg(30)
    ->Arg(100)
    ->Iterations(100)
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace jumplab

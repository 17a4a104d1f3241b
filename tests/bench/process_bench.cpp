// The real program in a real window under Xvfb, watched through /proc.

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <unistd.h>

#include <chrono>
#include <thread>

#include "support/cli.h"
#include "support/process.h"

namespace jumplab {
namespace {

using namespace std::chrono_literals;

double cpu_seconds(const Process& process) {
  constexpr std::size_t user_time = 13;
  const auto fields = split(bytes_of(fmt::format("/proc/{}/stat", process.id())), ' ');
  return (std::stod(fields.at(user_time)) + std::stod(fields.at(user_time + 1))) /
         static_cast<double>(sysconf(_SC_CLK_TCK));
}

double peak_megabytes(const Process& process) {
  constexpr std::string_view label = "VmHWM:";
  const std::string status = bytes_of(fmt::format("/proc/{}/status", process.id()));
  return std::stod(status.substr(status.find(label) + label.size())) / 1024;
}

// The title names the level once the first frame is shown. Returns the window's id.
std::string wait_for_first_frame() {
  for (int tries = 0; tries < 5000; ++tries) {
    Process search({"xdotool", "search", "--name", "Jump Lab: classic"});
    if (search.wait() == 0) return split(search.output(), '\n').front();
  }
  throw std::runtime_error("the window did not open");
}

void start_to_first_frame(benchmark::State& state) {
  const VirtualDisplay display;
  while (state.KeepRunning()) {
    const auto start = std::chrono::steady_clock::now();
    const Process program({program_path(), "classic"});
    wait_for_first_frame();
    state.SetIterationTime(
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  }
}
BENCHMARK(start_to_first_frame)->UseManualTime()->Iterations(10)->Unit(benchmark::kMillisecond);

// `action` is given to xdotool, with the window's id for {0}.
void window_use(benchmark::State& state, const char* action) {
  constexpr auto watched = 5s;
  const VirtualDisplay display;
  const Process program({program_path(), "classic"});
  xdotool(fmt::format(fmt::runtime(action), wait_for_first_frame()));
  std::this_thread::sleep_for(3s);
  const double before = cpu_seconds(program);
  while (state.KeepRunning()) std::this_thread::sleep_for(watched);
  state.counters["percent_of_a_core"] = 100 * (cpu_seconds(program) - before) / watched.count();
  state.counters["peak_MB"] = peak_megabytes(program);
}
BENCHMARK_CAPTURE(window_use, playing, "windowfocus --sync {0}")
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(window_use, paused, "windowfocus --sync {0} key p")
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(window_use, minimised, "windowunmap --sync {0}")
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace jumplab

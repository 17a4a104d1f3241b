#include "window/app/main_loop.h"

#include <chrono>
#include <thread>

#include "window/platform/events.h"

namespace jumplab {

void run_main_loop(App& app) {
  using Clock = std::chrono::steady_clock;
  Clock::time_point last_frame = Clock::now();
  while (!app.quitting()) {
    if (app.window().minimised() || app.at_rest()) {
      wait_for_event(std::chrono::milliseconds(200));
      app.tend_files(Clock::now() - last_frame);
      last_frame = Clock::now();  // The wait is no game time.
      app.handle_events();
      continue;
    }
    const Clock::time_point now = Clock::now();
    app.frame(now - last_frame);
    last_frame = now;
    std::this_thread::sleep_until(now + app.frame_period());
  }
}

}  // namespace jumplab

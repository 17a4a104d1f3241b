#include "window/app/screenshot.h"

namespace jumplab {

std::string take_screenshot(const Setup& setup, AppOptions options, TickNumber ticks) {
  options.window.off_screen = true;
  App app(setup, options);
  if (options.workbench.play) {
    app.bench().run().set_paused(true);  // Or a game would run its first tick unasked.
  }
  app.prepare_frame({});  // Lays the window out, which the camera needs.

  if (options.workbench.play) app.bench().run().set_paused(false);
  const auto stands_still = [&] {
    return options.edit || app.bench().play().phase() == PlayMode::Phase::finished;
  };
  for (TickNumber done = 0; done < ticks && !stands_still(); ++done) {
    app.bench().run_ticks(1);
    app.move_camera(Duration(std::chrono::seconds(1)) /
                    app.bench().simulation().tuning().world.tick_rate);
  }
  if (setup.replay) app.bench().run().set_paused(true);
  app.bench().follow_reach(options.preferences.shows_reach());
  app.bench().reach_worker().wait();
  app.prepare_frame({});  // ImGui sizes a new window in one frame, and shows it in the next.
  return png_of(app.picture());
}

}  // namespace jumplab

#include "window/app/screenshot.h"

#include <png.h>

#include <stdexcept>

namespace jumplab {

std::string png_of(const Image& picture) {
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(picture.size.width),
                  .height = static_cast<png_uint_32>(picture.size.height),
                  .format = PNG_FORMAT_RGB};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string png(size, '\0');
  if (png_image_write_to_memory(&image, png.data(), &size, 0, picture.rgb.data(), 0, nullptr) ==
      0) {
    throw std::runtime_error(std::string("cannot make a PNG: ") + std::data(image.message));
  }
  png.resize(size);
  return png;
}

std::string take_screenshot(const Setup& setup, AppOptions options, TickNumber ticks) {
  options.window.off_screen = true;
  App app(setup, options);
  Workbench& bench = app.session().bench;
  // Or a game would run its first tick unasked.
  if (options.workbench.play) bench.run().set_paused(true);
  app.prepare_frame({});  // Lays the window out, which the camera needs.

  if (options.workbench.play) bench.run().set_paused(false);
  for (TickNumber done = 0; done < ticks; ++done) {
    if (bench.mode().editing() || bench.mode().is(Mode::finished)) break;
    bench.run_ticks(1);
    app.view().move_camera(Duration(std::chrono::seconds(1)) /
                           bench.simulation().tuning().world.tick_rate);
  }
  if (setup.replay) bench.run().set_paused(true);
  app.session().reach.follow(options.preferences.shows_reach());
  app.session().reach.worker().wait();
  app.session().rooms.worker().wait();
  app.prepare_frame({});  // ImGui sizes a new window in one frame, and shows it in the next.
  return png_of(app.picture());
}

}  // namespace jumplab

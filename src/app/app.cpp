#include "app/app.h"

#include <fmt/core.h>

#include <utility>

#include "formats/png.h"
#include "platform/events.h"
#include "platform/supersample.h"
#include "ui/theme.h"

namespace jumplab {
namespace {

// Time for the camera and ImGui to finish what the last event started.
constexpr Duration settling_time = std::chrono::milliseconds(1500);

double in_seconds(Duration duration) {
  return std::chrono::duration<double>(duration).count();
}

std::string title_for(const Document& document) {
  return fmt::format("Jump Lab: {}, {}{}", document.level().origin.name,
                     document.draft().saved.origin.name, document.draft().modified() ? "*" : "");
}

// The keys that a text field has no use for.
bool works_while_typing(Command command) {
  return command == Command::cancel || command == Command::toggle_help ||
         command == Command::toggle_full_screen || command == Command::screenshot;
}

}  // namespace

App::App(const Setup& setup, const AppOptions& options)
    : bench_(setup),
      window_(options.window),
      preferences_(options.preferences),
      painter_(window_.renderer()) {
  preferences_.ui_scale = options.ui_scale.value_or(window_.desktop_scale());
  fit_gui_to_window();
}

void App::frame(Duration elapsed) {
  handle_events();
  show_frame(prepare_frame(elapsed));
}

const ImDrawData& App::prepare_frame(Duration elapsed) {
  since_event_ += elapsed;
  bench_.advance(elapsed);

  fit_gui_to_window();
  gui_->begin_frame(gui_events_, in_seconds(elapsed));
  UiContext context{bench_,    preferences_,         landmarks_,
                    commands_, camera_.projection(), largest_ui_scale()};
  viewport_ = {ui_.draw(context), gui_->ui_scale()};

  move_camera(elapsed);
  build_scene(scene_,
              {moment(), bench_.run().recent_past(), preferences_.overlay, bench_.run().paused()},
              viewport_, camera_.projection());
  painter_.paint(scene_, *ImGui::GetBackgroundDrawList());
  return Gui::end_frame();
}

void App::show_frame(const ImDrawData& draw_data) {
  window_.clear();
  render_draw_data(draw_data, window_.renderer());
  if (std::exchange(screenshot_due_, false)) {
    bench_.save_screenshot(unused_path({}, "jumplab", ".png"), png_of(window_.read_pixels()));
  }
  window_.present();
  window_.set_title(title_for(bench_.document()));
}

void App::handle_events() {
  for (const Command command : std::exchange(commands_, {})) carry_out(command);
  while (const std::optional<SDL_Event> event = poll_event()) {
    since_event_ = {};
    gui_events_.push(*event);
    if (const auto key = as_key_event(*event)) handle_key(*key);
    if (is_focus_loss(*event)) bench_.controls().release_all();
    if (is_close_request(*event)) quit();
  }
}

void App::move_camera(Duration elapsed) {
  camera_.update(moment(), viewport_.frame(), in_seconds(elapsed));
}

Image App::picture() {
  const ImDrawData& draw_data = prepare_frame({});
  return draw_supersampled(window_, [&] {
    window_.clear();
    render_draw_data(draw_data, window_.renderer());
  });
}

bool App::at_rest() const {
  const bool news_fading = bench_.notice() && bench_.notice()->kind == Notice::Kind::news;
  return bench_.run().paused() && since_event_ > settling_time && gui_events_.empty() &&
         !news_fading;
}

void App::handle_key(const KeyEvent& key) {
  const std::optional<Dialog> dialog = ui_.dialogs().shown();
  const bool typing =
      ImGui::GetIO().WantTextInput || dialog == Dialog::open || dialog == Dialog::save_tuning;
  // A release always counts, or a key that was down when typing began would stick.
  if ((!typing || !key.down) && bench_.controls().handle(key)) return;
  const std::optional<Command> command = command_for(key);
  if (!command) return;
  if (!typing || works_while_typing(*command)) {
    carry_out(*command);
  } else if (key.control && !dialog) {
    // It waits a frame for the field to hand in what was typed.
    Gui::end_typing();
    commands_.push_back(*command);
  }
}

void App::carry_out(Command command) {
  Dialogs& dialogs = ui_.dialogs();
  const Origin tuning = bench_.document().draft().saved.origin;
  switch (command) {
    case Command::toggle_overlay:
      preferences_.overlay.enabled = !preferences_.overlay.enabled;
      break;
    case Command::toggle_panels: preferences_.panels = !preferences_.panels; break;
    case Command::restart: bench_.restart(); break;
    case Command::toggle_pause: bench_.set_paused(!bench_.run().paused()); break;
    case Command::step_forward: bench_.step_forward(); break;
    case Command::open: dialogs.show(Dialog::open, bench_); break;
    case Command::save:
      if (!tuning.built_in() && !bench_.document().would_lose_content(tuning.path)) {
        bench_.save_tuning(tuning.path);
        break;
      }
      [[fallthrough]];
    case Command::save_as: dialogs.show(Dialog::save_tuning, bench_); break;
    case Command::toggle_help:
      dialogs.shown() == Dialog::help ? dialogs.close() : dialogs.show(Dialog::help, bench_);
      break;
    case Command::toggle_full_screen: window_.toggle_full_screen(); break;
    case Command::screenshot: screenshot_due_ = true; break;
    case Command::cancel: cancel(); break;
    case Command::quit: quit(); break;
  }
}

void App::cancel() {
  if (!ui_.dialogs().shown() && Gui::close_menus()) return;
  if (!ui_.dialogs().shown() && !bench_.notice() && !ImGui::GetIO().WantTextInput) {
    bench_.stop_tape();
  }
  ui_.dialogs().close();
  bench_.dismiss_notice();
}

// Asking twice is the answer to the question.
void App::quit() {
  if (bench_.document().has_unsaved_work() && ui_.dialogs().shown() != Dialog::quit) {
    ui_.dialogs().show(Dialog::quit, bench_);
  } else {
    quitting_ = true;
  }
}

void App::fit_gui_to_window() {
  const double scale =
      std::min(preferences_.ui_scale, largest_ui_scale()) * window_.pixel_density();
  if (gui_ && std::abs(gui_->ui_scale() - scale) < 0.01) return;
  gui_.emplace(window_, scale);
  apply_theme(scale);
}

double App::largest_ui_scale() const {
  const Vec2 size = window_.pixel_size().vec() / window_.pixel_density();
  double largest = ui_scales.front();
  for (const double scale : ui_scales) {
    const Vec2 needed = smallest_window_size.vec() * scale;
    if (needed.x <= size.x && needed.y <= size.y) largest = scale;
  }
  return largest;
}

std::string png_of(const Image& image) {
  return encode_png(image.rgb, image.size.width, image.size.height);
}

}  // namespace jumplab

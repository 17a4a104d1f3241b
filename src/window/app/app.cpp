#include "window/app/app.h"

#include <fmt/format.h>

#include <utility>

#include "window/app/png.h"
#include "window/platform/events.h"
#include "window/platform/supersample.h"
#include "window/ui/theme.h"

namespace jumplab {
namespace {

// Time for the camera and ImGui to finish what the last event started.
constexpr Duration settling_time = std::chrono::milliseconds(1500);

double in_seconds(Duration duration) {
  return std::chrono::duration<double>(duration).count();
}

std::string title_for(const Document& document) {
  return fmt::format("Jump Lab: {}{}, {}{}", document.level().origin.name,
                     document.levels().open().modified() ? "*" : "",
                     document.draft().saved.origin.name, document.draft().modified() ? "*" : "");
}

}  // namespace

App::App(const Setup& setup, const AppOptions& options)
    : bench_(setup, options.workbench),
      window_(options.window),
      preferences_(options.preferences),
      painter_(window_.renderer()) {
  note_window_size();
  if (bench_.user_folder()) settings_.emplace(*bench_.user_folder(), preferences_);
  if (options.edit) bench_.start_editing();
  if (options.devices) {
    gamepads_.emplace();
    speaker_.emplace(Synth::sample_rate,
                     [this](std::span<float> samples) { synth_.render(samples); });
  }
  fit_gui_to_window();
}

void App::frame(Duration elapsed) {
  handle_events();
  show_frame(prepare_frame(elapsed));
}

const ImDrawData& App::prepare_frame(Duration elapsed) {
  since_event_ += elapsed;
  tend_files(elapsed);
  bench_.run().set_ghost_rejoins(preferences_.ghost_rejoins);
  bench_.advance(ui_.dialogs().shown() == Dialog::file ? Duration{} : elapsed);

  play_sounds();
  names_ = pad_used_last_ ? names_on_pad(preferences_.bindings)
                          : names_on_keyboard(preferences_.bindings, name_of_key);
  const bool shows_reach = preferences_.shows_reach() && !bench_.play().on();
  bench_.follow_reach(shows_reach);
  reach_.update(bench_, shows_reach, in_seconds(elapsed));

  fit_gui_to_window();
  gui_->begin_frame(gui_events_, in_seconds(elapsed));
  UiContext context{bench_, preferences_, landmarks_, commands_,  camera_,           inspection_,
                    reach_, names_,       rebinder_,  ui_scale(), largest_ui_scale()};
  if (ImGui::IsAnyMouseDown()) bench_.set_dragging(true);
  const bool playing = bench_.play().on();
  viewport_ = {playing ? ui_.draw_in_play(context, menus_) : ui_.draw(context), gui_->ui_scale(),
               !playing};
  if (playing) camera_.reset_zoom();
  bench_.set_dragging(ImGui::IsAnyMouseDown());

  move_camera(elapsed);
  paint_level();
  return Gui::end_frame();
}

void App::play_sounds() {
  const Presentation& chosen = preferences_.presentation;
  std::vector<Cue> cues = bench_.run().take_sound_cues();
  if (std::abs(chosen.volume - heard_volume_) > 0.09) {
    heard_volume_ = chosen.volume;
    cues.push_back({Sound::coin});
  }
  for (const Cue& cue : cues) {
    if (speaker_ && speaker_->works() && !chosen.muted) synth_.play(cue, chosen.volume);
  }
}

void App::tend_files(Duration elapsed) {
  if (bench_.tend_files(elapsed)) since_event_ = {};
  for (const Path& path : bench_.take_used_files()) {
    if (is_map(path)) offer_map_roles(path);
    preferences_.note_recent(full_path(path).string());
  }
  if (!is_map(bench_.document().levels().open().saved.origin.path)) {
    bench_.messages().withdraw("map roles");
  }
  note_window_size();
  if (settings_) settings_->tend(preferences_, elapsed, bench_.messages());
}

// The map is already playing. Its roles are offered once, unless the user has given some.
void App::offer_map_roles(const Path& map) {
  const LoadedLevel& loaded = bench_.document().levels().open().saved;
  bench_.messages().withdraw("map roles");
  if (!bench_.user_folder() || !loaded.origin.is_file(map)) return;
  const std::string notes = summary_of_notes(loaded.notes);
  if (!loaded.origin.import.named.empty() || loaded.origin.import.view) {
    if (!notes.empty()) {
      bench_.messages().tell(loaded.origin.name + ": " + notes, Notice::Kind::warning);
    }
    return;
  }

  bench_.messages().ask(
      {"map roles",
       fmt::format("What is solid in {} was guessed from its names.{}", loaded.origin.name,
                   notes.empty() ? "" : " Note: " + notes + "."),
       {{"See the guesses…", [this] { commands_.push_back(Command::choose_map_roles); }},
        {"Play on", [] {}}}});
}

void App::note_window_size() {
  if (window_.minimised()) return;
  preferences_.maximised = window_.maximised();
  if (const auto size = window_.own_size()) preferences_.window_size = size;
}

void App::show_frame(const ImDrawData& draw_data) {
  window_.clear();
  render_draw_data(draw_data, window_.renderer());
  if (std::exchange(screenshot_due_, false)) {
    bench_.save_bytes(unused_path({}, "jumplab", ".png"), png_of(window_.read_pixels()));
  }
  window_.present();
  window_.set_title(title_for(bench_.document()));
}

void App::move_camera(Duration elapsed) {
  const std::optional<std::size_t> edited =
      bench_.editing() ? std::optional(bench_.document().levels().open_index()) : std::nullopt;
  const bool is_new = std::exchange(framed_level_, edited) != edited;
  if (is_new && !edited) camera_.reset_zoom();
  // On a large level the editor opens where the player was.
  const bool where_played =
      bench_.document().levels().open_had(bench_.simulation().stage().terrain);
  if (!edited || (is_new && !where_played)) {
    camera_.update(moment(), viewport_.frame(), in_seconds(elapsed));
  } else if (is_new) {
    camera_.update({bench_.simulation()}, viewport_.frame(), 0);
  }
  if (edited) camera_.hold(viewport_.frame());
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
  return bench_.run().paused() && !bench_.run().rewinding() && since_event_ > settling_time &&
         gui_events_.empty() && !news_fading && !reach_.stale() && !reach_.demo() &&
         !menus_.holds_off();
}

Duration App::frame_period() const {
  // Vsync may be claimed and not honoured. Where it is, this ends just before the next refresh.
  const Duration display = window_.refresh_period() * 15 / 16;
  return preferences_.frame_cap
             ? std::max(display, Duration(std::chrono::seconds(1)) / *preferences_.frame_cap)
             : display;
}

void App::fit_gui_to_window() {
  const double scale = ui_scale() * window_.pixel_density();
  if (gui_ && std::abs(gui_->ui_scale() - scale) < 0.01) return;
  gui_.emplace(window_, scale);
  apply_theme(scale);
}

double App::ui_scale() const {
  return std::min(preferences_.ui_scale.value_or(window_.desktop_scale()), largest_ui_scale());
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

#include "cli/ports/web/page_loop.h"

#include <emscripten.h>
#include <emscripten/eventloop.h>

#include "cli/ports/web/download.h"
#include "cli/ports/web/host.h"
#include "window/platform/sdl.h"

// SDL keeps this to itself, but its backend for browsers never calls it.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" void SDL_SetKeymap(int start, const SDL_Keycode* keys, int length, SDL_bool send_event);

// SDL calls these from its own JavaScript, where the linker does not look.
EM_JS_DEPS(sdl, "$autoResumeAudioContext,$dynCall,$stringToUTF8")

namespace jumplab {
namespace {

// A browser does not tell the keyboard's layout, so each letter is learnt as it is pressed.
int learn_layout(void* /*unused*/, SDL_Event* event) {
  if (event->type != SDL_KEYDOWN) return 0;
  const SDL_Keysym key = event->key.keysym;
  if (key.sym >= SDLK_a && key.sym <= SDLK_z && SDL_GetKeyFromScancode(key.scancode) != key.sym) {
    SDL_SetKeymap(key.scancode, &key.sym, 1, SDL_TRUE);
  }
  return 0;
}

void show_picker(WebPage::Pick what) {
  host().call<void>("pick", what == WebPage::Pick::folder);
}

}  // namespace

void PageLoop::start(const Setup& setup, const AppOptions& options) {
  AppOptions on_page = options;
  on_page.window.fills_page = true;
  on_page.workbench.way_of_work = Worker::Way::in_slices;
  on_page.workbench.page = WebPage{show_picker, download, home_folder().value()};

  // SDL's renderer sets the loop's timing, so the loop must be there first.
  emscripten_set_main_loop([] { running().frame(); }, 0, false);
  instance().emplace(setup, on_page);
  SDL_AddEventWatch(learn_layout, nullptr);
}

void PageLoop::settle() {
  // Dear ImGui takes a frame for each half of a click, and a command waits for the next.
  constexpr int most_frames = 4;
  for (int frame = 0; frame < most_frames; ++frame) {
    app_.handle_events();
    app_.prepare_frame({});
  }
  pass_on_copied_text();
}

void PageLoop::paste(const std::string& text) {
  pasted_ = text;
  SDL_SetClipboardText(text.c_str());
}

std::optional<PageLoop>& PageLoop::instance() {
  static std::optional<PageLoop> loop;
  return loop;
}

void PageLoop::frame() {
  constexpr double early_enough = 0.9;  // The browser's frames do not come on the dot.
  const Clock::time_point now = Clock::now();
  const std::optional<int> cap = app_.session().preferences.frame_cap;
  if (cap && in_seconds(now - last_frame_) * *cap < early_enough) return;

  const Duration elapsed = now - std::exchange(last_frame_, now);
  if (app_.at_rest()) {
    app_.tend_files(elapsed);
    app_.handle_events();
  } else {
    app_.frame(elapsed);
  }
  pass_on_copied_text();
  keep_address_true();
  if (!is_searching_) search();
}

void PageLoop::search() {
  const Clock::time_point end = Clock::now() + std::chrono::milliseconds(5);
  do {
    is_searching_ = app_.session().advance_searches();
  } while (is_searching_ && Clock::now() < end);
  if (is_searching_) emscripten_set_immediate([](void*) { running().search(); }, nullptr);
}

// A reload goes back to the user's last work by itself. The demo and a playtest need the address.
void PageLoop::keep_address_true() {
  const Session& session = app_.session();
  const LoadedProject* const project = session.project.open();
  if (project != nullptr && project->project.playtest) return;
  const Origin& level = session.bench.document().levels().open().origin();
  const std::string course =
      session.bench.mode().has_game() && level.is_built_in() ? level.name() : "";
  if (std::exchange(course_, course) != course) host().call<void>("showCourse", course);
}

// In a browser, SDL's clipboard is a string of its own.
void PageLoop::pass_on_copied_text() const {
  const Owned<char, SDL_free> text(SDL_GetClipboardText());
  if (*text == '\0' || text.get() == pasted_) return;
  host().call<void>("copy", std::string(text.get()));
  SDL_SetClipboardText("");
}

}  // namespace jumplab

#include "window/platform/events.h"

namespace jumplab {

std::optional<SDL_Event> poll_event() {
  SDL_Event event{};
  return SDL_PollEvent(&event) != 0 ? std::optional(event) : std::nullopt;
}

void wait_for_event(std::chrono::milliseconds at_most) {
  SDL_WaitEventTimeout(nullptr, static_cast<int>(at_most.count()));
}

std::optional<KeyEvent> as_key_event(const SDL_Event& event) {
  if (event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) return std::nullopt;
  const SDL_Keysym& key = event.key.keysym;
  return KeyEvent{.key = static_cast<Key>(key.scancode),
                  .down = event.type == SDL_KEYDOWN,
                  .repeat = event.key.repeat != 0,
                  .control = (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0,  // Command on a Mac.
                  .shift = (key.mod & KMOD_SHIFT) != 0,
                  .alt = (key.mod & (KMOD_ALT | KMOD_MODE)) != 0};
}

std::string printed_on(Key key) {
  const SDL_Keycode symbol = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key));
  return (symbol & SDLK_SCANCODE_MASK) != 0 ? "" : SDL_GetKeyName(symbol);
}

std::string name_of_key(Key key) {
  const std::string name = SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key)));
  return name.empty() ? "Key " + std::to_string(static_cast<int>(key)) : name;
}

bool is_from_pointer(const SDL_Event& event) {
  return event.type >= SDL_MOUSEMOTION && event.type <= SDL_MOUSEWHEEL;
}

bool is_focus_loss(const SDL_Event& event) {
  return event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
}

std::optional<std::string> take_dropped_file(SDL_Event& event) {
  if (event.type != SDL_DROPFILE && event.type != SDL_DROPTEXT) return std::nullopt;
  std::string path = event.drop.file;
  SDL_free(event.drop.file);
  event.drop.file = nullptr;
  if (event.type == SDL_DROPTEXT) return std::nullopt;
  return path;
}

bool is_close_request(const SDL_Event& event) {
  return event.type == SDL_QUIT;
}

}  // namespace jumplab

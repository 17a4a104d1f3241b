#pragma once

#include <SDL_events.h>
#include <SDL_gamecontroller.h>

#include <map>
#include <optional>
#include <set>
#include <string>

#include "session/input/controls.h"
#include "session/settings/bindings.h"
#include "window/platform/sdl.h"

namespace jumplab {

std::optional<KeyEvent> as_key_event(const SDL_Event& event);
// By the user's layout. The first is empty for a key that prints no character by itself.
std::string printed_on(Key key);
std::string name_of_key(Key key);
bool is_from_pointer(const SDL_Event& event);
bool is_focus_loss(const SDL_Event& event);
// The path of a file that was dropped on the window. The event no longer holds it afterwards.
std::optional<std::string> take_dropped_file(SDL_Event& event);

// Keeps every plugged-in pad open. A window must outlive it.
class Gamepads {
 public:
  Gamepads();

  // Give it every event.
  std::optional<PadEvent> take(const SDL_Event& event);

 private:
  std::optional<PadEvent> take_axis(const SDL_ControllerAxisEvent& event);

  std::map<SDL_JoystickID, Owned<SDL_GameController, SDL_GameControllerClose>> open_;
  std::set<std::pair<SDL_JoystickID, PadButton>> triggers_down_;
};

// SDL's text input, which is kept off outside fields so that an input method leaves the game's
// keys alone. A window must outlive it.
class TextInput {
 public:
  TextInput();
  ~TextInput();
  TextInput(const TextInput&) = delete;
  TextInput& operator=(const TextInput&) = delete;

  // Call once a frame.
  static void set(bool on);
};

}  // namespace jumplab

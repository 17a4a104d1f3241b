#pragma once

#include <SDL_events.h>
#include <SDL_gamecontroller.h>

#include <map>
#include <optional>
#include <set>

#include "session/input/pad.h"
#include "window/platform/owned.h"

namespace jumplab {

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

}  // namespace jumplab

#include "window/platform/gamepads.h"

#include <SDL.h>

namespace jumplab {

static_assert(static_cast<int>(PadButton::right) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);

// If this fails there are just no pads. Those already plugged in arrive as events too.
Gamepads::Gamepads() {
  // By position, or a Nintendo pad would jump on its right-hand button.
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

std::optional<PadEvent> Gamepads::take(const SDL_Event& event) {
  switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
      if (SDL_GameController* const pad = SDL_GameControllerOpen(event.cdevice.which)) {
        open_[SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad))].reset(pad);
      }
      return std::nullopt;
    case SDL_CONTROLLERDEVICEREMOVED:
      open_.erase(event.cdevice.which);
      return PadEvent{event.cdevice.which, PadEvent::Unplugged{}};
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      if (event.cbutton.button > SDL_CONTROLLER_BUTTON_DPAD_RIGHT) return std::nullopt;
      return PadEvent{event.cbutton.which,
                      PadEvent::ButtonMoved{static_cast<PadButton>(event.cbutton.button),
                                            event.type == SDL_CONTROLLERBUTTONDOWN}};
    case SDL_CONTROLLERAXISMOTION: return take_axis(event.caxis);
    default: return std::nullopt;
  }
}

std::optional<PadEvent> Gamepads::take_axis(const SDL_ControllerAxisEvent& event) {
  const double tilt = std::max(event.value / double{SDL_JOYSTICK_AXIS_MAX}, -1.0);
  if (event.axis <= SDL_CONTROLLER_AXIS_LEFTY) {
    return PadEvent{
        event.which,
        PadEvent::StickMoved{event.axis == SDL_CONTROLLER_AXIS_LEFTX ? Axis::x : Axis::y, tilt}};
  }
  if (event.axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT) return std::nullopt;
  // It lets go well below where it took hold, so that a half-pulled trigger does not chatter.
  const std::pair trigger{event.which, event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT
                                           ? PadButton::left_trigger
                                           : PadButton::right_trigger};
  if (tilt > 0.6 && triggers_down_.insert(trigger).second) {
    return PadEvent{event.which, PadEvent::ButtonMoved{trigger.second, true}};
  }
  if (tilt < 0.3 && triggers_down_.erase(trigger) > 0) {
    return PadEvent{event.which, PadEvent::ButtonMoved{trigger.second, false}};
  }
  return std::nullopt;
}

}  // namespace jumplab

#pragma once

#include <SDL.h>

namespace jumplab {

// Plugged in while it lives.
class VirtualPad {
 public:
  VirtualPad() {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    index_ = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                       SDL_CONTROLLER_BUTTON_MAX, 0);
    stick_ = SDL_JoystickOpen(index_);
  }
  ~VirtualPad() {
    SDL_JoystickDetachVirtual(index_);
    SDL_JoystickClose(stick_);
  }
  VirtualPad(const VirtualPad&) = delete;
  VirtualPad& operator=(const VirtualPad&) = delete;

  void tilt(double share) const {
    SDL_JoystickSetVirtualAxis(stick_, SDL_CONTROLLER_AXIS_LEFTX,
                               static_cast<Sint16>(share * 32767));
  }
  void hold(SDL_GameControllerButton button, bool down = true) const {
    SDL_JoystickSetVirtualButton(stick_, button, down ? 1 : 0);
  }

 private:
  int index_ = 0;
  SDL_Joystick* stick_ = nullptr;
};

}  // namespace jumplab

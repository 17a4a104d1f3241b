#include "window/platform/events.h"

#include <SDL.h>

namespace jumplab {
namespace {

// SDL reads all waiting keys at once, so for the letters right after a Ctrl+F or a click, the end
// of the frame would be too late.
int start_early(void* /*unused*/, SDL_Event* event) {
  const bool is_chord =
      event->type == SDL_KEYDOWN && (event->key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
  if (is_chord || event->type == SDL_MOUSEBUTTONDOWN) TextInput::set(true);
  return 0;
}

}  // namespace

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

TextInput::TextInput() {
  SDL_StopTextInput();
  SDL_AddEventWatch(start_early, nullptr);
}

TextInput::~TextInput() {
  SDL_DelEventWatch(start_early, nullptr);
}

void TextInput::set(bool on) {
  if (on != (SDL_IsTextInputActive() == SDL_TRUE)) on ? SDL_StartTextInput() : SDL_StopTextInput();
}

}  // namespace jumplab

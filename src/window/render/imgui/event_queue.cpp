#include "window/render/imgui/event_queue.h"

#include <algorithm>

namespace jumplab {
namespace {

std::optional<std::size_t> button_index(Uint8 button) {
  switch (button) {
    case SDL_BUTTON_LEFT: return ImGuiMouseButton_Left;
    case SDL_BUTTON_RIGHT: return ImGuiMouseButton_Right;
    case SDL_BUTTON_MIDDLE: return ImGuiMouseButton_Middle;
    default: return std::nullopt;
  }
}

Vec2 in_pixels(int x, int y, double pixel_density) {
  return Vec2{static_cast<double>(x), static_cast<double>(y)} * pixel_density;
}

// For Ctrl+A and the like, old backends go by the position and new ones by the Latin letter.
SDL_Event as_on_a_us_keyboard(SDL_Event event) {
  SDL_Keysym& key = event.key.keysym;
  if (key.sym >= SDLK_a && key.sym <= SDLK_z) {
    key.scancode = static_cast<SDL_Scancode>(SDL_SCANCODE_A + (key.sym - SDLK_a));
  } else if (key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z) {
    key.sym = SDLK_a + (key.scancode - SDL_SCANCODE_A);
  }
  return event;
}

}  // namespace

void EventQueue::push(const SDL_Event& event) {
  const bool repeat = event.type == SDL_KEYDOWN && event.key.repeat != 0;  // ImGui makes its own.
  if (!repeat) events_.push_back(event);
}

void EventQueue::hand_over(double pixel_density) {
  pointer_.wheel = 0;
  for (bool done = false; !done && !events_.empty(); events_.pop_front()) {
    done = hand_over(events_.front(), pixel_density);
  }
  start_sdl_backend_frame();
  set_pointer(pointer_);
  set_modifiers(modifiers_);
}

bool EventQueue::hand_over(const SDL_Event& event, double pixel_density) {
  switch (event.type) {
    case SDL_MOUSEMOTION:
      pointer_.position = in_pixels(event.motion.x, event.motion.y, pixel_density);
      return false;
    case SDL_MOUSEWHEEL: pointer_.wheel += event.wheel.preciseY; return false;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      pointer_.position = in_pixels(event.button.x, event.button.y, pixel_density);
      if (const auto index = button_index(event.button.button)) {
        pointer_.buttons.at(*index) = event.type == SDL_MOUSEBUTTONDOWN;
      }
      give_to_sdl_backend(event);  // It holds on to the pointer while a button is down.
      return true;
    case SDL_KEYDOWN:
    case SDL_KEYUP: {
      modifiers_ = event.key.keysym.mod;
      // Outside a text field keys are the game's: Tab must not move into one, nor fill the queue.
      const bool typing = ImGui::GetIO().WantTextInput;
      if (typing || event.type == SDL_KEYUP) give_to_sdl_backend(as_on_a_us_keyboard(event));
      return typing;
    }
    case SDL_TEXTINPUT: give_to_sdl_backend(event); return false;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) pointer_.buttons = {};
      if (event.window.event == SDL_WINDOWEVENT_LEAVE &&
          std::ranges::count(pointer_.buttons, true) == 0) {
        pointer_.position.reset();
      }
      return false;
    default: return false;
  }
}

}  // namespace jumplab

#pragma once

#include <SDL_events.h>

#include <deque>

#include "window/render/imgui/versions.h"

namespace jumplab {

// Dear ImGui 1.86 sees only the state of keys and buttons at the start of a frame, so it would
// miss a quick click. This hands it one press or release a frame. The game does not wait for it.
class EventQueue {
 public:
  void push(const SDL_Event& event);
  bool empty() const { return events_.empty(); }

  // Starts the backend's frame with the events up to the next press or release.
  void hand_over(double pixel_density);

 private:
  // Returns whether the frame must end after this event.
  bool hand_over(const SDL_Event& event, double pixel_density);

  std::deque<SDL_Event> events_;
  PointerState pointer_;
  Uint16 modifiers_ = KMOD_NONE;
};

}  // namespace jumplab

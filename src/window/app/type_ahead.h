#pragma once

#include <SDL.h>

#include <algorithm>
#include <deque>
#include <optional>

namespace jumplab {

// A field gets the keyboard a few frames after it is asked for. Keys wait here meanwhile, so that
// they reach it and do not run as shortcuts.
class TypeAhead {
 public:
  void expect_field() {
    frames_left_ = most_frames;
    by_click_ = false;
  }
  void note_click() {
    by_click_ = by_click_ || !expects_field();
    frames_left_ = most_frames;
  }
  bool expects_field() const { return frames_left_ > 0; }
  // A click on anything else holds keys up for one frame only.
  void end_frame(bool pointer_is_on_field) {
    frames_left_ = by_click_ && !pointer_is_on_field ? 0 : std::max(frames_left_ - 1, 0);
  }

  void push(const SDL_Event& event) { events_.push_back(event); }

  // The next event, unless it must wait.
  std::optional<SDL_Event> take() {
    if (events_.empty()) return std::nullopt;
    const SDL_Event next = events_.front();
    if (expects_field() && (next.type == SDL_KEYDOWN || next.type == SDL_TEXTINPUT)) {
      return std::nullopt;
    }
    events_.pop_front();
    return next;
  }

 private:
  static constexpr int most_frames = 4;

  std::deque<SDL_Event> events_;
  int frames_left_ = 0;
  bool by_click_ = false;
};

}  // namespace jumplab

#pragma once

#include <map>

#include "session/input/controls.h"
#include "window/scene/play_scene.h"
#include "window/ui/ui_context.h"

namespace jumplab {

// The menus of a game. Keys, a pad and the mouse all work each of them.
class PlayMenus {
 public:
  enum class Page { tuning, pause, options, bindings, courses, end, leave };

  explicit PlayMenus(UiContext& ui) : ui_(&ui) {}

  bool shown() const { return page().has_value(); }
  // For a moment the end screen takes no choice, so that a last jump does not skip it.
  bool holds_off() const { return page() == Page::end && seconds_shown_ < 1; }
  std::optional<Card> card();
  void steer(MenuMove move);
  // Call on each frame of a game, with the screen in pixels.
  void handle_mouse(const Box& screen);

 private:
  std::optional<Page> page() const;
  void select(std::size_t index);

  UiContext* ui_;
  Page while_paused_ = Page::pause;
  std::size_t first_course_ = 0;  // That is listed.
  std::map<std::optional<Page>, std::size_t> selected_;
  double seconds_shown_ = 0;
};

}  // namespace jumplab

#pragma once

#include "window/ui/editor/editor_mouse.h"

namespace jumplab {

// What the mouse does in the level.
class LevelMouse {
 public:
  void handle(UiContext& ui, const Box& area);

  // In level pixels, while it is over the level.
  std::optional<Vec2> pointer() const { return pointer_; }

 private:
  EditorMouse editing_;
  std::optional<Vec2> pointer_;
};

}  // namespace jumplab

#pragma once

#include "window/ui/ui_context.h"

namespace jumplab {

// What the mouse does in the level.
class LevelMouse {
 public:
  void handle(UiContext& ui, const Box& area);

 private:
  void edit(UiContext& ui, Vec2 point, double reach);

  // A press waits a frame, for a field to hand in what was typed about the old selection.
  std::optional<Pointer> pressed_;
};

}  // namespace jumplab

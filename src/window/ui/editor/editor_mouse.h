#pragma once

#include <optional>

#include "window/ui/ui_context.h"

namespace jumplab {

class EditorMouse {
 public:
  // For the item drawn last, which covers the level.
  void handle(UiContext& ui, Vec2 point, double reach);

 private:
  // A press waits a frame, for a field to hand in what was typed about the old selection.
  std::optional<Pointer> pressed_;
};

}  // namespace jumplab

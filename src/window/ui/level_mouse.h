#pragma once

#include "window/ui/editor/editor_mouse.h"

namespace jumplab {

// What the mouse does in the level.
void handle_level_mouse(UiContext& ui, const Box& area, EditorMouse& editor_mouse);

}  // namespace jumplab

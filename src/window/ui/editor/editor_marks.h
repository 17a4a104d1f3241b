#pragma once

#include <optional>

#include "session/editor/editor.h"
#include "window/scene/canvas.h"

namespace jumplab {

// The selection, its grips, what a drag would leave, and the hints.
void draw_editor_marks(Canvas& canvas, const Editor& editor, std::optional<Vec2> pointer);

}  // namespace jumplab

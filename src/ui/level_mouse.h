#pragma once

#include "ui/ui_context.h"

namespace jumplab {

// What the mouse does in the level, which is shown in `area`.
void handle_level_mouse(UiContext& ui, const Box& area);

}  // namespace jumplab

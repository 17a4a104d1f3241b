#pragma once

#include "window/ui/ui_context.h"

namespace jumplab {

// What the physics decided on the shown tick, and the tools to look closer.
void draw_inspect_panel(UiContext& ui);

}  // namespace jumplab

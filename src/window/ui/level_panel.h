#pragma once

#include "window/ui/ui_context.h"

namespace jumplab {

// What the open level is, and what can be put into it while it runs.
void draw_level_panel(UiContext& ui);

}  // namespace jumplab

#pragma once

#include "window/ui/ui_context.h"

namespace jumplab {

// What the search found, and what the tuning has changed of that.
void draw_reach_panel(UiContext& ui);

}  // namespace jumplab

#pragma once

#include "window/ui/ui_context.h"

namespace jumplab {

// The row of buttons that move through time.
void draw_transport(UiContext& ui);

}  // namespace jumplab

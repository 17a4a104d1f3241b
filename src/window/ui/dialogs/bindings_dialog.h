#pragma once

#include "window/ui/ui_context.h"

namespace jumplab {

// Which keys and pad buttons play the game. Returns whether it is still open.
bool draw_bindings_dialog(UiContext& ui);

}  // namespace jumplab

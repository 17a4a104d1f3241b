#pragma once

#include "window/ui/preset_menu.h"

namespace jumplab {

// Returns its height.
double draw_top_bar(UiContext& ui, PresetMenu& presets);

}  // namespace jumplab

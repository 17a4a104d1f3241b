#pragma once

#include <vector>

#include "input/shortcuts.h"
#include "ui/landmarks.h"
#include "ui/preferences.h"
#include "workbench/workbench.h"

namespace jumplab {

// What every panel works with.
struct UiContext {
  Workbench& bench;
  Preferences& preferences;
  Landmarks& landmarks;
  std::vector<Command>& commands;  // Carried out after the frame, like the same shortcut.
  double largest_ui_scale = 1;     // That the window has room for.
};

}  // namespace jumplab

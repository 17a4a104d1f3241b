#pragma once

#include <vector>

#include "input/shortcuts.h"
#include "scene/camera.h"
#include "scene/inspection.h"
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
  Camera& camera;
  Inspection& inspection;
  double largest_ui_scale = 1;  // That the window has room for.
};

// A button that is also a landmark.
bool button(UiContext& ui, const std::string& label, float width = 0);

}  // namespace jumplab

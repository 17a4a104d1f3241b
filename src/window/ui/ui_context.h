#pragma once

#include <vector>

#include "session/input/rebinder.h"
#include "session/input/shortcuts.h"
#include "session/settings/preferences.h"
#include "session/workbench/workbench.h"
#include "window/scene/camera.h"
#include "window/scene/inspection.h"
#include "window/ui/landmarks.h"
#include "window/ui/reach/reach_view.h"

namespace jumplab {

// What every panel works with.
struct UiContext {
  Workbench& bench;
  Preferences& preferences;
  Landmarks& landmarks;
  std::vector<Command>& commands;  // Carried out after the frame, like the same shortcut.
  Camera& camera;
  Inspection& inspection;
  ReachView& reach;
  const ControlNames& names;
  Rebinder& rebinder;
  double ui_scale = 1;
  double largest_ui_scale = 1;  // That the window has room for.
};

// A button that is also a landmark.
bool button(UiContext& ui, const std::string& label, float width = 0);

// A heading that folds what follows it, and stays as the user left it. Returns whether it is open.
// `note` stands at its right, and `scope` tells apart headings with one title.
bool section(UiContext& ui, std::string_view title, bool open_at_first, std::string_view note = "",
             std::string_view scope = "");

}  // namespace jumplab

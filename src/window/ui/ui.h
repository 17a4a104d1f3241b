#pragma once

#include "window/ui/dialogs/dialogs.h"
#include "window/ui/editor/editor_panel.h"
#include "window/ui/level_mouse.h"
#include "window/ui/panels.h"
#include "window/ui/play/play_menus.h"
#include "window/ui/rooms/rooms_panel.h"
#include "window/ui/side_panel.h"
#include "window/ui/timeline/timeline.h"

namespace jumplab {

// Lays the panels out around the level.
class Ui {
 public:
  // Returns the part of the window that is left for the level.
  Box draw(UiContext& ui, PlayMenus& menus);

 private:
  Box draw_panels(UiContext& ui, Box level);

  PresetMenu presets_;
  RoomsPanel rooms_panel_;
  SidePanel side_panel_;
  EditorPanel editor_panel_;
  LevelMouse mouse_;
  Timeline timeline_;
  Dialogs dialogs_;
};

}  // namespace jumplab

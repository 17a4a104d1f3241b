#pragma once

#include "window/ui/dialogs/dialogs.h"
#include "window/ui/editor/editor_panel.h"
#include "window/ui/panels.h"
#include "window/ui/play/play_menus.h"
#include "window/ui/roles_panel.h"
#include "window/ui/timeline/timeline.h"
#include "window/ui/tune_panel.h"
#include "window/ui/ui_context.h"

namespace jumplab {

// Lays the panels out around the level.
class Ui {
 public:
  // Returns the part of the window that is left for the level.
  Box draw(UiContext& ui, PlayMenus& menus);

 private:
  Box draw_panels(UiContext& ui, Box level);
  void draw_side_panel(UiContext& ui, const Box& area);

  PresetMenu presets_;
  RoomsPanel rooms_panel_;
  TunePanel tune_;
  ComparePanel compare_;
  LogPanel log_;
  EditorPanel editor_panel_;
  RoleClicks role_clicks_;
  Timeline timeline_;
  Dialogs dialogs_;
  // In the editor a press waits a frame, for a field to hand in what was typed about the old
  // selection.
  std::optional<Pointer> waiting_press_;
};

}  // namespace jumplab

#pragma once

#include "window/ui/compare_panel.h"
#include "window/ui/dialogs/dialogs.h"
#include "window/ui/editor/editor_panel.h"
#include "window/ui/log_panel.h"
#include "window/ui/panels.h"
#include "window/ui/play/play_menus.h"
#include "window/ui/rooms/rooms_panel.h"
#include "window/ui/timeline/timeline.h"
#include "window/ui/tune_panel.h"
#include "window/ui/ui_context.h"

namespace jumplab {

// The tabs at the right of the window.
class SidePanel {
 public:
  void draw(UiContext& ui, const Box& area);

 private:
  TunePanel tune_;
  ComparePanel compare_;
  LogPanel log_;
};

// What the mouse does in the level.
class LevelMouse {
 public:
  void handle(UiContext& ui, const Box& area);

 private:
  void edit(UiContext& ui, Vec2 point, double reach);

  // A press waits a frame, for a field to hand in what was typed about the old selection.
  std::optional<Pointer> pressed_;
};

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

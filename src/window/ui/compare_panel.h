#pragma once

#include "window/ui/feel/feel_panel.h"
#include "window/ui/menu_items.h"

namespace jumplab {

// The tunings A and B, their ghost, and a table of all that differs between them.
class ComparePanel {
 public:
  void draw(UiContext& ui);

 private:
  void draw_slot(UiContext& ui, Slot slot);
  void draw_figure_table(UiContext& ui, const Tuning& a, const Tuning& b);

  PresetMenu presets_;
  FeelCache feel_a_;
  FeelCache feel_b_;
};

}  // namespace jumplab

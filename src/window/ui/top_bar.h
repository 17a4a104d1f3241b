#pragma once

#include <vector>

#include "window/ui/preset_menu.h"

namespace jumplab {

class TopBar {
 public:
  // Returns its height.
  double draw(UiContext& ui);

 private:
  void draw_level_menu(UiContext& ui) const;
  void draw_preset_menu(UiContext& ui);

  std::vector<CatalogueEntry> levels_ = built_in_levels();
  PresetMenu presets_;
};

}  // namespace jumplab

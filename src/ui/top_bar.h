#pragma once

#include <vector>

#include "ui/ui_context.h"

namespace jumplab {

class TopBar {
 public:
  // Returns its height.
  double draw(UiContext& ui) const;

 private:
  void draw_level_menu(UiContext& ui) const;
  void draw_preset_menu(UiContext& ui) const;

  std::vector<CatalogueEntry> levels_ = built_in_levels();
  std::vector<CatalogueEntry> presets_ = built_in_presets();
};

}  // namespace jumplab

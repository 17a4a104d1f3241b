#pragma once

#include <vector>

#include "window/ui/ui_context.h"

namespace jumplab {

// The items of a menu that fills one of the slots A and B: the built-in presets, then the user's.
class PresetMenu {
 public:
  void draw(UiContext& ui, Slot slot);

 private:
  std::vector<CatalogueEntry> built_in_ = built_in_presets();
  std::vector<CatalogueEntry> own_;
};

}  // namespace jumplab

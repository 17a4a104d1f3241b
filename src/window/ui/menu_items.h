#pragma once

#include <functional>
#include <string>
#include <vector>

#include "window/ui/ui_context.h"

namespace jumplab {

// `id` keeps the menu the same one while its title changes.
bool begin_menu(UiContext& ui, std::string_view id, const std::string& title);

bool menu_item(UiContext& ui, const std::string& label, std::string_view aside, bool ticked = false,
               bool enabled = true);
// The commands that name this menu. `after_first_group` may add items of another kind.
void command_items(UiContext& ui, MenuName menu,
                   const std::function<void()>& after_first_group = {});
bool catalogue_item(UiContext& ui, const CatalogueEntry& entry, const Origin& open);

// The items of a menu that fills one of the slots A and B: the project's tunings, the built-in
// presets, and then the user's.
class PresetMenu {
 public:
  void draw(UiContext& ui, Slot slot);

 private:
  std::vector<CatalogueEntry> for_side_ = presets_for(View::side);
  std::vector<CatalogueEntry> for_top_ = presets_for(View::top);
  std::vector<CatalogueEntry> own_;
};

}  // namespace jumplab

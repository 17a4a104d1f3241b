#pragma once

#include <optional>
#include <vector>

#include "window/ui/ui_context.h"

namespace jumplab {

// The palette of the whole game, and how the open map is read.
void draw_roles_panel(UiContext& ui);

// Offers the roles of what the user clicks in a map.
class RoleClicks {
 public:
  // Call in the level's window, after its item.
  void handle(UiContext& ui, Vec2 point, double reach, bool may_offer);

 private:
  void draw_popup(UiContext& ui);
  void show_what_is_at(UiContext& ui, Vec2 point, double reach);

  struct Click {
    Vec2 point;
    double time = 0;
  };
  std::optional<Click> waiting_;  // It may yet become a double-click.
  std::vector<Swatch> swatches_;
  std::size_t chosen_ = 0;  // Of those, in the popup.
  std::optional<Vec2> pointed_at_;
  std::optional<Swatch> marker_;  // That is there.
  SharedLevel asked_about_;       // The view was last widened for its question.
};

}  // namespace jumplab

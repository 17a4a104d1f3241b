#pragma once

#include "window/ui/ui_context.h"
#include "window/ui/widgets/typed_field.h"

namespace jumplab {

// The view, the tile size, the hero, the viewport and the feel to start from.
class MyGameDialog {
 public:
  explicit MyGameDialog(const Session& session) : setup_(GameSetup::of(session)) {}

  // Returns whether it stays up, or has handed over to the file dialog.
  bool draw(UiContext& ui);

 private:
  void draw_fields(UiContext& ui);
  void draw_preset_picker(UiContext& ui);

  GameSetup setup_;
  std::string preset_;  // Empty for the open tuning.
  // Until they are typed, these two follow the tile size.
  bool has_own_hero_ = false;
  bool has_own_viewport_ = false;
  TypedFields fields_;
};

}  // namespace jumplab

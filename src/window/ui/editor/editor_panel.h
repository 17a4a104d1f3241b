#pragma once

#include "window/ui/ui_context.h"
#include "window/ui/widgets/typed_field.h"

namespace jumplab {

// In the place of the tabs while the level is edited: tools, the selection and the level's own
// keys.
class EditorPanel {
 public:
  void draw(UiContext& ui, const Box& area);

 private:
  void draw_selection(UiContext& ui);
  void draw_level_keys(UiContext& ui);

  TypedFields fields_;
};

}  // namespace jumplab

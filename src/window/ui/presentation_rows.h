#pragma once

#include "window/ui/ui_context.h"
#include "window/ui/widgets/typed_field.h"

namespace jumplab {

// The sections for camera, effects and sound.
class PresentationRows {
 public:
  void draw(UiContext& ui);
  void draw_dial(UiContext& ui, const PresentationDial& dial);

 private:
  TypedFields fields_;
};

}  // namespace jumplab

#pragma once

#include "window/ui/ui_context.h"
#include "window/ui/widgets/curve_editor.h"
#include "window/ui/widgets/typed_field.h"

namespace jumplab {

// The controls for one tuning value, whichever type it has.
class ParameterRows {
 public:
  void draw(UiContext& ui, const Parameter& parameter);

 private:
  void draw_number(UiContext& ui, const Parameter& parameter);
  void draw_curve(UiContext& ui, const Parameter& parameter);

  TypedFields fields_;
  CurveEditor curve_editor_;
};

// Whether the value differs from the preset or file that the tuning came from.
bool is_changed(const Parameter& parameter, const TuningDraft& draft);

}  // namespace jumplab

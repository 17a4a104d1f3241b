#pragma once

#include "ui/parameter_rows.h"
#include "ui/ui_context.h"

namespace jumplab {

// Every tuning value that acts on the open level, and the overlay's switches.
class TunePanel {
 public:
  void draw(UiContext& ui);

 private:
  void draw_group(UiContext& ui, const ParameterGroup& group, bool open_at_first);

  ParameterRows rows_;
};

}  // namespace jumplab

#pragma once

#include "ui/log_panel.h"
#include "ui/tune_panel.h"
#include "ui/ui_context.h"

namespace jumplab {

// The tabs at the right of the window.
class SidePanel {
 public:
  void draw(UiContext& ui, const Box& area);

 private:
  TunePanel tune_;
  LogPanel log_;
};

}  // namespace jumplab

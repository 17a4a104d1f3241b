#pragma once

#include "window/ui/compare_panel.h"
#include "window/ui/log_panel.h"
#include "window/ui/tune_panel.h"
#include "window/ui/ui_context.h"

namespace jumplab {

// The tabs at the right of the window.
class SidePanel {
 public:
  void draw(UiContext& ui, const Box& area);

 private:
  TunePanel tune_;
  ComparePanel compare_;
  LogPanel log_;
};

}  // namespace jumplab

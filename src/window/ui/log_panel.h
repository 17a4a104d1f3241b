#pragma once

#include <vector>

#include "window/ui/ui_context.h"

namespace jumplab {

// All that happened, newest first. A click on a line goes to its tick.
class LogPanel {
 public:
  void draw(UiContext& ui);

 private:
  bool reasons_only_ = false;
  std::vector<const LogEntry*> lines_;
};

}  // namespace jumplab

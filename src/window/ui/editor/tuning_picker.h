#pragma once

#include <vector>

#include "window/ui/ui_context.h"

namespace jumplab {

// The row in which a level names the tuning that it is made for.
class TuningPicker {
 public:
  void draw(UiContext& ui, FileRef& named);

 private:
  std::vector<std::string> choices_;  // As they were when it was opened.
};

}  // namespace jumplab

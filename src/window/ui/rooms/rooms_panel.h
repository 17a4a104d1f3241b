#pragma once

#include <optional>

#include "window/ui/ui_context.h"

namespace jumplab {

// Every room with its picture and its verdict, and why the open one is not ok.
class RoomsPanel {
 public:
  void draw(UiContext& ui, const Box& area);

 private:
  void draw_options(UiContext& ui);
  void draw_list(UiContext& ui, float height);

  bool only_broken_ = false;
  std::optional<std::size_t> scrolled_to_;
};

}  // namespace jumplab

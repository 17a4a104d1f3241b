#pragma once

#include "analysis/feel/figure.h"
#include "window/ui/ui_context.h"

namespace jumplab {

// A picture's place in the panel, and how much of the world it shows. Its y grows upward.
struct Chart {
  Box box;
  Vec2 extent;

  Vec2 place(Vec2 point) const {
    return {blend(box.left, box.right, point.x / extent.x),
            blend(box.bottom, box.top, point.y / extent.y)};
  }
};

struct Handle {
  Figure figure{};
  std::optional<double> value;  // With none, there is nothing to drag.
  Vec2 at;                      // On the screen.
  Axis axis{};
  double value_per_pixel = 0;  // Rightward or upward.
};

// Points on a picture that solve for the tuning as they are dragged.
class Handles {
 public:
  void draw(UiContext& ui, const Handle& handle);
  bool dragging() const { return drag_.has_value(); }

 private:
  // Each move is solved from where the drag began, so that no rounding builds up.
  struct Drag {
    Handle handle;
    Tuning from;
    double target = 0;
  };

  void follow_pointer(UiContext& ui);

  std::optional<Drag> drag_;
};

}  // namespace jumplab

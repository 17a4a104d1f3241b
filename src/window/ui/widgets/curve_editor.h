#pragma once

#include <cstddef>
#include <optional>

#include "physics/tuning/tuning.h"
#include "window/ui/ui_context.h"

namespace jumplab {

// A plot of the pit curve. Points are dragged, added by double click, and removed by right click.
class CurveEditor {
 public:
  // `now` is the contact time to mark. Returns the curve if the user changed it.
  std::optional<Curve> draw(const Curve& curve, std::optional<double> now, Landmarks& landmarks);

 private:
  std::optional<std::size_t> dragged_;
  CurvePoint extent_;  // The ends of the axes, which hold still during a drag.
};

}  // namespace jumplab

#pragma once

#include <cmath>
#include <optional>

#include "physics/base/ticks.h"
#include "physics/geometry/geometry.h"
#include "window/ui/ui_context.h"

namespace jumplab {

// Maps ticks to places across the screen. The timeline and the plots share one.
struct TimeAxis {
  double left = 0;
  double right = 1;
  double first = 0;
  double span = 1;

  double place(TickNumber tick) const {
    return blend(left, right, (static_cast<double>(tick) - first) / span);
  }
  TickNumber tick_at(double x) const {
    return std::llround(first + span * (x - left) / (right - left));
  }
  TickNumber first_tick() const { return static_cast<TickNumber>(std::ceil(first)); }
  TickNumber last_tick() const { return static_cast<TickNumber>(std::floor(first + span)); }
};

// The panel under the level: the transport, the whole run, and its last seconds with their marks.
class Timeline {
 public:
  static double height(const Preferences& preferences);

  void draw(UiContext& ui, const Box& area);

 private:
  void draw_track(UiContext& ui, const Box& track);
  void work_track(UiContext& ui, const TimeAxis& axis, const LogEntry* pointed_mark);
  TimeAxis scroll_to_cursor(const Run& run, const Box& track);

  double seconds_shown_ = 10;
  double first_shown_ = 0;  // A tick.
  std::optional<TickNumber> marking_from_;
};

}  // namespace jumplab

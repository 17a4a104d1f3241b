#pragma once

#include <optional>

#include "window/ui/timeline/time_axis.h"
#include "window/ui/ui_context.h"

namespace jumplab {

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

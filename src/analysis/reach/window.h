#pragma once

#include "analysis/reach/course.h"

// How forgiving a jump is.
namespace jumplab {

// Tries plans from one surface to another, or to the goal.
class WindowMeter {
 public:
  WindowMeter(const Course& course, SurfaceId from, SurfaceId to)
      : course_(&course), from_(from), to_(to) {}

  // Over how many consecutive ticks a press can move and still land, up to a second's worth. Of
  // several presses it is the smallest. Only the press moves, with its hold and its aim.
  Ticks window(const Plan& plan);

  // Each press in turn goes to the middle of its window, which leaves the others more room.
  Plan centred(Plan plan);
  // The same by far fewer tries, which may step over a hole in it. It returns 0 as soon as it is
  // clear that the window is no wider than `to_beat`.
  Ticks estimate(const Plan& plan, Ticks to_beat);

  // Whether it lands, as it is or with its first press moved by up to `slack` ticks.
  bool lands_roughly(const Plan& plan, Ticks slack);

  // A point for each tick, from shortly before the take-off.
  std::vector<Vec2> path(const Plan& plan);

  std::int64_t ticks_run() const { return ticks_run_; }

 private:
  struct Press {
    std::size_t tick = 0;
    const ButtonInfo* button = nullptr;
  };

  void study(const Plan& plan);
  Ticks farthest_move(std::size_t press, Ticks way, Ticks most);
  bool lands_with(std::size_t press, Ticks moved_by);
  bool lands(Solo solo, const Plan& plan, std::size_t from_tick, bool has_left,
             std::vector<Vec2>* path = nullptr);
  void move_press(const Press& press, std::size_t to);

  const Course* course_;
  SurfaceId from_;
  SurfaceId to_;
  const Plan* plan_ = nullptr;
  std::vector<Press> presses_;
  std::vector<Solo> before_tick_;  // As far as it has been needed.
  std::optional<std::size_t> left_at_;
  Plan moved_;
  std::int64_t ticks_run_ = 0;
};

}  // namespace jumplab

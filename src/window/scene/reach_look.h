#pragma once

#include <memory>
#include <optional>

#include "analysis/reach/changes.h"
#include "analysis/reach/reach.h"
#include "analysis/rooms/room_verdict.h"
#include "window/scene/canvas.h"

namespace jumplab {

// A ghost that makes one jump, again and again.
class JumpDemo {
 public:
  JumpDemo(std::shared_ptr<const SearchSpace> space, const Jump& jump);

  void advance(double seconds) { seconds_ += seconds; }
  void draw(Canvas& canvas) const;
  bool shows(const Jump& jump) const { return jump.path == path_; }
  // Where the ghost goes.
  std::vector<Vec2> flight() const;

 private:
  struct Frame {
    Vec2 position;
    double time = 0;
    Input input;
  };

  std::shared_ptr<const SearchSpace> space_;
  std::vector<Vec2> path_;
  std::vector<Frame> frames_;
  double seconds_ = 0;
};

// A jump that is drawn, and why.
struct ShownJump {
  enum class Why { tightest, route, pointed, broke, opened, tighter };

  const Jump* jump = nullptr;
  Why why{};
  std::shared_ptr<const SearchSpace> space;  // That it was found on.
  Ticks window_before = 0;                   // If it is tighter.
  bool is_stale = false;

  // As in "new, 7 ticks".
  std::string verdict() const;
};

Colour colour_of(ShownJump::Why why);

// A stale one is dimmed.
void draw_reach(Canvas& canvas, const Reach& reach, const std::vector<ShownJump>& jumps,
                const Jump* lit, bool stale, double level_time);

// The strip along its top, or the ground that it is; a mover's at that time.
std::vector<Box> patches_of(const Surface& surface, const SearchSpace& space, double level_time);

// On a canvas that starts at the room's corner: a frame around what is not got to, and the arc of
// the jump at fault or else of the nearest miss.
void draw_fault(Canvas& in_room, const Fault& fault, const Layout::Room& room);

// One fault of a room: what is not got to, and a ghost that tries the jump with today's tuning.
class FaultLook {
 public:
  FaultLook(Fault fault, Layout::Room room, const Tuning& tuning);

  void advance(double seconds);
  // On a canvas that starts at the room's corner.
  void draw(Canvas& in_room) const;
  const std::optional<JumpDemo>& demo() const { return demo_; }

 private:
  Fault fault_;
  Layout::Room room_;
  std::optional<JumpDemo> demo_;
};

}  // namespace jumplab

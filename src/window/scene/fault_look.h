#pragma once

#include <memory>
#include <optional>

#include "analysis/rooms/room_verdict.h"
#include "window/scene/jump_demo.h"

namespace jumplab {

// A frame around the `target` that is not got to, and the arc of the jump at fault.
void draw_fault(Canvas& canvas, const Fault& fault, const Box& target);

// One fault of a room: what is not got to, and a ghost that tries the jump with today's tuning.
class FaultLook {
 public:
  FaultLook(Fault fault, const std::shared_ptr<const Terrain>& room, const Tuning& tuning);

  void advance(double seconds);
  // On a canvas that starts at the room's corner.
  void draw(Canvas& canvas) const;
  const std::optional<JumpDemo>& demo() const { return demo_; }

 private:
  Fault fault_;
  Box target_;
  std::optional<JumpDemo> demo_;
};

}  // namespace jumplab

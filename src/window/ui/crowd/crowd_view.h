#pragma once

#include "session/workbench/crowd_watch.h"
#include "window/scene/canvas.h"

namespace jumplab {

// The heat map and the ghosts of the room that the player is in, and where real players died.
class CrowdView {
 public:
  // Call on each frame. `view` is the part of the open level that can be seen.
  void update(const CrowdWatch& watch, const RoomList& rooms, bool shown, const Box& view,
              double seconds);
  void draw(Canvas& canvas, const Stage& stage) const;

  bool has_ghosts() const { return result_ && *result_ && !(*result_)->recorded.empty(); }
  // Of the recorded runs.
  Ticks tick() const { return static_cast<Ticks>(ticks_); }

 private:
  void skip_to_a_crowd(const Box& view);

  CrowdResult result_;
  bool is_stale_ = false;
  Vec2 corner_;                        // Of the layout, in the open level.
  const CrowdWatch* watch_ = nullptr;  // While it is shown.
  double ticks_ = 0;
};

}  // namespace jumplab

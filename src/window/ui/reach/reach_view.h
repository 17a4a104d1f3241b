#pragma once

#include "session/workbench/reach_search.h"
#include "window/scene/reach_look.h"

namespace jumplab {

// Which of the latest search's jumps are shown, and which one a ghost is making.
class ReachView {
 public:
  // Call on each frame, before all else.
  void update(const ReachSearch& search, bool shown, double seconds);
  // In level pixels. `reach` is how near counts as on.
  void point_at(Vec2 point, double reach, double level_time);
  void light(const ShownJump& jump) { lit_ = jump; }
  // Returns whether a jump was under the pointer.
  bool watch_lit();
  void stop_watching() { demo_.reset(); }

  const ReachAnswer* answer() const { return answer_.get(); }
  bool stale() const { return stale_; }
  std::optional<SurfaceId> pointed() const { return pointed_; }
  bool has_lit() const { return lit_.has_value(); }
  const std::optional<JumpDemo>& demo() const { return demo_; }
  std::vector<ShownJump> route() const;
  std::vector<ShownJump> changed() const;
  std::vector<ShownJump> from_pointed() const;

  void draw(Canvas& canvas, double level_time) const;

 private:
  std::vector<ShownJump> drawn() const;

  std::shared_ptr<const ReachAnswer> answer_;
  bool shown_ = false;
  bool stale_ = false;
  std::optional<SurfaceId>
      pointed_;  // It stays when the pointer leaves, so that its jumps can be clicked.
  std::optional<ShownJump> lit_;
  std::optional<JumpDemo> demo_;
};

}  // namespace jumplab

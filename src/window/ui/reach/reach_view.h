#pragma once

#include <memory>
#include <optional>

#include "session/workbench/reach_search.h"
#include "session/workbench/room_list.h"
#include "window/scene/reach_look.h"

namespace jumplab {

// Which of the latest search's jumps are shown, and which one a ghost is making.
class ReachView {
 public:
  // Call on each frame, before all else.
  void update(const ReachSearch& search, bool shown, const Box& view, double seconds);
  // In level pixels. `reach` is how near counts as on.
  void point_at(Vec2 point, double reach, double level_time);
  // Returns whether a jump was under the pointer.
  bool watch_lit();
  // For a row that is pointed at: after a moment it is watched too. Returns whether that began now.
  bool dwell_on(const ShownJump& jump);
  void stop_watching() { demo_.reset(); }

  const ReachAnswer* answer() const { return answer_.get(); }
  bool stale() const { return stale_; }
  std::optional<SurfaceId> pointed() const { return pointed_; }
  bool has_lit() const { return lit_.has_value(); }
  const std::optional<JumpDemo>& demo() const { return demo_; }
  bool shows_stunts() const { return shows_stunts_; }
  void show_stunts(bool shown);
  // Empty if there is nothing to compare with.
  std::string changes_line() const;

  std::vector<ShownJump> route() const;
  std::vector<ShownJump> changed() const;
  std::vector<ShownJump> from_pointed() const;

  void draw(Canvas& canvas, double level_time) const;

 private:
  ShownJump to_show(const Jump& jump, ShownJump::Why why, const Reach& found_in) const;
  std::vector<ShownJump> drawn() const;
  void choose_changes();

  std::shared_ptr<const ReachAnswer> answer_;
  std::optional<ReachChanges> changes_;  // Those that are shown.
  std::string baseline_name_;
  bool shows_stunts_ = false;
  double seconds_lit_ = 0;
  const Jump* dwelt_on_ = nullptr;
  Box view_;
  bool shown_ = false;
  bool stale_ = false;
  // It stays when the pointer leaves, so that its jumps can be clicked.
  std::optional<SurfaceId> pointed_;
  std::optional<ShownJump> lit_;
  std::optional<JumpDemo> demo_;
};

// Which fault of the room that the player is in is shown in the level.
class FaultView {
 public:
  // Call on each frame.
  void update(const RoomList& list, bool shown, const Tuning& tuning, double seconds);
  void choose(std::size_t room, std::size_t fault);
  std::size_t chosen() const { return fault_; }
  const std::optional<FaultLook>& look() const { return look_; }
  void draw(Canvas& canvas) const;

 private:
  RoomList::Location location_;
  std::size_t fault_ = 0;
  std::shared_ptr<const RoomVerdict> verdict_;  // That the look is of.
  std::optional<FaultLook> look_;
};

}  // namespace jumplab

#pragma once

#include <memory>
#include <optional>

#include "session/workbench/room_list.h"
#include "window/scene/fault_look.h"

namespace jumplab {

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

#include "window/ui/rooms/fault_view.h"

namespace jumplab {

void FaultView::update(const RoomList& list, bool shown, const Tuning& tuning, double seconds) {
  const std::optional<RoomList::Location> location = shown ? list.shown() : std::nullopt;
  if (!location || !list.rooms()[location->room].is_broken()) return choose(location_.room, 0);
  if (location->room != location_.room) choose(location->room, 0);
  location_ = *location;
  const JudgedRoom& judged = list.rooms()[location_.room];
  if (std::exchange(verdict_, judged.verdict) != judged.verdict) {
    if (fault_ >= verdict_->faults.size()) fault_ = 0;
    look_.emplace(verdict_->faults[fault_], judged.room->terrain, tuning);
  }
  if (look_) look_->advance(seconds);
}

void FaultView::choose(std::size_t room, std::size_t fault) {
  location_.room = room;
  fault_ = fault;
  verdict_.reset();
  look_.reset();
}

void FaultView::draw(Canvas& canvas) const {
  if (!look_) return;
  Canvas in_room = canvas.from(location_.corner);
  look_->draw(in_room);
}

}  // namespace jumplab

#include "files/art/art.h"

#include <algorithm>

namespace jumplab {

Sprite Sprite::transformed(const Transform& by) const {
  Sprite sprite = *this;
  for (Frame& frame : sprite.frames) frame.placement = frame.placement.then(by);
  return sprite;
}

std::size_t Sprite::frame_at(double time) const {
  double whole = 0;
  for (const Frame& frame : frames) whole += frame.seconds;
  if (whole <= 0) return 0;
  double left = time - whole * std::floor(time / whole);
  std::size_t index = 0;
  for (; index + 1 < frames.size() && left >= frames[index].seconds; ++index) {
    left -= frames[index].seconds;
  }
  return index;
}

// A thing keeps its sprite while it is as it was, even if one before it has been deleted.
Art Art::after_editing(const Level& original, const Level& edited) const {
  constexpr std::size_t most_deleted = 64;
  Art art = *this;
  art.is_outdated = true;
  for (Room& room : art.rooms) {
    for (Attachment& attachment : room.attachments) {
      const std::optional<ThingId> before = std::exchange(attachment.thing, std::nullopt);
      if (!before) continue;
      const Thing thing = thing_at(*before, original);
      const std::size_t end = std::min(before->index + 1, count_of(before->kind, edited));
      for (std::size_t back = 1; back <= std::min(end, most_deleted) && !attachment.thing; ++back) {
        const ThingId id{before->kind, end - back};
        if (id.kind == ThingKind::spawn || thing_at(id, edited) == thing) attachment.thing = id;
      }
    }
  }
  return art;
}

}  // namespace jumplab

#include "files/art/art.h"

#include <algorithm>

namespace jumplab {

Sprite Sprite::transformed(const Transform& by) const {
  Sprite sprite = *this;
  for (Frame& frame : sprite.frames) frame.placement = frame.placement.then(by);
  return sprite;
}

std::vector<SpriteId> ArtLayer::sprites_in_use() const {
  std::vector<std::uint8_t> is_used;  // As a cell has it.
  const auto note = [&](std::size_t cell) {
    if (cell >= is_used.size()) is_used.resize(cell + 1);
    is_used[cell] = 1;
  };
  for (const CellGrid& grid : grids) std::ranges::for_each(grid.cells, note);
  for (const Item& item : items) note(item.sprite + 1);
  std::vector<SpriteId> used;
  for (SpriteId cell = 1; cell < is_used.size(); ++cell) {
    if (is_used[cell] != 0) used.push_back(cell - 1);
  }
  return used;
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

#include "files/maps/map.h"

#include <fmt/format.h>

#include "files/text/input_limits.h"

namespace jumplab {

std::size_t MapBuilder::part(Part wanted) {
  std::erase(wanted.names, "");
  const auto [entry, is_new] = part_by_label_.try_emplace(wanted.label(), map_.parts.size());
  if (is_new) map_.parts.push_back(std::move(wanted));
  return entry->second;
}

void MapBuilder::add_object(Piece piece, const Node& where) {
  count_corners(piece, where);
  ++map_.parts[piece.part].objects;
  map_.objects.push_back(std::move(piece));
}

std::uint32_t MapBuilder::add_stamp(std::vector<Piece> pieces, const Node& where) {
  for (const Piece& piece : pieces) count_corners(piece, where);
  map_.stamps.push_back(std::move(pieces));
  return static_cast<std::uint32_t>(map_.stamps.size());
}

void MapBuilder::allow_cells(std::int64_t count, const Node& where) {
  constexpr std::int64_t most_cells = max_file_bytes / sizeof(std::uint32_t);
  cells_ += count;
  if (cells_ <= most_cells) return;
  where.fail(fmt::format("over the limit of {} cells in a map, which is {} MB once decompressed",
                         most_cells, max_file_bytes >> 20U));
}

void MapBuilder::add_grid(CellGrid grid) {
  for (const std::uint32_t cell : grid.cells) {
    if (cell == 0) continue;
    for (const Piece& piece : map_.stamps[cell - 1]) ++map_.parts[piece.part].cells;
  }
  map_.grids.push_back(std::move(grid));
}

void MapBuilder::count_corners(const Piece& piece, const Node& where) {
  constexpr std::size_t most_corners = 4 * max_boxes;
  corners_ += std::max<std::size_t>(piece.outline.corners.size(), 4);
  for (const Outline& body : piece.bodies) corners_ += body.corners.size();
  if (corners_ > most_corners) {
    where.fail(fmt::format("over the limit of {} shapes in a map", max_boxes));
  }
}

}  // namespace jumplab

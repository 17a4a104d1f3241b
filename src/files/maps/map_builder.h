#pragma once

#include <functional>
#include <map>
#include <set>
#include <tuple>

#include "files/maps/map.h"

namespace jumplab {

// Collects a map's contents, and keeps them within the limits.
class MapBuilder {
 public:
  // Tiles in one of the ranges become parts of their own.
  MapBuilder(std::string source, std::vector<TileRange> named_tiles)
      : map_{std::move(source)}, named_tiles_(std::move(named_tiles)) {}

  Map& map() { return map_; }
  // The one that is being read. In a lone map it is there from the first call.
  MapLevel& level();
  // Calls `read(index)` for each of the map's levels, and first for the one of that name, so that
  // others cannot use up its share of the limits.
  void read_levels(const std::string& first, const std::function<void(std::size_t)>& read);

  // Its index. One that is like an earlier one in all ways is that one.
  std::size_t part(Part wanted, std::optional<std::uint32_t> tile = {});
  // For a part that has no cells and no objects.
  void mention(std::size_t part) { level().amounts.try_emplace(part); }
  void add_object(Piece piece, const Node& where);
  // Returns what a cell that holds it is.
  std::uint32_t add_stamp(std::vector<Piece> pieces, const Node& where);
  // Call before making that many cells.
  void allow_cells(std::int64_t count, const Node& where);
  void add_grid(CellGrid grid);
  void note(std::string text);

 private:
  using Names = std::vector<std::string>;

  void count_corners(const Piece& piece, const Node& where);

  Map map_;
  std::vector<TileRange> named_tiles_;
  std::size_t level_ = 0;
  std::map<std::tuple<std::string, Names, Names, Part::Hint, bool>, std::size_t> known_parts_;
  std::map<std::string, int> uses_of_label_;
  std::set<std::string> noted_;
  std::int64_t cells_ = 0;
  std::size_t corners_ = 0;
};

}  // namespace jumplab

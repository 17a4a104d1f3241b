#pragma once

#include <cstdint>
#include <map>
#include <memory>

#include "files/maps/outline.h"
#include "files/maps/tiled/properties.h"

namespace jumplab {

struct Tile {
  struct Body {
    std::string class_name;
    Properties properties;
    Outline outline;
  };

  std::string name;  // For messages.
  std::string class_name;
  Properties properties;
  Vec2 size;
  std::vector<Body> bodies;  // Its collision shapes.
};

struct Tileset {
  std::string name;
  Vec2 tile_size;
  Vec2 offset;
  // The point of a tile object that its position is, as shares of its size.
  Vec2 object_pivot{0, 1};
  bool fits_tiles_to_grid = false;
  bool keeps_aspect = false;
  std::map<std::uint32_t, Tile> described;

  Tile tile(std::uint32_t id) const;
};

Tileset read_tileset(const Node& node);

// A global tile id, taken apart.
struct PlacedTile {
  const Tileset* tileset = nullptr;
  Tile tile;
  Transform flip;  // From the tile's own pixels to a box of `flipped_size` at the origin.
  Vec2 flipped_size;

  // From that box into one of `size` at the origin, with the tileset's offset, as Tiled draws it.
  Transform stretched_to(Vec2 size) const;
};

// The tilesets of one map or template.
class TilesetList {
 public:
  void add(std::uint32_t first_gid, std::shared_ptr<const Tileset> tileset) {
    by_first_gid_[first_gid] = std::move(tileset);
  }
  // Throws about `where` if no tileset has it.
  PlacedTile resolve(std::uint32_t gid, const Node& where) const;

 private:
  std::map<std::uint32_t, std::shared_ptr<const Tileset>> by_first_gid_;
};

inline constexpr std::uint32_t tile_id_bits = 0x0FFF'FFFF;
inline constexpr Range gid_range{0, UINT32_MAX};

}  // namespace jumplab

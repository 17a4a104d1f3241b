#pragma once

#include <map>

#include "files/maps/godot/scene_tree.h"

namespace jumplab {

struct GodotTileId {
  int source = 0;
  int x = 0;  // In the atlas.
  int y = 0;
  // A scene's id in a collection of them. In a cell, with the bits of its flips.
  int alternative = 0;

  // What the cell's flips do to a point, from its middle.
  Transform flips() const;
  GodotTileId unflipped() const;
  auto key() const { return std::tuple(source, x, y, alternative); }
  bool operator<(const GodotTileId& other) const { return key() < other.key(); }
};

class GodotTileSet {
 public:
  struct Shape {
    std::vector<Vec2> points;  // From the middle of the cell.
    bool one_way = false;
    std::uint32_t collision_layer = 1;
  };

  struct Tile {
    std::map<std::pair<int, int>, Shape> shapes;  // By physics layer and polygon.
    std::vector<std::string> names;               // From its custom data.
    bool has_velocity = false;
    const Node* scene = nullptr;
  };

  GodotTileSet(const Node& body, Resources& resources);

  Vec2 tile_size() const { return tile_size_; }
  // The body of an atlas, or null.
  const Node* source(int id) const { return sources_.contains(id) ? sources_.at(id) : nullptr; }
  // Null unless the tile is a scene.
  const Node* scene_of(GodotTileId id) const;
  // With the cell's flips made. None if the set has no such tile.
  std::optional<Tile> tile(GodotTileId id) const;

 private:
  void read_source(int source, const Node& body, const Node& set);
  static void read_tile_property(Tile& tile, std::string_view key, const Node& value,
                                 const Node& set);

  Vec2 tile_size_{16, 16};
  std::map<GodotTileId, Tile> tiles_;
  std::map<int, const Node*> sources_;
};

struct TileLayer {
  struct Cell {
    int x = 0;
    int y = 0;
    GodotTileId tile;
  };

  std::string name;
  bool collides = true;
  const Node* data = nullptr;
  std::vector<Cell> cells;
  // Of one of a TileMap's.
  const Node* modulate = nullptr;
  int z_index = 0;
};

struct TileMap {
  const SceneNode* node = nullptr;
  const GodotTileSet* set = nullptr;
  TileLayer layer;
};

// A layer has no bounds, so its cells are kept in small grids.
class TileChunks {
 public:
  // Returns how many cells it had to add.
  std::int64_t put(const TileLayer::Cell& cell, std::uint32_t held);
  // `placement` leads from a column and a row of the layer to that cell's corner.
  std::vector<CellGrid> grids(const Transform& placement) &&;

 private:
  std::map<std::pair<int, int>, CellGrid> chunks_;
};

// The one of a TileMapLayer, or those of a TileMap, that are enabled and have cells.
std::vector<TileLayer> tile_layers_of(const SceneNode& node);

}  // namespace jumplab

#pragma once

#include <map>
#include <span>
#include <vector>

#include "files/maps/godot/sprites.h"

namespace jumplab {

// Fills in the level's drawing with the sprites and the tiles of a scene, in the engine's order.
class SceneDrawing {
 public:
  SceneDrawing(SceneTree& tree, std::span<const TileMap> maps, const Animations& animations,
               Resources& resources, MapBuilder& builder);

  // Of the node, and of all under it.
  std::vector<SpriteId> sprites_under(const SceneNode& node) const;
  // Empty if it shows nothing.
  std::vector<SpriteId> sprites_of(GodotTileId tile, const TileMap& map) const;
  std::optional<TileNumber> number_of(GodotTileId tile, const TileMap& map) const {
    return sprites_.number_of(tile, *map.set);
  }

 private:
  // What a node has from those above it.
  struct Inherited {
    int canvas = 0;
    int z_index = 0;
    Parallax parallax;
    Vec2 scroll_scale{1, 1};
    Vec2 shift;
    bool is_backdrop = false;
  };
  struct Entry {
    std::pair<int, int> depth;
    ArtLayer layer;
  };

  void read_project(const SceneTree& tree);
  Inherited entered(const SceneNode& node, Inherited around) const;
  void visit(const SceneNode& node, const Inherited& around);
  void add_sprite(const SceneNode& node, const Inherited& own);
  void add_tiles(const TileMap& map, const Inherited& own);

  const Animations* animations_;
  Resources* resources_;
  MapBuilder* builder_;
  GodotSprites sprites_;
  Vec2 screen_{1152, 648};
  Vec2 view_ = screen_;  // What its camera shows of the level.
  std::multimap<const SceneNode*, const TileMap*> maps_;
  std::vector<Entry> entries_;
  std::int64_t cells_ = 0;
  std::map<const SceneNode*, SpriteId> of_node_;
  std::map<std::pair<const TileMap*, GodotTileId>, SpriteId> of_tile_;
};

}  // namespace jumplab

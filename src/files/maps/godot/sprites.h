#pragma once

#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "files/art/hero.h"
#include "files/maps/godot/animations.h"
#include "files/maps/godot/tile_set.h"

namespace jumplab {

// From a Color(…), if there is one.
Pixel colour_in(const Node* colour);
// With the colours of the nodes above it.
Pixel tint_of(const SceneNode& node);

// What the nodes and the tiles of a scene show.
class GodotSprites {
 public:
  struct Tile {
    Sprite sprite;  // From the corner of its cell.
    int z_index = 0;
  };

  GodotSprites(Resources& resources, MapBuilder& builder)
      : resources_(&resources), builder_(&builder) {}

  // In the node's own coordinates. The one that it shows at the start comes first, and without
  // `all` it is the only one. `screen` is what a Control's anchors go by.
  std::vector<NamedSprite> of_node(const SceneNode& node, const Animations& animations, bool all,
                                   Vec2 screen = {});
  // Of a SpriteFrames resource, each frame by its middle.
  std::vector<NamedSprite> of_frames(const Node& body, const std::string& only = "");
  std::optional<Tile> of_tile(GodotTileId id, const GodotTileSet& set);
  // What `tile:` calls it.
  std::optional<TileNumber> number_of(GodotTileId id, const GodotTileSet& set) const;

 private:
  using Properties = std::unordered_map<std::string_view, const Node*>;

  std::optional<Cel> cel_of(const Node* texture);
  std::optional<Frame> frame_of_sprite(const SceneNode& node, const Animations::Clip& clip,
                                       double index);
  std::vector<NamedSprite> of_sheet(const SceneNode& node, const Animations& animations, bool all);
  std::vector<NamedSprite> of_animated(const SceneNode& node, bool all);
  std::vector<NamedSprite> of_control(const SceneNode& node, Vec2 screen);

  Resources* resources_;
  MapBuilder* builder_;
  std::map<const Node*, Properties> atlases_;
};

}  // namespace jumplab

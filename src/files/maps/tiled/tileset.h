#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "files/maps/fitting.h"
#include "files/maps/map.h"
#include "files/maps/node.h"
#include "files/maps/readers.h"

namespace jumplab {

// The custom properties of a layer, a tile or an object.
class Properties {
 public:
  struct Property {
    std::string value;
    bool is_object = false;  // The value is an object's id.
    bool is_enum = false;
    bool is_member = false;  // Of a property whose type is a class.
  };

  Properties() = default;
  explicit Properties(const Node& owner);

  // Before Tiled 1.2, JSON had them as one table.
  static Properties in_table(const Node& table);

  // With each of `base` that it does not have itself.
  Properties over(const Properties& base) const;

  const std::map<std::string, Property>& all() const { return all_; }
  // None if it is not there, or is no number.
  std::optional<double> number(std::string_view name) const;

  std::vector<jumplab::Property> listed() const;  // But for those that refer to objects.

  // The names of those that are true, such as "collides". One that is false matters only if it is
  // about colliding, and gives "not collides".
  std::vector<std::string> flags() const;
  // What the others say that it is: a kind, an enum's value, or a flag that is written as 1.
  std::vector<std::string> tags() const;

 private:
  void read(const Node& owner, bool are_members);
  void add(const std::string& name, const Node& value, Property property);

  std::map<std::string, Property> all_;
};

// A Tiled object, which takes from its template whatever it does not say itself.
class TiledObject {
 public:
  explicit TiledObject(const Node& own, const Node* from_template = nullptr)
      : own_(&own), template_(from_template) {}

  const Node* find(std::string_view key) const;
  double number(std::string_view key) const;  // 0 if it is not there.
  std::string class_name() const;
  std::string name() const;
  Properties properties() const;
  std::optional<std::string> text() const;

  // From its own origin and before it is turned. Not for a tile object.
  Outline outline() const;
  // Turns it and puts it in its place.
  Transform placement() const;

 private:
  const Node* own_;
  const Node* template_;
};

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
  std::optional<Cel> cel;
  bool has_own_image = false;
  std::vector<std::pair<std::uint32_t, double>> animation;  // Each tile's id, and its seconds.
};

struct Tileset {
  std::string name;
  Vec2 tile_size;
  Vec2 offset;
  // The point of a tile object that its position is, as shares of its size.
  Vec2 object_pivot{0, 1};
  bool fits_tiles_to_grid = false;
  bool keeps_aspect = false;
  std::shared_ptr<const ImageFile> image;
  double margin = 0;
  double spacing = 0;
  std::uint32_t columns = 0;
  std::map<std::uint32_t, Tile> described;

  Tile tile(std::uint32_t id) const;
  // In the tile's own pixels. None if it has no image.
  std::optional<Sprite> sprite_of(const Tile& shown) const;
};

// Of a tileset, a tile or an image layer. Null if it has none.
std::shared_ptr<const ImageFile> image_of(const Node& owner, MapBuilder& builder);

// A global tile id, taken apart.
struct PlacedTile {
  const Tileset* tileset = nullptr;
  Tile tile;
  Transform flip;  // From the tile's own pixels to a box of `flipped_size` at the origin.
  Vec2 flipped_size;
  TileNumber number;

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

struct ObjectTemplate {
  Tree tree;
  TilesetList tilesets;

  const Node& object() const { return tree.root().require("object"); }
};

// The tilesets and templates that a map names, each read once.
class LinkedFiles {
 public:
  LinkedFiles(const MapFiles& files, MapBuilder& builder) : files_(&files), builder_(&builder) {}

  // Those of a map or a template, whether inline or in files.
  TilesetList tilesets_of(const Node& owner);
  const ObjectTemplate& object_template(const Node& ref);

 private:
  std::shared_ptr<const Tileset> external_tileset(const Node& ref);

  const MapFiles* files_;
  MapBuilder* builder_;
  std::map<MapFiles::Path, std::shared_ptr<const Tileset>> tilesets_;
  std::map<MapFiles::Path, ObjectTemplate> templates_;
};

}  // namespace jumplab

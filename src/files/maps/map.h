#pragma once

#include <cstdint>
#include <exception>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "files/art/image_store.h"
#include "files/maps/fitting.h"
#include "files/maps/node.h"

#include "files/text/input_error.h"
#include "physics/base/view.h"
#include "physics/level/level.h"

// A map of any format with all its levels, before anything in it has been given a role.

namespace jumplab {

// All the cells or objects that go by the same names, and so get the same role.
struct Part {
  enum class Medium { tiles, values, shapes, pictures };
  // What the format itself says of it.
  enum class Hint {
    none,
    collides,  // It has collision shapes, or is a bare IntGrid value. Its names may say more.
    decoration,
    text,
    path,  // That something else moves along.
    // An engine knows for certain what stops the player.
    body,
    one_way_body,
    sensor,
    no_body,
  };

  std::string layer;
  std::string detail;                    // What sets it apart within its layer; may be empty.
  std::string refinement;                // What sets it apart from others of that detail, likewise.
  std::vector<std::string> names;        // Its own: class, name, properties.
  std::vector<std::string> layer_names;  // The most particular first: property, layer, group.
  Medium medium{};
  Hint hint = Hint::none;

  bool is_cells() const { return medium == Medium::tiles || medium == Medium::values; }

  const std::string& title() const { return detail.empty() ? layer : detail; }

  void refine(std::string_view by) { refinement.append(refinement.empty() ? "" : ", ").append(by); }

  // A stored choice for this holds for every refinement that has none of its own.
  std::string broad_label() const { return detail.empty() ? layer : layer + ": " + detail; }
  std::string label() const {
    return refinement.empty() ? broad_label() : broad_label() + " [" + refinement + "]";
  }
};

struct Motion {
  std::vector<Vec2> stops;  // As offsets from where it starts. None if they are not known.
  std::optional<double> period;
  std::optional<double> speed;  // For want of a period.
  bool loop = false;
  Ease ease = Ease::linear;
};

struct Property {
  std::string key;
  std::string value;
};

// A tile's number in its map, and in its tileset.
struct TileNumber {
  std::uint32_t global = 0;
  std::string tileset;
  std::uint32_t local = 0;
};

// A tile or an object.
struct Piece {
  std::size_t part = 0;
  std::string name;             // For messages.
  Outline outline;              // As it is drawn.
  std::vector<Outline> bodies;  // What collides, if that is not the outline.
  std::string text;             // A sign's, or else the object's own name.
  std::optional<TileNumber> tile;
  std::optional<Motion> motion;
  std::string_view caveat;        // To note if it is taken. It refers to a literal.
  std::vector<SpriteId> sprites;  // Of its level's drawing.
  Vec2 moved_by;                  // From where they are drawn to the start of its motion.
  std::optional<double> speed;    // Of one that has no path.
  bool starts_off = false;        // A script switches its shape on.
  std::vector<Property> properties;
  std::vector<std::string> ids;    // By which others refer to it, or to what it is part of.
  std::vector<std::string> links;  // The ids that it refers to.
};

struct Amount {
  std::int64_t cells = 0;
  std::int64_t objects = 0;
};

struct MapLevel {
  std::string name;  // With its world's in front, where there are several. Empty in a lone map.
  std::string own_name;
  std::string plane;  // Levels of one plane can be joined by their positions.
  Vec2 position;
  bool adjoins = true;  // Whether a level that it touches is a neighbour.
  Vec2 tile;
  std::optional<Vec2> size;  // None if it is endless.
  std::vector<Piece> objects;
  std::vector<CellGrid> grids;  // Of stamps.
  std::shared_ptr<Drawing> drawing = std::make_shared<Drawing>();
  std::map<std::size_t, Amount> amounts;  // Of each part that it has.
  std::exception_ptr failure;  // If it could not be read. That matters only once it is opened.
};

struct ViewEvidence {
  View view{};
  std::string reason;
};

struct Map {
  std::string source;
  std::vector<MapLevel> levels;
  bool opens_joined = false;
  std::vector<Part> parts;
  std::vector<std::vector<Piece>> stamps;  // What a cell holds, placed from its corner.
  std::optional<ViewEvidence> stated_view;
  std::vector<std::string> notes;
  std::vector<std::string> missing;    // Of those, the ones that say what could not be read.
  std::set<std::string> selectors;     // Those that the user has named, and some piece has.
  std::shared_ptr<ImageStore> images;  // Only for the shapes of hazards.

  // Calls `visit(piece, shift)` for each object and each piece of each cell.
  template <typename Visit>
  void for_each_piece(const MapLevel& level, Visit&& visit) const {
    for (const Piece& object : level.objects) visit(object, Vec2{});
    for (const CellGrid& grid : level.grids) {
      grid.for_each_cell([&](std::size_t stamp, Vec2 corner) {
        for (const Piece& piece : stamps[stamp]) visit(piece, corner);
      });
    }
  }
  // An endless level has all that is drawn, in whole tiles, and never less than from the origin on.
  Box extent_of(const MapLevel& level) const;
  // With an empty name, the first that has anything in it. Throws if there is none of that name.
  std::size_t level_named(const std::string& name) const;

  [[noreturn]] void fail(std::string_view problem) const { throw InputError({source}, problem); }
};

// Tiles by their numbers, as in "tile:26-77" or "tile:cave:0-3".
struct TileRange {
  static constexpr std::string_view prefix = "tile:";

  std::string name;
  Range numbers;
  std::string tileset;  // Empty if the numbers are the map's.

  bool has(const TileNumber& tile) const;
  // None if the name is of something else.
  static std::optional<TileRange> named(const std::string& name);
  bool operator==(const TileRange&) const = default;
};

// Collects a map's contents, and keeps them within the limits.
class MapBuilder {
 public:
  static constexpr std::int64_t most_cells = max_file_bytes / sizeof(std::uint32_t);

  // Tiles and pieces that one of the `names` selects become parts of their own.
  MapBuilder(std::string source, std::vector<std::string> names);

  Map& map() { return map_; }
  // The one that is being read. In a lone map it is there from the first call.
  MapLevel& level();
  // Calls `read(index)` for each of the map's levels, and first for the one of that name, so that
  // others cannot use up its share of the limits.
  void read_levels(const std::string& first, const std::function<void(std::size_t)>& read);

  // Its index. One that is like an earlier one in all ways is that one.
  // It can be selected by each property, as "key=value" or "Class.key=value".
  std::size_t part(Part wanted, const std::optional<TileNumber>& tile = {},
                   std::span<const Property> properties = {});
  bool is_named(const std::string& name) const;
  // For a part that has no cells and no objects.
  void mention(std::size_t part) { level().amounts.try_emplace(part); }
  void add_object(Piece piece, const Node& where);
  // Returns what a cell that holds it is.
  std::uint32_t add_stamp(std::vector<Piece> pieces, const Node& where);
  // Call before making that many cells.
  void allow_cells(std::int64_t count, const Node& where);
  void add_grid(CellGrid grid);
  void note(std::string text);
  void note_missing(const std::string& text);

  Drawing& drawing() { return *level().drawing; }
  std::shared_ptr<const ImageFile> image(const std::filesystem::path& path,
                                         std::optional<Pixel> colour_key = {});
  SpriteId add_sprite(Sprite sprite);
  // A fault in the art must not keep a level from playing, so it only becomes the drawing's
  // problem.
  void read_art(const std::function<void()>& read);

 private:
  using Names = std::vector<std::string>;

  void select_by_properties(Part& part, std::span<const Property> properties);
  void count_corners(const Piece& piece, const Node& where);

  Map map_;
  std::vector<std::string> names_;
  std::vector<TileRange> named_tiles_;
  std::size_t level_ = 0;
  std::map<std::tuple<std::string, Names, Names, Part::Hint, bool>, std::size_t> known_parts_;
  std::map<std::string, int> uses_of_label_;
  std::set<std::string> noted_;
  std::map<std::pair<std::string, std::optional<std::uint32_t>>, std::shared_ptr<const ImageFile>>
      images_;
  std::size_t frames_ = 0;
  std::int64_t cells_ = 0;
  std::size_t corners_ = 0;
};

}  // namespace jumplab

#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "files/maps/node.h"
#include "files/maps/outline.h"

// One level of a Tiled or LDtk map, before anything in it has been given a role.

namespace jumplab {

// All the cells or objects that go by the same names, and so get the same role.
struct Part {
  enum class Hint { none, collides, decoration, text };

  std::string layer;
  std::string detail;              // What sets it apart within its layer; may be empty.
  std::vector<std::string> names;  // The most particular first: class, name, layer, group.
  Hint hint = Hint::none;
  std::int64_t cells = 0;
  std::int64_t objects = 0;

  std::string label() const { return detail.empty() ? layer : layer + ": " + detail; }
};

// A tile or an object.
struct Piece {
  std::size_t part = 0;
  std::string name;             // For messages.
  Outline outline;              // As it is drawn.
  std::vector<Outline> bodies;  // What collides, if that is not the outline.
  std::string text;
};

struct CellGrid {
  Vec2 origin;
  Vec2 cell_size;
  int width = 0;
  std::vector<std::uint32_t> cells;  // Row by row: 0, or one more than an index of `stamps`.

  Vec2 corner_of(std::size_t column, std::size_t row) const {
    return origin +
           Vec2{cell_size.x * static_cast<double>(column), cell_size.y * static_cast<double>(row)};
  }
};

struct Map {
  std::string source;
  std::vector<std::string> level_names;  // Empty if the format has but one.
  std::string level_name;
  Vec2 tile;
  std::optional<Vec2> size;  // None if it is endless.
  std::vector<Part> parts;
  std::vector<Piece> objects;
  std::vector<std::vector<Piece>> stamps;  // What a cell holds, placed from its top left corner.
  std::vector<CellGrid> grids;
};

// Collects a map's contents, and keeps them within the limits.
class MapBuilder {
 public:
  explicit MapBuilder(std::string source) : map_{std::move(source)} {}

  Map& map() { return map_; }
  // The index of the part with that label.
  std::size_t part(Part wanted);
  void add_object(Piece piece, const Node& where);
  // Returns what a cell that holds it is.
  std::uint32_t add_stamp(std::vector<Piece> pieces, const Node& where);
  // Call before making that many cells.
  void allow_cells(std::int64_t count, const Node& where);
  void add_grid(CellGrid grid);

 private:
  void count_corners(const Piece& piece, const Node& where);

  Map map_;
  std::map<std::string, std::size_t> part_by_label_;
  std::int64_t cells_ = 0;
  std::size_t corners_ = 0;
};

// Reads the file that `ref` names, by a path from the file that it stands in.
using LinkedFileReader = std::function<Tree(const Node& ref, std::string_view what)>;

bool is_ldtk(const Node& root);

// With an empty name, the first level.
Map read_ldtk(const Node& root, const std::string& level_name, const LinkedFileReader& read);

// A .tmx or .tmj file.
Map read_tiled(const Node& root, const LinkedFileReader& read);

}  // namespace jumplab

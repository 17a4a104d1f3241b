#pragma once

#include <cstdint>
#include <exception>
#include <map>
#include <string>
#include <vector>

#include "files/maps/node.h"
#include "files/maps/outline.h"
#include "physics/base/view.h"
#include "physics/level/mover.h"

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

// A tile or an object.
struct Piece {
  std::size_t part = 0;
  std::string name;                   // For messages.
  Outline outline;                    // As it is drawn.
  std::vector<Outline> bodies;        // What collides, if that is not the outline.
  std::string text;                   // A sign's, or else the object's own name.
  std::optional<std::uint32_t> tile;  // Its number, as `tile:` takes it.
  std::optional<Motion> motion;
  std::string_view caveat;  // To note if it is taken. It refers to a literal.
};

struct CellGrid {
  Transform placement;  // From a column and a row to that cell's corner.
  int width = 0;
  std::vector<std::uint32_t> cells;  // Row by row: 0, or one more than an index of `stamps`.

  Vec2 cell_size() const { return {length(placement.x_axis), length(placement.y_axis)}; }
  // Calls `visit(index of its stamp, corner)` for each that holds something.
  template <typename Visit>
  void for_each_cell(Visit&& visit) const {
    const auto columns = static_cast<std::size_t>(width);
    for (std::size_t index = 0; index < cells.size(); ++index) {
      if (cells[index] == 0) continue;
      const std::size_t row = index / columns;
      visit(cells[index] - 1,
            placement({static_cast<double>(index % columns), static_cast<double>(row)}));
    }
  }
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
  std::vector<CellGrid> grids;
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
};

// Tiles by their numbers, as in "tile:26-77".
struct TileRange {
  static constexpr std::string_view prefix = "tile:";

  std::string name;
  Range numbers;

  // None if the name is of something else.
  static std::optional<TileRange> named(const std::string& name);
  bool operator==(const TileRange&) const = default;
};

}  // namespace jumplab

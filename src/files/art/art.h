#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "files/art/image.h"
#include "physics/level/things.h"

// What a game looks like, as plain data that names images and holds no pixels. It lies beside a
// level, and never reaches the physics, undo, replays or recovery.

namespace jumplab {

struct ImageFile {
  std::string path;
  std::optional<std::uint32_t> colour_key;  // The colour that is not drawn.
  // Files that are picked in a browser or sent in a mail lose their folders. It is also looked for
  // in this one.
  std::string folder_of_map;
  std::shared_ptr<const std::string> bytes;  // Of one that travels inside another file.
};

// A part of an image.
struct Cel {
  std::shared_ptr<const ImageFile> image;  // With none, it is plain white.
  std::optional<Box> source;               // Else all of it.
  bool wraps = false;                      // Past its edges the image repeats.
  Box share{0, 0, 1, 1};                   // Of the source, whose size need not be known.
};

struct Frame {
  Cel cel;
  Transform placement;       // From its pixels, with the pivot at the origin.
  Vec2 pivot;                // As shares of its size.
  std::optional<Vec2> size;  // That it is stretched to.
  double seconds = 0.1;

  // Where its unit square goes.
  Transform quad(Vec2 size_of_cel) const {
    return Transform::shift(Vec2{} - pivot)
        .then(Transform::scale(size.value_or(size_of_cel)))
        .then(placement);
  }
};

struct Sprite {
  static constexpr std::size_t most_frames = 256;

  std::vector<Frame> frames;  // At least one. They loop.
  Pixel tint = untinted;

  Sprite transformed(const Transform& by) const;
};

struct CellGrid {
  Transform placement;  // From a column and a row to that cell's corner.
  int width = 0;
  std::vector<std::uint32_t> cells;  // Row by row: 0, or one more than the index of what it holds.

  int height() const { return width == 0 ? 0 : static_cast<int>(cells.size()) / width; }
  Vec2 cell_size() const { return {length(placement.x_axis), length(placement.y_axis)}; }
  Box bounds() const { return placement.bounds_of({0, 0, 1.0 * width, 1.0 * height()}); }

  // Calls `visit(index, corner)` for each that holds something.
  template <typename Visit>
  void for_each_cell(Visit&& visit) const {
    visit_cells({0, 0, 1.0 * width, 1.0 * height()}, visit);
  }
  // Likewise, for those that reach into `area`.
  template <typename Visit>
  void for_each_cell_in(const Box& area, Visit&& visit) const {
    if (!placement.has_inverse()) return;
    visit_cells(placement.inverse().bounds_of(area).cut_to({0, 0, 1.0 * width, 1.0 * height()}),
                visit);
  }

 private:
  template <typename Visit>
  void visit_cells(const Box& range, Visit& visit) const {
    const auto columns = static_cast<std::size_t>(width);
    const auto right = static_cast<std::size_t>(std::ceil(range.right));
    const auto bottom = static_cast<std::size_t>(std::ceil(range.bottom));
    for (auto row = static_cast<std::size_t>(range.top); row < bottom; ++row) {
      for (auto column = static_cast<std::size_t>(range.left); column < right; ++column) {
        const std::uint32_t cell = cells[row * columns + column];
        if (cell == 0) continue;
        visit(cell - 1, placement({static_cast<double>(column), static_cast<double>(row)}));
      }
    }
  }
};

using SpriteId = std::uint32_t;  // Its index in a drawing.

struct Parallax {
  static constexpr double own_size = -1;  // As a period.

  Vec2 factor{1, 1};  // At 0 it stays on the screen.
  Vec2 anchor;        // With the middle of the view there, it lies where it was drawn.
  Vec2 period;        // After which it repeats, or 0.

  bool operator==(const Parallax&) const = default;
};

struct ArtLayer {
  struct Item {
    SpriteId sprite = 0;
    Vec2 at;
  };

  bool is_tiled = false;
  bool is_backdrop = false;  // So what is drawn on it does not stand for anything in the level.
  Transform placement;       // To the map's coordinates.
  Parallax parallax;
  std::vector<CellGrid> grids;  // Of sprites.
  std::vector<Item> items;

  std::vector<SpriteId> sprites_in_use() const;
};

// What a map's editor draws of one of its levels.
struct Drawing {
  struct PlayerScene {
    std::string path;
    double scale = 1;  // That the level gives it.
  };

  std::vector<Sprite> sprites;
  std::vector<ArtLayer> layers;  // From the back to the front.
  std::optional<Pixel> background;
  std::optional<Vec2> viewport;  // What the game shows at once, if the map tells.
  std::optional<PlayerScene> player;
  std::optional<std::string> problem;  // The first with what could not be read.
};

// A sprite that moves and vanishes with a thing of the level.
struct Attachment {
  SpriteId sprite = 0;
  Vec2 at;                       // The corner of its cell, in the map's coordinates.
  std::optional<ThingId> thing;  // None if that has been edited away.
  Vec2 rest;  // Where a mover's corner is while the sprite lies as it was drawn, likewise.
};

// The art of one level.
struct Art {
  struct Room {
    std::shared_ptr<const Drawing> drawing;
    Vec2 shift;  // From the map's coordinates to the level's.
    Box bounds;  // In the level.
    std::vector<Attachment> attachments;
    bool spawn_is_hero = false;  // The spawn is drawn as the player, and not as a door or a flag.
  };

  std::vector<Room> rooms;
  bool is_outdated = false;  // The level has been edited since.

  Art after_editing(const Level& original, const Level& edited) const;
};

using SharedArt = std::shared_ptr<const Art>;

}  // namespace jumplab

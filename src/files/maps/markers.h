#pragma once

#include "files/maps/piece_notes.h"
#include "files/maps/roles.h"
#include "physics/level/level.h"

namespace jumplab {

// The pieces that only mark a place. Of spawns and exits, none can be placed until all are known.
class Markers {
 public:
  Markers(const Map& map, Level& level, PieceNotes& notes)
      : map_(&map), level_(&level), notes_(&notes) {}

  void add(const Piece& piece, Vec2 shift, const Assignment& assigned);
  void finish();

 private:
  struct Marker {
    const Piece* piece = nullptr;
    Box box;
    Strength strength{};
  };

  Vec2 feet_of(const Box& box) const;
  void add_to_touching(Marker marker, std::vector<Marker>& markers) const;
  void place_spawn();
  void place_exits();

  const Map* map_;
  Level* level_;
  PieceNotes* notes_;
  std::vector<Marker> spawns_;
  std::vector<Marker> goals_;
  std::vector<Marker> doors_;
};

}  // namespace jumplab

#pragma once

#include <map>
#include <string>
#include <vector>

#include "analysis/rooms/layout.h"
#include "files/maps/role_values.h"

namespace jumplab {

// Makes the things that have more to them than a shape: enemies, blocks, pickups, springs and
// zones.
class ThingMaker {
 public:
  using Note = std::function<void(const Piece&, std::string_view problem)>;

  ThingMaker(const Map& map, const Reading& reading, Level& level, std::vector<Guess>& guesses,
             Note note)
      : map_(&map),
        reading_(&reading),
        level_(&level),
        guesses_(&guesses),
        note_(std::move(note)) {}

  const RoleValues& values_for(const Piece& piece);
  // `role` may differ from that of its part.
  void add(const Piece& piece, Role role, const Box& box);
  // Where enemies turn round.
  void add_stop(const Box& box) { stops_.push_back(box); }
  // Call once the terrain is whole.
  void finish();

 private:
  struct Walker {
    const Piece* piece = nullptr;
    std::size_t mover = 0;
    Patrol patrol{};
  };

  void complete(Mover& mover, const Piece& piece, Role role);
  void complete(Block& block, const Piece& piece, Role role);
  void complete(Pickup& pickup, const Piece& piece, Role role);
  void complete(Spring& spring, const Piece& piece, Role role);
  void complete(Zone& zone, const Piece& piece, Role role);
  std::string flag_of(const Piece& piece) const;

  const Map* map_;
  const Reading* reading_;
  Level* level_;
  std::vector<Guess>* guesses_;
  Note note_;
  std::map<std::size_t, RoleValues> values_;  // By part.
  std::vector<Walker> walkers_;
  std::vector<Box> stops_;
  std::vector<std::pair<const Piece*, std::size_t>>
      keyless_;  // Gates, by their place in the level.
};

// With the stops and the pace of `motion`.
Mover mover_of(const Rect& rect, const Motion& motion, double tile);

}  // namespace jumplab

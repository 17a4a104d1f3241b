#pragma once

#include <map>
#include <vector>

#include "files/maps/import.h"
#include "physics/geometry/geometry.h"
#include "physics/level/level.h"

namespace jumplab {

// Turns pieces with roles into the things of a level, and notes each that it cannot hold.
class LevelMaker {
 public:
  LevelMaker(const Map& map, const std::vector<Role>& roles, View view);

  Level& level() { return level_; }
  const std::optional<Vec2>& spawn() const { return spawn_; }
  bool has_several_spawns() const { return has_several_spawns_; }
  bool has_several_exits() const { return !exits_.empty() && !level_.goal; }
  std::vector<std::string> notes() const;

 private:
  ThingKind kind_of(const Piece& piece) const { return (*roles_)[piece.part].value(); }
  void add_cells(const CellGrid& grid);
  void add(const Piece& piece, Vec2 shift, bool is_cell);
  void add_area(const Outline& outline, const Piece& piece, bool is_cell);
  void add_misfit(const Outline& outline, const Piece& piece);
  void add_marker(const Piece& piece, const Box& box);
  void add_box(ThingKind kind, const Box& box);
  void add_cell_box(ThingKind kind, const Box& box);
  void merge_cells();
  void make_goal();
  void note(const Piece& piece, std::string_view problem);
  void count_thing();

  const Map* map_;
  const std::vector<Role>* roles_;
  Level level_;
  std::optional<Vec2> spawn_;
  Box spawn_marker_;
  bool has_several_spawns_ = false;
  std::vector<Box> exits_;
  std::map<ThingKind, std::vector<Box>> cell_boxes_;
  std::map<std::pair<const Piece*, std::string_view>, std::size_t> noted_;
  std::vector<std::pair<std::string, int>> notes_;  // With how often.
  std::size_t things_ = 0;
  std::size_t cell_box_count_ = 0;
};

// Joins boxes that line up along `axis` and touch or overlap. They cover just what they did.
void merge_along(Axis axis, std::vector<Box>& boxes);

// A place where the usual player fits and is safe: in side view on the leftmost ground that has
// one, and in top view near the middle.
Vec2 free_spawn(const Level& level);

}  // namespace jumplab

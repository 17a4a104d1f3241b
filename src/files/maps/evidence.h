#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "files/maps/map.h"
#include "files/maps/roles.h"
#include "physics/geometry/uniform_grid.h"

namespace jumplab {

// The words of a name: "OneWay_platforms2" has one, way, oneway, platform and more.
class Words {
 public:
  explicit Words(std::string_view name);

  // `list` has its words each between spaces.
  bool any_of(std::string_view list) const;

 private:
  std::vector<std::string> words_;  // Likewise.
};

inline constexpr std::string_view backdrop_words = " background bg backdrop parallax sky cloud ";
inline constexpr std::string_view player_words = " player hero playerstart playerspawn ";
inline constexpr std::string_view collision_words =
    " solid collision collide collider collidable colliding blocker blocked blocking obstacle "
    "impassable unwalkable ";
inline constexpr std::string_view ground_words =
    " ground floor terrain dirt stone land grass sand earth soil ";

inline constexpr std::string_view thing_layer_words =
    " entity entitie object item marker actor thing ";
inline constexpr std::string_view colour_words =
    " red green blue yellow orange purple pink white black gold golden silver bronze iron ";

// Of a property such as direction = "North".
std::optional<Vec2> heading_of(const Property& property);

struct Clue {
  Role role;
  Strength strength{};
  std::string_view words;
  std::optional<View> only_in;
  bool only_for_objects = false;
  std::string_view unless;

  bool means_decoration() const;
  bool means_a_stop() const;
};

struct FoundClue {
  const Clue* clue = nullptr;
  std::string name;  // That has it.
};

// Of all the clues in those names, the one that counts most.
std::optional<FoundClue> first_clue(std::span<const std::string> names, const Part& part,
                                    View view);

// Whether the value of a property of that name says what a thing is, as that of "type" does.
bool is_key_for_a_kind(std::string_view key);

// Which cells of a level have something in them.
class CellMask {
 public:
  explicit CellMask(const UniformGrid& grid, const Box& extent)
      : grid_(grid), extent_(extent), cells_(grid.size()) {}

  void add(const Outline& outline, Vec2 shift);

  double count() const { return count_; }
  double share() const { return count_ / static_cast<double>(cells_.size()); }
  bool has(Vec2 point) const { return extent_.contains(point) && cells_[grid_.cell_of(point)]; }
  // How many whole cells lie between a point and the first one that it has under it.
  std::optional<int> drop_from(Vec2 point) const;
  // Of the cells that it has, how many have another on top of them.
  double share_stacked() const;
  // Its share of the lower half, less that of the upper one.
  double bottom_heaviness() const;

 private:
  void add(const Box& box);

  UniformGrid grid_;
  Box extent_;
  std::vector<bool> cells_;
  double count_ = 0;
  double work_ = 0;
};

// What lies where in one level that stands for the whole map: the one with the spawn, or else the
// fullest.
class Evidence {
 public:
  using Filter = std::function<bool(std::size_t part)>;

  Evidence(const Map& map, const std::vector<Assignment>& by_names);

  const Map& map() const { return *map_; }
  const MapLevel& level() const { return *level_; }
  const Box& extent() const { return extent_; }
  double tile() const { return grid_.side(); }
  // The box of its marker.
  const std::optional<Box>& spawn() const { return spawn_; }
  // A point that is just above the floor, if they stand on one.
  std::optional<Vec2> spawn_feet() const;

  CellMask mask_of(const Filter& includes) const;

  struct Layer {
    std::string name;
    CellMask mask;
  };
  // The first few layers of cells that have such parts, each with those.
  std::vector<Layer> layers_of(const Filter& includes) const;

 private:
  const Map* map_;
  const MapLevel* level_;
  std::optional<Box> spawn_;
  Box extent_;
  UniformGrid grid_;
};

}  // namespace jumplab

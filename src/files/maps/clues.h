#pragma once

#include <span>
#include <string>
#include <vector>

#include "files/maps/map.h"
#include "files/maps/roles.h"

// What the words in a map's names say.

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

struct Clue {
  Role role;
  Strength strength{};
  std::string_view words;
  std::optional<View> only_in;
  bool only_for_objects = false;
  std::string_view unless;

  bool means_decoration() const;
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

}  // namespace jumplab

#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "physics/base/view.h"

namespace jumplab {

// What a part of a map becomes in the level.
enum class Role { skip, solid, one_way, pit, hazard, spawn, goal, coin, checkpoint, sign };
inline constexpr auto role_names = std::to_array<std::string_view>(
    {"skip", "solid", "one-way", "pit", "hazard", "spawn", "goal", "coin", "checkpoint", "sign"});

constexpr std::string_view name_of(Role role) {
  return role_names.at(static_cast<std::size_t>(role));
}

// What the user has said about a map. The rest is guessed.
struct ImportChoices {
  struct Named {
    std::string name;  // Of a layer, an IntGrid value, a class or an object.
    Role role{};
    bool operator==(const Named&) const = default;
  };

  std::string level;
  std::optional<View> view;
  std::vector<Named> named;              // A role that is named here is no longer guessed.
  std::map<std::string, Role> by_label;  // Single parts, as chosen in the window.

  bool operator==(const ImportChoices&) const = default;
};

struct Map;

// One for each part. Throws if a name is not in the map.
std::vector<Role> assign_roles(const Map& map, const ImportChoices& choices, View view);

View guess_view(const Map& map);

}  // namespace jumplab

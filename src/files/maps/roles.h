#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "physics/level/thing_table.h"

namespace jumplab {

// What a part of a map becomes in the level. With none it is skipped.
using Role = std::optional<ThingKind>;

// Skipping, then each kind that can be imported.
std::vector<Role> all_roles();

constexpr std::string_view role_name(Role role) {
  return role ? info_of(*role).role : "skip";
}

// Whether it takes the shape of what is drawn. The rest only mark a place.
constexpr bool is_terrain(ThingKind kind) {
  return !info_of(kind).is_point() && !info_of(kind).is_single();
}

// What the user has said about a map. The rest is guessed.
struct ImportChoices {
  struct Named {
    std::string name;  // Of a layer, an IntGrid value, a class or an object.
    Role role;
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

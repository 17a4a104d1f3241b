#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include <set>
#include "files/maps/map.h"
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
  return !info_of(kind).is_point() && !info_of(kind).is_single() && kind != ThingKind::door;
}

// What the user has said about a map. The rest is guessed.
struct ImportChoices {
  struct Named {
    std::string name;  // Of a layer, an IntGrid value, a class, an object or some tiles.
    Role role;
    bool operator==(const Named&) const = default;
  };

  std::string level;
  std::optional<View> view;
  std::vector<Named> named;              // A role that is named here is no longer guessed.
  std::map<std::string, Role> by_label;  // Single parts or tiles, as chosen in the window.
  bool world = false;                    // Whether all the levels are joined.
  std::optional<double> tile;            // That the player is sized by; else the map's own.

  // Whether `named` serves other maps too, so that this one need not have every name.
  bool is_shared = false;

  // With all that `own` says in the place of what this says.
  ImportChoices overridden_by(const ImportChoices& own) const;
  std::vector<TileRange> tile_ranges() const;
  bool operator==(const ImportChoices&) const = default;
};

// How sure a role is. Of several spawns or goals in a level, only the surest count.
enum class Strength { chosen, outright, usual, weak };

struct Assignment {
  Role role;
  Strength strength = Strength::usual;
  std::string reason;  // For the report; empty if there was nothing to go by.
};

// What has been made of a map. It holds for all its levels.
struct Reading {
  ViewEvidence view;
  std::vector<Assignment> parts;
  std::vector<std::string> notes;
};

Reading read_roles(const Map& map, const ImportChoices& choices);

// All by which a part of it can be named.
std::set<std::string> names_in(const Map& map);
// Throws if one of `named` is not `known`. The message names `source`, and the role after `prefix`.
void check_names(const std::vector<ImportChoices::Named>& named, const std::set<std::string>& known,
                 const std::string& source, std::string_view prefix = "--");

}  // namespace jumplab

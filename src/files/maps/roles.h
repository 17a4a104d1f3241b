#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "files/maps/map.h"
#include "physics/level/ready_made.h"
#include "physics/level/thing_table.h"

namespace jumplab {

// What a part of a map becomes in the level: a plain thing or a ready-made one. With neither it is
// skipped, or stands for a mechanic that the lab does not have.
class Role {
 public:
  constexpr Role() = default;
  constexpr Role(ThingKind kind) : kind_(kind) {}
  constexpr Role(ReadyMade what) : kind_(info_of(what).kind), ready_made_(what) {}
  static constexpr Role unsupported() {
    Role role;
    role.is_unsupported_ = true;
    return role;
  }

  constexpr explicit operator bool() const { return kind_.has_value(); }
  constexpr ThingKind operator*() const { return kind_.value(); }
  constexpr std::string_view name() const {
    if (ready_made_) return info_of(*ready_made_).role;
    if (kind_) return info_of(*kind_).role;
    return is_unsupported_ ? "unsupported" : "skip";
  }

  // Else it takes the shape of what is drawn.
  constexpr bool marks_a_place() const {
    return kind_ &&
           (info_of(*kind_).is_point() || info_of(*kind_).is_single() || kind_ == ThingKind::door);
  }
  // As against the things that stand about in it.
  constexpr bool is_terrain() const {
    return kind_ && !marks_a_place() && kind_ != ThingKind::pickup &&
           ready_made_ != ReadyMade::enemy;
  }
  Thing thing_at(const Rect& rect, double tile) const {
    return ready_made_ ? ready_made(*ready_made_, rect, tile) : Thing::at(**this, rect);
  }

  bool operator==(const Role&) const = default;

 private:
  std::optional<ThingKind> kind_;
  std::optional<ReadyMade> ready_made_;
  bool is_unsupported_ = false;
};

// Skipping, then each that can be imported.
std::vector<Role> all_roles();

constexpr std::string_view role_name(Role role) {
  return role.name();
}

// The names of places that are no part of a map.
inline constexpr auto edge_names =
    std::to_array<std::string_view>({"edge:left", "edge:right", "edge:top", "edge:bottom"});
inline constexpr std::string_view room_prefix = "room:";

// A point for a spawn or a goal that the map does not mark, as in "at:40,96" or "at:Cave:40,96".
struct MapPlace {
  static constexpr std::string_view prefix = "at:";

  std::string level;  // Empty for any.
  Vec2 point;

  std::string name() const;
  // None if the name is of something else.
  static std::optional<MapPlace> named(const std::string& name);
};

// What the user has said about a map. The rest is guessed.
struct ImportChoices {
  struct Named {
    std::string name;  // Of a layer, an IntGrid value, a class, an object or some tiles.
    Role role;
    std::string values;  // The whole entry as an inline table, if it has any.
    bool operator==(const Named&) const = default;
  };

  std::string level;
  std::optional<View> view;
  std::vector<Named> named;                     // A role that is named here is no longer guessed.
  std::map<std::string, Role> by_label;         // Single parts or tiles, as chosen in the window.
  bool world = false;                           // Whether all the levels are joined.
  std::optional<double> tile;                   // That the player is sized by; else the map's own.
  std::optional<std::uint32_t> collision_mask;  // Of the player, in a Godot scene.

  // Whether `named` serves other maps too, so that this one need not have every name.
  bool is_shared = false;

  // With all that `own` says in the place of what this says.
  ImportChoices overridden_by(const ImportChoices& own) const;
  // Each that it names, so that a reader can set those pieces apart.
  std::vector<std::string> names() const;
  bool operator==(const ImportChoices&) const = default;
};

// How sure a role is. Of several spawns or goals in a level, only the surest count.
enum class Strength { chosen, outright, usual, weak };

struct Assignment {
  Role role;
  Strength strength = Strength::usual;
  std::string reason;  // For the report; empty if there was nothing to go by.
  std::string values;
  bool is_a_stop = false;  // Enemies turn round at it.
};

// What has been made of a map. It holds for all its levels.
struct Reading {
  ViewEvidence view;
  std::vector<Assignment> parts;
  std::vector<std::string> notes;
  std::map<const Piece*, std::string> flags;  // That a key sets, or a gate or an exit waits for.
};

Reading read_roles(const Map& map, const ImportChoices& choices);

// All by which a part of it can be named.
std::set<std::string> names_in(const Map& map);
// Throws if one of `named` is not `known`. The message names `source`, and the role after `prefix`.
void check_names(const std::vector<ImportChoices::Named>& named, const std::set<std::string>& known,
                 const std::string& source, std::string_view prefix = "--");

}  // namespace jumplab

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "files/maps/clues.h"
#include "files/maps/guesses.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

using Hint = Part::Hint;

// The most particular name counts.
std::optional<Role> chosen_role(const Part& part, const ImportChoices& choices) {
  const bool is_tile = !part.names.empty() && TileRange::named(part.names.front());
  std::vector<std::string> names{part.label(), is_tile ? part.names.front() : part.label(),
                                 part.broad_label()};
  for (const std::string& label : names) {
    if (const auto chosen = choices.by_label.find(label); chosen != choices.by_label.end()) {
      return chosen->second;
    }
  }
  if (choices.named.empty()) return std::nullopt;
  if (part.detail.empty()) names.pop_back();  // That is the layer's name.
  names.insert(names.end(), part.names.begin(), part.names.end());
  names.insert(names.end(), part.layer_names.begin(), part.layer_names.end());
  for (const std::string& name : names) {
    for (const ImportChoices::Named& named : choices.named) {
      if (same_word(named.name, name)) return named.role;
    }
  }
  return std::nullopt;
}

Assignment by_clue(const FoundClue& found) {
  return {found.clue->role, found.clue->strength, "by the name " + in_quotes(found.name)};
}

std::optional<FoundClue> clue_in_layer(const Part& part, View view) {
  for (const std::string& name : part.layer_names) {
    std::optional<FoundClue> found = first_clue({&name, 1}, part, view);
    // A layer named "Spawns" holds those of enemies too.
    if (found && (found->clue->role != ThingKind::spawn || part.detail.empty())) return found;
  }
  return std::nullopt;
}

// In an engine, names say only what a script adds.
Assignment by_engine(const Part& part, const std::optional<FoundClue>& found) {
  const Role named = found ? found->clue->role : Role();
  if (part.hint == Hint::body || part.hint == Hint::one_way_body) {
    if (named == ThingKind::hazard || named == ThingKind::spring || named == ThingKind::door) {
      return by_clue(*found);
    }
    return {part.hint == Hint::body ? ThingKind::solid : ThingKind::one_way, Strength::outright,
            "by its collision shapes"};
  }
  if (named == ThingKind::solid || named == ThingKind::one_way || named == ThingKind::mover) {
    return {.reason = "it does not stop the player"};
  }
  // An area that looks out for the player is not where they start.
  const bool watches = named == ThingKind::spawn && part.hint == Hint::sensor &&
                       found->clue->strength == Strength::outright;
  return found && !watches ? by_clue(*found) : Assignment{};
}

Assignment by_names(const Part& part, View view) {
  if (part.hint == Hint::text) return {ThingKind::sign, Strength::usual, "it is text"};
  if (part.hint == Hint::path) return {.reason = "something moves along it"};
  const std::optional<FoundClue> own = first_clue(part.names, part, view);
  const std::optional<FoundClue> found = own ? own : clue_in_layer(part, view);
  if (part.hint >= Hint::body) return by_engine(part, found);

  const bool is_named_decoration = found && !own && found->clue->means_decoration();
  if (part.hint == Hint::collides &&
      (!found || (is_named_decoration && part.medium == Part::Medium::tiles))) {
    return {
        ThingKind::solid, Strength::usual,
        part.medium == Part::Medium::values ? "it is an IntGrid value" : "by its collision shapes"};
  }
  if (!found) return {};
  const Role role = found->clue->role;
  if (!role || !is_terrain(*role)) return by_clue(*found);

  const std::optional<FoundClue> of_layer = first_clue({&part.layer, 1}, part, view);
  const bool speaks_for_itself =
      found->clue->strength == Strength::outright || (own && part.medium == Part::Medium::tiles);
  if (part.hint == Hint::decoration ||
      (of_layer && of_layer->clue->means_decoration() && !speaks_for_itself)) {
    return {.reason = "it is decoration"};
  }
  return by_clue(*found);
}

// Where walls have a class of their own, so would this if it were one.
void skip_strangers_among_walls(const Map& map, View view, std::vector<Assignment>& roles) {
  std::set<std::string> layers_with_named_walls;
  for (const Part& part : map.parts) {
    const std::optional<FoundClue> own = first_clue(part.names, part, view);
    if (own && own->clue->role == ThingKind::solid &&
        !Words(part.layer).any_of(" collision collider solid ")) {
      layers_with_named_walls.insert(part.layer);
    }
  }
  for (std::size_t index = 0; index < roles.size(); ++index) {
    const Part& part = map.parts[index];
    const bool is_stranger = !part.is_cells() && part.hint == Hint::none && !part.detail.empty() &&
                             !first_clue(part.names, part, view);
    if (is_stranger && roles[index].role == ThingKind::solid &&
        roles[index].strength != Strength::chosen && layers_with_named_walls.contains(part.layer)) {
      roles[index] = {.reason = "the walls in its layer have a class of their own"};
    }
  }
}

// A layer that is named for the player is the one that they are drawn in.
void skip_spawns_of_many_cells(const Map& map, std::vector<Assignment>& roles) {
  constexpr std::int64_t most_cells = 8;
  for (const MapLevel& level : map.levels) {
    for (const auto& [part, amount] : level.amounts) {
      if (amount.cells > most_cells && roles[part].role == ThingKind::spawn &&
          roles[part].strength != Strength::chosen) {
        roles[part] = {};
      }
    }
  }
}

}  // namespace

bool is_named(Role role, const ImportChoices& choices) {
  return std::ranges::any_of(choices.named, [&](const ImportChoices::Named& named) {
    return named.role == role && !TileRange::named(named.name);
  });
}

std::vector<Assignment> roles_by_names(const Map& map, const ImportChoices& choices, View view) {
  std::vector<Assignment> roles;
  roles.reserve(map.parts.size());
  for (const Part& part : map.parts) {
    const std::optional<Role> chosen = chosen_role(part, choices);
    Assignment& found = roles.emplace_back(chosen ? Assignment{*chosen, Strength::chosen, "chosen"}
                                                  : by_names(part, view));
    if (!chosen && found.role && is_named(found.role, choices)) {
      found = {.reason = fmt::format("--{} names something else", role_name(found.role))};
    }
  }
  skip_strangers_among_walls(map, view, roles);
  skip_spawns_of_many_cells(map, roles);
  return roles;
}

}  // namespace jumplab

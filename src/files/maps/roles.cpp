#include "files/maps/roles.h"

#include <fmt/format.h>

#include "files/maps/evidence.h"
#include "files/maps/guesses.h"
#include "files/maps/locks.h"
#include "files/text/numbers.h"
#include "files/text/words.h"

namespace jumplab {

std::vector<Role> all_roles() {
  std::vector<Role> roles{Role()};
  for (const ThingKind kind : values_of<ThingKind>) {
    if (!info_of(kind).role.empty()) roles.emplace_back(kind);
  }
  roles.insert(roles.end(), values_of<ReadyMade>.begin(), values_of<ReadyMade>.end());
  roles.push_back(Role::unsupported());
  return roles;
}

ImportChoices ImportChoices::overridden_by(const ImportChoices& own) const {
  ImportChoices all = own;
  if (own.level.empty()) all.level = level;
  if (!own.view) all.view = view;
  if (!own.tile) all.tile = tile;
  if (!own.collision_mask) all.collision_mask = collision_mask;
  all.named.insert(all.named.end(), named.begin(), named.end());
  all.by_label.insert(by_label.begin(), by_label.end());
  all.world = own.world || (world && own.level.empty());
  all.is_shared = own.is_shared || is_shared;
  return all;
}

std::vector<std::string> ImportChoices::names() const {
  std::vector<std::string> all;
  for (const auto& choice : by_label) {
    if (TileRange::named(choice.first)) all.push_back(choice.first);
  }
  for (const Named& one : named) all.push_back(one.name);
  return all;
}

std::string MapPlace::name() const {
  return fmt::format("{}{}{}{},{}", prefix, level, level.empty() ? "" : ":", point.x, point.y);
}

std::optional<MapPlace> MapPlace::named(const std::string& name) {
  const std::size_t colon = name.rfind(':');
  const std::size_t comma = name.rfind(',');
  if (!lowered(name).starts_with(prefix) || comma == std::string::npos || comma < colon) {
    return std::nullopt;
  }
  const auto number = [&](const std::string& text) {
    return parse_number(text, coordinate_range, {in_quotes(name)});
  };
  return MapPlace{
      colon < prefix.size() ? "" : name.substr(prefix.size(), colon - prefix.size()),
      {number(name.substr(colon + 1, comma - colon - 1)), number(name.substr(comma + 1))}};
}

Reading read_roles(const Map& map, const ImportChoices& choices) {
  std::optional<Evidence> evidence;
  const auto seen_from = [&](const ViewEvidence& view) {
    Reading reading{view, roles_by_names(map, choices, view.view)};
    if (!evidence) evidence.emplace(map, reading.parts);
    weigh_terrain(*evidence, choices, reading);
    pair_keys_with_gates(map, reading);
    return reading;
  };
  if (choices.view) return seen_from({*choices.view, "chosen"});
  Reading reading = seen_from({View::side});
  reading.view = guess_view(*evidence, reading);
  return reading.view.view == View::side ? reading : seen_from(reading.view);
}

std::set<std::string> names_in(const Map& map) {
  std::set<std::string> known = map.selectors;
  for (const MapLevel& level : map.levels) {
    if (!level.own_name.empty()) known.insert(std::string(room_prefix) + level.own_name);
  }
  for (const Part& part : map.parts) {
    known.insert(part.names.begin(), part.names.end());
    known.insert(part.layer_names.begin(), part.layer_names.end());
    known.insert({part.label(), part.broad_label()});
  }
  return known;
}

void check_names(const std::vector<ImportChoices::Named>& named, const std::set<std::string>& known,
                 const std::string& source, std::string_view prefix) {
  const std::vector<std::string_view> names(known.begin(), known.end());
  for (const auto& [name, role, values] : named) {
    const bool is_a_place =
        (role == ThingKind::goal || role == ThingKind::spawn) && MapPlace::named(name);
    if (find_word(name, names) || is_a_place ||
        (role == ThingKind::goal && find_word(name, edge_names))) {
      continue;
    }
    const Place place{source, 0, fmt::format("{}{}", prefix, role_name(role))};
    if (TileRange::named(name)) {
      throw InputError(place,
                       fmt::format("no tile that is in use has a number of {}", in_quotes(name)));
    }
    throw InputError(
        place, fmt::format("no layer, IntGrid value or class with anything in it is named {}; {}",
                           in_quotes(name), suggestion(name, names)));
  }
}

}  // namespace jumplab

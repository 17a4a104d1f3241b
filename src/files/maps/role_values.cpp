#include "files/maps/role_values.h"

#include <fmt/format.h>

#include "files/formats/level_file.h"
#include "files/toml/reader.h"

namespace jumplab {
namespace {

constexpr auto patrol_names = std::to_array<std::string_view>({"floor", "across", "up", "still"});

std::vector<std::string_view> further_keys(ThingKind kind) {
  if (kind == ThingKind::mover) return {"name", "walks", "speed"};
  if (kind == ThingKind::goal) return {"name", "needs"};
  return {"name"};
}

}  // namespace

struct RoleValues::Table {
  Place place;
  toml::table document;

  TomlValue value() const { return {*document.get("values"), place, ""}; }
};

RoleValues::RoleValues(const std::string& table, Role role) {
  if (table.empty()) return;
  table_ = std::make_shared<const Table>(Table{{}, parse_toml("values = " + table, {})});
  read(table_->value(), role);
}

void RoleValues::read(const TomlValue& entry, Role role) {
  const TomlTable table(entry);
  if (!role) {
    table.allow_only(std::to_array<std::string_view>({"name", "mechanic"}));
    if (const TomlValue* given = table.find("mechanic")) mechanic = given->text();
    return;
  }
  const Rect unit{0, 0, 1, 1};
  Thing sample = info_of(*role).is_point() || *role == ThingKind::pit
                     ? Thing::at(ThingKind::solid, unit)
                     : role.thing_at(unit, default_tile);
  change_keys(sample, table, further_keys(*role));
  if (table.find("box") != nullptr) box = std::get<Rect>(sample.footprint());
  if (const TomlValue* given = table.find("walks")) {
    patrol = static_cast<Patrol>(given->one_of(patrol_names));
  }
  if (const TomlValue* given = table.find("speed")) speed = given->number({0.001, 20'000});
  for (const TomlValue& flag : table.list("needs", "a list of flags")) needs.push_back(flag.text());
}

bool RoleValues::has(std::string_view key) const {
  return table_ && TomlTable(table_->value()).find(key) != nullptr;
}

void RoleValues::apply_to(Thing& thing) const {
  if (!table_) return;
  const Footprint footprint = thing.footprint();
  change_keys(thing, TomlTable(table_->value()), further_keys(thing.kind));
  thing.set_footprint(footprint);
}

ImportChoices::Named read_named(const TomlValue& entry, Role role) {
  if (!entry.is_table()) return {entry.text(), role};
  const std::string name = TomlTable(entry).require("name", "\"Spring\"").text();
  RoleValues().read(entry, role);
  return {name, role, entry.inline_text()};
}

ImportChoices::Named parse_named(const std::string& text, Role role) {
  if (!text.starts_with('{')) return {text, role};
  const Place place{fmt::format("--{}", role_name(role))};
  const toml::table document = parse_toml("values = " + text, place);
  return read_named(TomlValue(*document.get("values"), place, ""), role);
}

}  // namespace jumplab

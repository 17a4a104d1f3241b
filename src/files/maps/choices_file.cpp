#include "files/maps/choices_file.h"

#include <fmt/format.h>

#include <algorithm>

#include "files/toml/fields.h"
#include "files/toml/writer.h"

namespace jumplab {
namespace {

constexpr int choices_format = 1;

using PartRole = std::pair<std::string, Role>;

PartRole read_part_role(const TomlValue& value) {
  const std::vector<Role> roles = all_roles();
  std::vector<std::string_view> names(roles.size());
  std::ranges::transform(roles, names.begin(), role_name);
  const auto items = value.tuple(2, "[part, role]");
  return {items[0].text(), roles[items[1].one_of(names)]};
}

std::string write_part_role(const PartRole& part) {
  return fmt::format("[{}, \"{}\"]", toml_string(part.first), role_name(part.second));
}

void describe_choices(TomlFields& table, ImportChoices& choices) {
  using namespace toml_type;
  table.unusual("level", choices.level, text());
  table.unusual("world", choices.world, boolean());
  table.optional("view", choices.view, word<View>(view_names));
  std::vector<PartRole> roles(choices.by_label.begin(), choices.by_label.end());
  table.unusual("roles", roles,
                list_of<PartRole>({read_part_role, write_part_role}, "a list of [part, role]",
                                  Layout::a_line_each));
  for (const auto& [label, role] : roles) choices.by_label[label] = role;
}

}  // namespace

void describe_maps(TomlFields& file, MapChoices& maps) {
  std::vector<std::pair<std::string, ImportChoices>> entries(maps.begin(), maps.end());
  file.tables("maps", entries, toml_type::unlimited, [&](TomlFields& table, auto& entry) {
    table.field("path", entry.first, toml_type::text(), R"("world.ldtk")");
    describe_choices(table, entry.second);
    if (table.is_reading() && !maps.insert(entry).second) {
      table.refuse("path", in_quotes(entry.first) + " has choices already, further up");
    }
  });
}

MapChoices read_choices_file(std::string text, const std::string& source) {
  MapChoices maps;
  TomlFields::read_file(std::move(text), source, choices_format,
                        [&](TomlFields& file) { describe_maps(file, maps); });
  return maps;
}

std::string write_choices_file(MapChoices maps) {
  return TomlFields::write_file(choices_format,
                                [&](TomlFields& file) { describe_maps(file, maps); });
}

}  // namespace jumplab

#include "files/maps/choices_file.h"

#include <fmt/format.h>

#include "files/toml/reader.h"
#include "files/toml/writer.h"

namespace jumplab {
namespace {

constexpr int choices_format = 1;

ImportChoices read_choices(const TomlTable& table) {
  table.allow_only(std::to_array<std::string_view>({"path", "level", "world", "view", "roles"}));
  ImportChoices choices;
  if (const auto* level = table.find("level")) choices.level = level->text();
  if (const auto* world = table.find("world")) choices.world = world->boolean();
  if (const auto* view = table.find("view")) {
    choices.view = static_cast<View>(view->one_of(view_names));
  }
  const std::vector<Role> roles = all_roles();
  std::vector<std::string_view> role_names(roles.size());
  std::ranges::transform(roles, role_names.begin(), role_name);
  for (const TomlValue& entry : table.list("roles", "a list of [part, role]")) {
    const auto items = entry.tuple(2, "[part, role]");
    choices.by_label[items[0].text()] = roles[items[1].one_of(role_names)];
  }
  return choices;
}

}  // namespace

MapChoices read_map_tables(const TomlTable& root) {
  MapChoices maps;
  for (const TomlValue& entry : root.list("maps", "tables, each headed [[maps]]")) {
    const TomlTable table(entry);
    const TomlValue& path = table.require("path", "\"world.ldtk\"");
    if (!maps.emplace(path.text(), read_choices(table)).second) {
      path.fail(in_quotes(path.text()) + " has choices already, further up");
    }
  }
  return maps;
}

std::string write_map_tables(const MapChoices& maps) {
  std::string text;
  for (const auto& [path, choices] : maps) {
    text += fmt::format("\n[[maps]]\npath = {}\n", toml_string(path));
    if (!choices.level.empty()) text += fmt::format("level = {}\n", toml_string(choices.level));
    if (choices.world) text += "world = true\n";
    if (choices.view) {
      text +=
          fmt::format("view = \"{}\"\n", view_names.at(static_cast<std::size_t>(*choices.view)));
    }
    if (choices.by_label.empty()) continue;
    text += "roles = [\n";
    for (const auto& [label, role] : choices.by_label) {
      text += fmt::format("  [{}, \"{}\"],\n", toml_string(label), role_name(role));
    }
    text += "]\n";
  }
  return text;
}

MapChoices read_choices_file(std::string text, const std::string& source) {
  const Place origin{source};
  const toml::table document = parse_toml(std::move(text), origin);
  const TomlTable root(TomlValue(document, origin, ""));
  root.check_format(choices_format);
  root.allow_only(std::to_array<std::string_view>({"format", "maps"}));
  return read_map_tables(root);
}

std::string write_choices_file(const MapChoices& maps) {
  return fmt::format("format = {}\n", choices_format) + write_map_tables(maps);
}

}  // namespace jumplab

#include "session/project/project_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "files/text/input_limits.h"
#include "files/text/numbers.h"
#include "files/toml/reader.h"
#include "files/toml/writer.h"
#include "session/settings/settings_file.h"

namespace jumplab {
namespace {

constexpr int project_format = 1;
constexpr auto dial_groups = std::to_array<std::string_view>({"camera", "effects"});

// A project goes between machines, so a path as Windows writes it means the same everywhere.
std::string with_slashes(std::string path) {
  std::ranges::replace(path, '\\', '/');
  return path;
}

FileRef read_path(const TomlValue& value) {
  const std::string path = value.text();
  if (trimmed(path).empty()) value.fail("is empty");
  if (escaped_line(path) != path || path.find('\t') != std::string::npos) {
    value.fail(in_quotes(path) + " has a control character; in a path, write / in the place of \\");
  }
  return {with_slashes(std::string(trimmed(path))), value.place().line};
}

std::vector<TomlValue> one_or_more(const TomlValue& value, std::string_view shape) {
  std::vector<TomlValue> items = value.is_text() ? std::vector{value} : value.list(shape);
  if (items.size() > max_map_levels) {
    value.fail(fmt::format("is over the limit of {} entries", max_map_levels));
  }
  return items;
}

std::vector<ImportChoices::Named> read_named_roles(const TomlTable& table) {
  std::vector<std::string_view> names;
  std::ranges::transform(all_roles(), std::back_inserter(names), role_name);
  table.allow_only(names);
  std::vector<ImportChoices::Named> named;
  for (const Role role : all_roles()) {
    const TomlValue* const value = table.find(role_name(role));
    if (value == nullptr) continue;
    for (const TomlValue& name : one_or_more(*value, "a list of names")) {
      named.push_back({name.text(), role});
    }
  }
  return named;
}

std::vector<const PresentationDial*> dials_of(std::string_view group) {
  std::vector<const PresentationDial*> dials;
  for (const PresentationDial& dial : presentation_dials) {
    if (is_the_games(dial) && same_word(dial.group, group)) dials.push_back(&dial);
  }
  return dials;
}

void read_dials(const TomlValue& group, Presentation& presentation) {
  const TomlTable table(group);
  const std::vector<const PresentationDial*> dials = dials_of(group.name());
  std::vector<std::string_view> keys(dials.size());
  std::ranges::transform(dials, keys.begin(), &PresentationDial::key);
  table.allow_only(keys);
  for (const PresentationDial* dial : dials) read_dial(*dial, table, presentation);
}

ProjectExport read_export(const TomlTable& table) {
  table.allow_only(std::to_array<std::string_view>({"to", "path", "tile"}));
  ProjectExport read{
      static_cast<Language>(table.require("to", "\"gdscript\"").one_of(language_names)),
      read_path(table.require("path", "\"player/tuning.gd\""))};
  if (const auto* tile = table.find("tile")) read.tile = tile->number(tile_range);
  return read;
}

void read_embedded(const TomlValue& entry, Project& project) {
  const TomlTable table(entry);
  table.allow_only(std::to_array<std::string_view>({"name", "text"}));
  const TomlValue& name = table.require("name", "\"cave\"");
  const auto text = std::make_shared<const std::string>(table.require("text", "'''…'''").text());
  if (project.files.size() == max_map_levels) {
    entry.fail(fmt::format("is over the limit of {}", max_map_levels));
  }
  if (!project.files.try_emplace(read_path(name).name, EmbeddedText{text}).second) {
    name.fail(in_quotes(name.text()) + " is there twice");
  }
}

std::string table_text(std::string_view name, const std::string& lines) {
  return lines.empty() ? "" : fmt::format("\n[{}]\n{}", name, lines);
}

std::string named_roles_text(const std::vector<ImportChoices::Named>& named) {
  std::string lines;
  for (const Role role : all_roles()) {
    std::vector<std::string> names;
    for (const ImportChoices::Named& one : named) {
      if (one.role == role) names.push_back(toml_string(one.name));
    }
    if (!names.empty()) {
      lines += fmt::format("{} = [{}]\n", role_name(role), fmt::join(names, ", "));
    }
  }
  return table_text("roles", lines);
}

std::string dials_text(std::string_view group, const Presentation& presentation) {
  std::string lines;
  for (const PresentationDial* dial : dials_of(group)) {
    const std::string line = dial_line(*dial, presentation);
    if (line != dial_line(*dial, usual_presentation)) lines += line;
  }
  return table_text(group, lines);
}

}  // namespace

Project read_project(std::string text, const std::string& source) {
  const Place origin{source};
  const toml::table document = parse_toml(std::move(text), origin);
  const TomlTable root(TomlValue(document, origin, ""));
  root.check_format(project_format);
  root.allow_only(std::to_array<std::string_view>(
      {"format", "tuning", "tuning_b", "levels", "view", "tile", "viewport", "min_window",
       "all_coins", "roles", "camera", "effects", "maps", "exports", "kit", "playtest", "files"}));

  Project project;
  if (const auto* tuning = root.find("tuning")) project.tuning = read_path(*tuning);
  if (const auto* tuning = root.find("tuning_b")) project.tuning_b = read_path(*tuning);
  if (const auto* kit = root.find("kit")) project.kit = read_path(*kit);
  const TomlValue& levels = root.require("levels", R"(["world.ldtk", "rooms/*.tmx"])");
  std::ranges::transform(one_or_more(levels, "a list of paths"), std::back_inserter(project.levels),
                         read_path);
  if (project.levels.empty()) levels.fail("is empty; name at least one level or map");

  if (const auto* view = root.find("view")) {
    project.all_maps.view = static_cast<View>(view->one_of(view_names));
  }
  if (const auto* tile = root.find("tile")) project.all_maps.tile = tile->number(tile_range);
  if (const auto* roles = root.find("roles")) {
    project.all_maps.named = read_named_roles(TomlTable(*roles));
  }
  for (const auto& [path, choices] : read_map_tables(root)) {
    project.maps[with_slashes(path)] = choices;
  }
  if (const auto* viewport = root.find("viewport")) {
    const auto items = viewport->tuple(2, "[width, height]");
    project.viewport = {items[0].number(Project::viewport_sides),
                        items[1].number(Project::viewport_sides)};
  }
  if (const auto* least = root.find("min_window")) {
    project.rules.min_window = least->whole(RoomRules::window_range);
  }
  if (const auto* all = root.find("all_coins")) project.rules.all_coins = all->boolean();
  for (const std::string_view group : dial_groups) {
    if (const auto* dials = root.find(group)) read_dials(*dials, project.presentation);
  }
  for (const TomlValue& entry : root.list("exports", "tables, each headed [[exports]]")) {
    constexpr std::size_t most_exports = 64;
    if (project.exports.size() == most_exports) {
      entry.fail(fmt::format("is over the limit of {}", most_exports));
    }
    project.exports.push_back(read_export(TomlTable(entry)));
  }
  if (const auto* playtest = root.find("playtest")) project.playtest = playtest->boolean();
  for (const TomlValue& entry : root.list("files", "tables, each headed [[files]]")) {
    read_embedded(entry, project);
  }
  return project;
}

std::string write_project(const Project& project) {
  std::string text = fmt::format("format = {}\n", project_format);
  if (!project.tuning.empty()) {
    text += fmt::format("tuning = {}\n", toml_string(project.tuning.name));
  }
  if (!project.tuning_b.empty()) {
    text += fmt::format("tuning_b = {}\n", toml_string(project.tuning_b.name));
  }
  if (!project.kit.empty()) text += fmt::format("kit = {}\n", toml_string(project.kit.name));
  text += "levels = [\n";
  for (const FileRef& level : project.levels) {
    text += fmt::format("  {},\n", toml_string(level.name));
  }
  text += "]\n";

  if (const auto view = project.all_maps.view) {
    text += fmt::format("view = \"{}\"\n", view_names.at(static_cast<std::size_t>(*view)));
  }
  if (const auto tile = project.all_maps.tile) {
    text += fmt::format("tile = {}\n", exact_text(*tile));
  }
  if (const auto size = project.viewport) {
    text += fmt::format("viewport = [{}, {}]\n", exact_text(size->x), exact_text(size->y));
  }
  if (project.rules.min_window) text += fmt::format("min_window = {}\n", *project.rules.min_window);
  if (project.rules.all_coins) text += "all_coins = true\n";
  if (project.playtest) text += "playtest = true\n";

  text += named_roles_text(project.all_maps.named);
  for (const std::string_view group : dial_groups) text += dials_text(group, project.presentation);
  text += write_map_tables(project.maps);
  for (const ProjectExport& one : project.exports) {
    text += fmt::format("\n[[exports]]\nto = \"{}\"\npath = {}\n",
                        language_names.at(static_cast<std::size_t>(one.language)),
                        toml_string(one.path.name));
    if (one.tile) text += fmt::format("tile = {}\n", exact_text(*one.tile));
  }
  for (const auto& [name, file] : project.files) {
    text += fmt::format("\n[[files]]\nname = {}\ntext = {}\n", toml_string(name),
                        toml_lines(*file.text));
  }
  return text;
}

}  // namespace jumplab

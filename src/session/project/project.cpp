#include "session/project/project.h"

#include <algorithm>
#include <utility>

#include "files/maps/role_values.h"
#include "files/text/input_error.h"
#include "files/toml/fields.h"

namespace jumplab {
namespace {

constexpr int project_format = 1;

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

TomlType<FileRef> path_type() {
  return {read_path, [](const FileRef& path) { return toml_string(path.name); }};
}

void describe_roles(TomlFields& table, std::vector<ImportChoices::Named>& named) {
  const std::vector<ImportChoices::Named> before = std::exchange(named, {});
  for (const Role role : all_roles()) {
    std::vector<ImportChoices::Named> own = before;
    std::erase_if(own, [&](const ImportChoices::Named& one) { return one.role != role; });
    const TomlType<ImportChoices::Named> entry{
        [role](const TomlValue& value) { return read_named(value, role); },
        [](const ImportChoices::Named& one) {
          return one.values.empty() ? toml_string(one.name) : one.values;
        }};
    table.unusual(role_name(role), own,
                  list_of(entry, "a list of names, or of tables with a name",
                          toml_type::ListLayout::one_line, max_map_levels));
    named.insert(named.end(), own.begin(), own.end());
  }
}

void describe_dials(TomlFields& table, std::string_view group, Presentation& look) {
  for (const PresentationDial& dial : presentation_dials) {
    if (!is_the_games(dial) || dial.group != group) continue;
    dial.on != nullptr
        ? table.unusual(dial.key, look.*dial.on, toml_type::boolean(), usual_presentation.*dial.on)
        : table.unusual(dial.key, look.*dial.number, toml_type::number(dial.range),
                        usual_presentation.*dial.number);
  }
}

void describe_export(TomlFields& table, ProjectExport& one) {
  table.field("to", one.language, toml_type::word<Language>(language_names), R"("gdscript")");
  table.field("path", one.path, path_type(), R"("player/tuning.gd")");
  table.optional("tile", one.tile, toml_type::number(tile_range));
  static constexpr auto slot_names = std::to_array<std::string_view>({"a", "b"});
  table.unusual("tuning", one.tuning, toml_type::word<Slot>(slot_names), Slot::a);
}

void describe_hero(TomlFields& table, HeroSpec& hero) {
  using namespace toml_type;
  table.unusual("sprite", hero.sprite, path_type());
  table.optional("frame", hero.frame, size(HeroSpec::frame_sides));
  table.unusual("margin", hero.margin, size({0, max_image_side}));
  table.unusual("scale", hero.scale, number(HeroSpec::scales), 1.0);
  table.unusual("offset", hero.offset, size(HeroSpec::offsets));
  table.unusual("faces_left", hero.faces_left, boolean());
  table.optional("fps", hero.fps, number(HeroSpec::rates));
  const TomlType<std::string> frames{
      [](const TomlValue& value) {
        return value.is_text() ? value.text() : std::to_string(whole({0, 1e6}).read(value));
      },
      toml_string};
  for (const PoseInfo& info : poses) {
    std::optional<std::string> choice;
    if (hero.chosen.contains(info.pose)) choice = hero.chosen[info.pose];
    table.optional(info.key, choice, frames);
    if (choice) hero.chosen[info.pose] = *choice;
  }
}

void describe_files(TomlFields& file, std::map<std::string, EmbeddedText>& files) {
  struct Entry {
    FileRef name;
    std::string text;
    std::string art;
  };
  std::vector<Entry> entries;
  entries.reserve(files.size());
  for (const auto& [name, embedded] : files) {
    entries.push_back({{name}, *embedded.text, embedded.art ? *embedded.art : ""});
  }
  file.tables("files", entries, max_map_levels, [&](TomlFields& table, Entry& entry) {
    table.field("name", entry.name, path_type(), R"("cave")");
    table.field("text", entry.text, toml_type::lines(), "'''…'''");
    table.unusual("art", entry.art, toml_type::lines());
    if (!table.is_reading()) return;
    if (files.contains(entry.name.name)) {
      table.refuse("name", in_quotes(entry.name.name) + " is there twice");
    }
    EmbeddedText& embedded = files[entry.name.name];
    embedded.text = std::make_shared<const std::string>(std::move(entry.text));
    if (!entry.art.empty()) {
      embedded.art = std::make_shared<const std::string>(std::move(entry.art));
    }
  });
}

void describe_project(TomlFields& file, Project& it) {
  using namespace toml_type;
  constexpr std::size_t most_exports = 64;
  file.unusual("tuning", it.tuning, path_type());
  file.unusual("tuning_b", it.tuning_b, path_type());
  file.unusual("kit", it.kit, path_type());
  file.field(
      "levels", it.levels,
      list_of(path_type(), "a list of paths", toml_type::ListLayout::a_line_each, max_map_levels),
      R"(["world.ldtk", "rooms/*.tmx"])");
  if (file.is_reading() && it.levels.empty()) {
    file.refuse("levels", "is empty; name at least one level or map");
  }
  file.optional("view", it.all_maps.view, word<View>(view_names));
  file.optional("tile", it.all_maps.tile, number(tile_range));
  file.optional("collision_mask", it.all_maps.collision_mask,
                TomlType<std::uint32_t>{
                    [](const TomlValue& value) {
                      return static_cast<std::uint32_t>(number({0, UINT32_MAX}).read(value));
                    },
                    [](std::uint32_t mask) { return std::to_string(mask); }});
  file.optional("viewport", it.viewport, size(Project::viewport_sides));
  file.optional("min_window", it.rules.min_window, whole(RoomRules::window_range));
  file.unusual("all_coins", it.rules.all_coins, boolean());
  file.unusual("skip_rooms", it.rules.skip_rooms,
               list_of(text(), "a list of names", toml_type::ListLayout::one_line, max_map_levels));
  file.unusual("playtest", it.playtest, boolean());
  describe_part_roles(file, "clicked", it.all_maps.by_label);
  file.table("roles", [&](TomlFields& table) { describe_roles(table, it.all_maps.named); });
  file.table("hero", [&](TomlFields& table) { describe_hero(table, it.hero); });
  file.table("camera",
             [&](TomlFields& table) { describe_dials(table, "Camera", it.presentation); });
  file.table("effects",
             [&](TomlFields& table) { describe_dials(table, "Effects", it.presentation); });
  describe_maps(file, it.maps);
  for (const auto& [path, choices] : std::exchange(it.maps, {})) {
    it.maps[with_slashes(path)] = choices;
  }
  file.tables("exports", it.exports, most_exports, describe_export);
  describe_files(file, it.files);
}

}  // namespace

FileRef Project::embed(std::string name, std::string text) {
  std::ranges::replace_if(
      name, [](unsigned char byte) { return byte < ' ' || byte == '\\' || byte == '\x7F'; }, '_');
  name = trimmed(name);
  while (name.empty() || files.contains(name)) name += "'";
  files[name].text = std::make_shared<const std::string>(std::move(text));
  return {name};
}

Project read_project(std::string text, const std::string& source) {
  Project project;
  TomlFields::read_file(std::move(text), source, project_format,
                        [&](TomlFields& file) { describe_project(file, project); });
  return project;
}

std::string write_project(Project project) {
  return TomlFields::write_file(project_format,
                                [&](TomlFields& file) { describe_project(file, project); });
}

}  // namespace jumplab

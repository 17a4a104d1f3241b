#include "files/storage/map_loader.h"

#include <fmt/format.h>

#include <fstream>

#include "files/storage/disk.h"
#include "files/storage/save_file.h"
#include "files/text/input_error.h"
#include "files/text/words.h"
#include "files/toml/fields.h"

namespace jumplab {
namespace {

constexpr int choices_format = 1;

using PartRole = std::pair<std::string, Role>;

PartRole read_part_role(const TomlValue& value) {
  const std::vector<Role> roles = all_roles();
  const auto items = value.tuple(2, "[part, role]");
  return {items[0].text(), roles[items[1].one_of(texts_of<std::string_view>(roles, role_name))]};
}

std::string write_part_role(const PartRole& part) {
  return fmt::format("[{}, \"{}\"]", toml_string(part.first), role_name(part.second));
}

void describe_choices(TomlFields& table, ImportChoices& choices) {
  using namespace toml_type;
  table.unusual("level", choices.level, text());
  table.unusual("world", choices.world, boolean());
  table.optional("view", choices.view, word<View>(view_names));
  describe_part_roles(table, "roles", choices.by_label);
}

// A Godot scene is found by its project's folders, and by its uid.
bool may_lie_beside_its_map(const Path& path) {
  constexpr auto extensions = std::to_array<std::string_view>(
      {".tsx", ".tsj", ".tx", ".tj", ".tres", ".json", ".xml", ".ldtkl", ".tmx", ".tmj"});
  return find_word(path.extension().string(), extensions).has_value();
}

MapChoices load_choices(const UserFolder& folder) {
  const Path file = folder.map_choices();
  return path_exists(file) ? read_choices_file(read_text_file(file), file.string()) : MapChoices{};
}

}  // namespace

void describe_part_roles(TomlFields& table, std::string_view key,
                         std::map<std::string, Role>& by_label) {
  std::vector<PartRole> roles(by_label.begin(), by_label.end());
  table.unusual(
      key, roles,
      toml_type::list_of<PartRole>({read_part_role, write_part_role}, "a list of [part, role]",
                                   toml_type::ListLayout::a_line_each));
  for (const auto& [label, role] : roles) by_label[label] = role;
}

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

bool is_map(const Path& path) {
  return find_word(path.extension().string(), map_extensions).has_value();
}

std::optional<std::string> read_image_file(const std::string& path) {
  if (!is_plain_file(path)) return std::nullopt;
  const Place place{Path(path).filename().string()};
  try {
    if (std::optional<std::string> bytes = disk::read(path, max_file_bytes)) return bytes;
  } catch (const std::system_error& error) {
    throw InputError(place, "cannot be read: " + error.code().message());
  }
  throw InputError(place, fmt::format("is over the limit of {} MB", max_file_bytes >> 20U));
}

MapFiles files_around(const Path& path, std::vector<FileStamp>& looked_at) {
  auto read = [path, &looked_at, linked_bytes = std::uintmax_t{0}](
                  const Path& file, const Place& linked_at) mutable -> std::optional<std::string> {
    // One that is missing is watched too.
    const auto look_at = [&](const Path& one) {
      return looked_at.emplace_back(FileStamp::of(one));
    };
    FileStamp stamp = look_at(file);
    // Files that are picked in a browser or sent in a mail lose their folders.
    if (const Path beside = path.parent_path() / file.filename();
        !stamp.exists && may_lie_beside_its_map(file) && beside != path &&
        full_path(beside) != full_path(file)) {
      stamp = look_at(beside);
      if (stamp.exists) warn({file.string()}, "is missing, so the one beside the map is used");
    }
    if (!stamp.exists) return std::nullopt;

    linked_bytes += stamp.size;
    if (linked_bytes > max_file_bytes) {
      throw InputError(
          linked_at,
          fmt::format("the files that the map names are over the limit of {} MB together",
                      max_file_bytes >> 20U));
    }
    return read_text_file(stamp.path);
  };
  const auto maps_in = [](const Path& folder) {
    return files_in(folder.empty() ? "." : folder,
                    std::to_array<std::string_view>({".tmx", ".tmj", ".json"}));
  };
  const auto first_lines = [](const Path& folder, const Path& pattern, const Place& linked_at) {
    MapFiles::FirstLines lines;
    for (const Path& file : files_matching(folder, pattern, linked_at)) {
      std::getline(std::ifstream(file, std::ios::binary), lines[file]);
    }
    return lines;
  };
  return {std::move(read), maps_in, first_lines, read_image_file};
}

LoadedMap load_map(const Path& path, const ImportChoices& choices, const Place& named_at,
                   std::vector<FileStamp>* looked_at) {
  if (!path_exists(path)) throw InputError(named_at, path.string() + ": no such file");
  std::vector<FileStamp> own;
  std::vector<FileStamp>& sources = looked_at != nullptr ? *looked_at : own;
  sources.push_back(FileStamp::of(path));
  LoadedMap loaded{
      read_map(read_text_file(path), path.string(), choices, files_around(path, sources)), sources};
  if (!choices.is_shared) check_names(choices.named, names_in(loaded.map), path.string());
  return loaded;
}

std::optional<ImportChoices> remembered_choices(const UserFolder& folder, const Path& map) {
  const MapChoices maps = load_choices(folder);
  const auto found = maps.find(full_path(map).string());
  return found == maps.end() ? std::nullopt : std::optional(found->second);
}

void remember_choices(const UserFolder& folder, const Path& map, const ImportChoices& choices) {
  MapChoices maps = load_choices(folder);
  maps[full_path(map).string()] = choices;
  make_folder(folder.root);
  save_file(folder.map_choices(), with_line_ends_of(folder.map_choices(), write_choices_file(maps)),
            Purpose::state);
}

}  // namespace jumplab

#include "files/storage/map_loader.h"

#include <fmt/format.h>

#include "files/maps/choices_file.h"
#include "files/storage/save_file.h"
#include "files/text/input_limits.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

MapChoices load_choices(const UserFolder& folder) {
  const Path file = folder.map_choices();
  return path_exists(file) ? read_choices_file(read_text_file(file), file.string()) : MapChoices{};
}

}  // namespace

bool is_map(const Path& path) {
  return find_word(path.extension().string(), map_extensions).has_value();
}

LoadedMap load_map(const Path& path, const std::string& level_name) {
  LoadedMap loaded{.sources = {FileStamp::of(path)}};
  const auto parse = [&](const Path& file) {
    return parse_map_file(read_text_file(file, &loaded.warnings), file.string());
  };
  std::uintmax_t linked_bytes = 0;
  const LinkedFileReader read_linked = [&](const Node& ref, std::string_view what) {
    std::string relative = ref.text;
    std::ranges::replace(relative, '\\', '/');
    const FileStamp stamp =
        FileStamp::of((Path(*ref.source).parent_path() / relative).lexically_normal());
    if (!stamp.exists) throw MissingFile(ref.place(), what, stamp.path);
    linked_bytes += stamp.size;
    if (linked_bytes > max_file_bytes) {
      ref.fail(fmt::format("the files that the map names are over the limit of {} MB together",
                           max_file_bytes >> 20U));
    }
    loaded.sources.push_back(stamp);
    return parse(stamp.path);
  };
  loaded.map = read_map(parse(path), level_name, read_linked);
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

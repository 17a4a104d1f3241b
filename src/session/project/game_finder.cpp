#include "session/project/game_finder.h"

#include <algorithm>
#include <map>
#include <set>

#include "files/maps/evidence.h"

namespace jumplab {
namespace {

// What tools have made or fetched.
constexpr auto foreign_folders =
    std::to_array<std::string_view>({"addons", "node_modules", "build", "dist", "target", "bin",
                                     "obj", "backups", "venv", "library"});
constexpr std::string_view no_level_words =
    " menu title select selection template backup copy old unedited unused credit splash overworld "
    "gameover automap rule ";
constexpr std::string_view level_words = " end final last boss bonus secret intro tutorial ";
constexpr std::string_view hero_words = " player hero herochar character protagonist ";

// Those of each folder in turn, the shallowest first.
std::vector<Path> files_of_game(const Path& folder) {
  constexpr std::size_t most_folders = 2000;
  std::vector<Path> folders{full_path(folder)};
  std::vector<Path> files;
  for (std::size_t index = 0; index < std::min(folders.size(), most_folders); ++index) {
    const Path next = folders[index];
    succeeds([&] { std::ranges::copy(files_matching(next, "*", {}), std::back_inserter(files)); });
    for (const FolderEntry& entry : list_folder(next, {})) {
      std::error_code ignored;
      if (entry.is_folder && !std::filesystem::is_symlink(entry.path, ignored) &&
          !find_word(entry.path.filename().string(), foreign_folders)) {
        folders.push_back(entry.path);
      }
    }
  }
  return files;
}

bool has_all(const Path& file, std::initializer_list<std::string_view> marks) {
  const std::string text = text_or_nothing(file);
  return std::ranges::all_of(
      marks, [&](std::string_view mark) { return text.find(mark) != std::string::npos; });
}

bool is_map_of_a_game(const Path& file) {
  const std::string extension = lowered(file.extension().string());
  if (extension == ".tscn") {
    return has_all(file, {"tile_map_data"}) || has_all(file, {"/tile_data"});
  }
  if (extension == ".json" || extension == ".tmj") {
    return !is_plain_file(Path(file).replace_extension(".tmx")) &&
           has_all(file, {"\"tilewidth\"", "\"layers\""});
  }
  return extension == ".tmx" || extension == ".ldtk" || extension == ".world";
}

// "level" of "level12.tmx". None if the name does not end in a number.
std::optional<std::string> series_of(const Path& file) {
  const std::string stem = lowered(file.stem().string());
  if (stem.empty() || stem.back() < '0' || stem.back() > '9') return std::nullopt;
  return stem.substr(0, stem.find_last_not_of("0123456789_- ") + 1);
}

}  // namespace

std::vector<FoundMap> maps_in_game(const Path& folder) {
  std::vector<FoundMap> maps;
  std::map<std::string, int> lengths;
  std::string worlds;
  for (const Path& file : files_of_game(folder)) {
    if (!is_map_of_a_game(file)) continue;
    maps.push_back({file});
    if (const std::optional<std::string> series = series_of(file)) ++lengths[*series];
    if (same_word(file.extension().string(), ".world")) worlds += text_or_nothing(file);
  }
  const auto is_in_series = [&](const FoundMap& map) {
    return lengths[series_of(map.path).value_or(".")] > 1;
  };
  std::set<std::string> all_series;
  for (const auto& [series, length] : lengths) {
    if (length > 1 && !series.empty()) all_series.insert(series);
  }
  for (FoundMap& map : maps) {
    const std::string stem = lowered(map.path.stem().string());
    const Words words(map.path.lexically_relative(full_path(folder)).replace_extension().string());
    // Beside level1 and level2, level_select and level2_small are no levels, but level_boss is.
    const bool is_a_variant = !is_in_series(map) && !Words(stem).any_of(level_words) &&
                              std::ranges::any_of(all_series, [&](const std::string& series) {
                                return stem.starts_with(series);
                              });
    const bool is_in_a_world = std::ranges::any_of(std::string_view("\"/"), [&](char before) {
      return worlds.find(before + map.path.filename().string() + '"') != std::string::npos;
    });
    map.is_a_level = !words.any_of(no_level_words) && !is_a_variant && !is_in_a_world;
  }
  if (std::ranges::none_of(maps, &FoundMap::is_a_level)) {
    for (FoundMap& map : maps) map.is_a_level = true;
  }
  std::ranges::stable_sort(maps, {}, [&](const FoundMap& map) {
    return std::pair(!map.is_a_level, !is_in_series(map));
  });
  return maps;
}

std::vector<Path> heroes_in(const Path& folder) {
  constexpr std::size_t most = 12;
  enum class Kind { scene, atlas, frames, sheet };
  std::vector<std::pair<Kind, Path>> found;
  for (const Path& file : files_of_game(folder)) {
    const std::string extension = lowered(file.extension().string());
    const bool is_image = find_word(extension, image_extensions).has_value();
    const bool is_named = Words(file.stem().string()).any_of(hero_words);
    if (is_named && extension == ".tscn" && has_all(file, {"Body2D", "Sprite2D"})) {
      found.emplace_back(Kind::scene, file);
    }
    if (is_named && extension == ".json" && has_all(file, {"\"frames\""})) {
      found.emplace_back(Kind::atlas, file);
    }
    if (is_named && is_image) found.emplace_back(Kind::sheet, file);
    if (!is_image ||
        !Words(file.lexically_relative(full_path(folder)).string()).any_of(hero_words)) {
      continue;
    }
    // A folder of frames has the idle ones, or a folder with them.
    for (const Path& idle : {file.parent_path(), file}) {
      if (!Words(idle.stem().string()).any_of(" idle ")) continue;
      found.emplace_back(Kind::frames, idle.parent_path());
      break;
    }
  }
  std::ranges::stable_sort(found, {}, &std::pair<Kind, Path>::first);
  std::vector<Path> paths;
  for (const auto& entry : found) {
    if (paths.size() < most && std::ranges::count(paths, entry.second) == 0) {
      paths.push_back(entry.second);
    }
  }
  return paths;
}

}  // namespace jumplab

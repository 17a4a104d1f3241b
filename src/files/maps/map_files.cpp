#include "files/maps/map_files.h"

#include <algorithm>

namespace jumplab {

MapFiles::Path MapFiles::path_in(const Node& ref) {
  std::string relative = ref.text;
  std::ranges::replace(relative, '\\', '/');
  return (Path(*ref.source).parent_path() / relative).lexically_normal();
}

std::optional<Tree> MapFiles::tree_if_there(const Node& ref) const {
  const Path path = path_in(ref);
  std::optional<std::string> text = read(path, ref.place());
  if (!text) return std::nullopt;
  return parse_map_file(std::move(*text), path.string());
}

Tree MapFiles::tree(const Node& ref, std::string_view what) const {
  std::optional<Tree> found = tree_if_there(ref);
  if (!found) throw MissingFile(ref.place(), what, path_in(ref));
  return std::move(*found);
}

Tree parse_map_file(std::string text, std::string source) {
  return {std::move(text),
          std::move(source),
          {"src", "d", "f", "a", "realEditorValues", "autoRuleGroups", "cachedPixelData",
           "wangsets", "intGrid"}};
}

}  // namespace jumplab

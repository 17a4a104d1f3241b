#include <fmt/format.h>

#include <regex>

#include "files/maps/readers.h"
#include "files/maps/tiled/tiled.h"
#include "files/text/input_limits.h"
#include "files/text/numbers.h"

namespace jumplab {
namespace {

struct ListedMap {
  Node ref;
  Vec2 position;
};

Node ref_to(std::string file, const Node& where) {
  return {.key = where.key, .text = std::move(file), .source = where.source, .line = where.line};
}

// A pattern takes the two numbers in the name of each map beside the world as its place.
void add_matches(const Node& pattern, const MapFiles& files, std::vector<ListedMap>& maps) {
  constexpr std::size_t longest = 200;
  const Node& text = pattern.require("regexp");
  if (text.text.size() > longest) {
    text.fail(fmt::format("is over the limit of {} characters", longest));
  }
  std::regex expression;
  try {
    expression = text.text;
  } catch (const std::regex_error&) {
    text.fail(in_quotes(text.text) + " is not a regular expression");
  }
  if (expression.mark_count() != 2) text.fail("must have two groups, for x and for y");

  for (const MapFiles::Path& file : files.maps_in(MapFiles::Path(*pattern.source).parent_path())) {
    const std::string name = file.filename().string();
    std::smatch match;
    if (!std::regex_search(name, match, expression)) continue;
    const auto place = [&](std::size_t group, const std::string& axis) {
      return parse_number(match.str(group), coordinate_range, text.place()) *
                 pattern.number_of("multiplier" + axis, coordinate_range, 1) +
             pattern.number_of("offset" + axis, coordinate_range, 0);
    };
    maps.push_back({ref_to(name, text), {place(1, "X"), place(2, "Y")}});
  }
}

}  // namespace

void read_tiled_world(const Node& root, const std::string& level, const MapFiles& files,
                      MapBuilder& builder) {
  constexpr std::size_t most_patterns = 100;
  std::vector<ListedMap> maps;
  for (const Node* map : root.all({"maps"})) {
    const Node& file = map->require("fileName");
    maps.push_back(
        {ref_to(file.text, file),
         {map->number_of("x", coordinate_range, 0), map->number_of("y", coordinate_range, 0)}});
  }
  const std::vector<const Node*> patterns = root.all({"patterns"});
  if (patterns.size() > most_patterns) {
    patterns.back()->fail(fmt::format("over the limit of {}", most_patterns));
  }
  for (const Node* pattern : patterns) add_matches(*pattern, files, maps);

  std::map<std::string, int> uses_of_stem;
  for (const ListedMap& map : maps) {
    const std::string stem = MapFiles::path_in(map.ref).stem().string();
    const int uses = ++uses_of_stem[stem];
    builder.map().levels.push_back({.name = uses > 1 ? fmt::format("{} {}", stem, uses) : stem,
                                    .own_name = stem,
                                    .position = map.position});
  }
  builder.map().opens_joined = true;
  LinkedFiles linked(files, builder);
  builder.read_levels(level, [&](std::size_t index) {
    read_tiled_level(files.tree(maps[index].ref, "map").root(), linked, builder);
  });
}

}  // namespace jumplab

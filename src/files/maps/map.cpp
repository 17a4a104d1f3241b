#include "files/maps/map.h"

#include <fmt/format.h>

#include <algorithm>

#include "files/text/numbers.h"
#include "files/text/words.h"

namespace jumplab {

Box Map::extent_of(const MapLevel& level) const {
  if (level.size) return Box::between({}, *level.size);
  const Vec2 tile = level.tile;
  Box extent = Box::between({}, tile);
  for_each_piece(level, [&](const Piece& piece, Vec2 shift) {
    extent = extent.joined(piece.outline.bounds().moved(shift));
  });
  extent = extent.grown(-skin);
  return {std::floor(extent.left / tile.x) * tile.x, std::floor(extent.top / tile.y) * tile.y,
          std::ceil(extent.right / tile.x) * tile.x, std::ceil(extent.bottom / tile.y) * tile.y};
}

std::size_t Map::level_named(const std::string& name) const {
  const auto is_it = [&](const MapLevel& level) {
    if (!name.empty()) return same_word(level.name, name) || same_word(level.own_name, name);
    const auto has_any = [](const auto& entry) {
      return entry.second.cells + entry.second.objects > 0;
    };
    return level.failure || std::ranges::any_of(level.amounts, has_any);
  };
  const auto found = std::ranges::find_if(levels, is_it);
  if (found != levels.end()) return static_cast<std::size_t>(found - levels.begin());
  if (name.empty()) return 0;
  if (levels.front().name.empty()) {
    throw InputError({source, 0, "--level"}, "this map has only one level");
  }
  std::vector<std::string_view> names;
  names.reserve(levels.size());
  for (const MapLevel& level : levels) names.emplace_back(level.name);
  throw InputError({source},
                   fmt::format("has no level {}; {}", in_quotes(name), suggestion(name, names)));
}

std::optional<TileRange> TileRange::named(const std::string& name) {
  if (!lowered(name).starts_with(prefix)) return std::nullopt;
  const std::string_view numbers = std::string_view(name).substr(prefix.size());
  if (numbers.find_first_not_of("0123456789- ") != std::string_view::npos) return std::nullopt;
  const auto number = [&](std::string_view text) {
    return static_cast<double>(parse_whole(text, {0, UINT32_MAX}, {in_quotes(name)}));
  };
  const std::size_t dash = numbers.find('-');
  const double first = number(numbers.substr(0, dash));
  const double last = dash == std::string_view::npos ? first : number(numbers.substr(dash + 1));
  return TileRange{name, {std::min(first, last), std::max(first, last)}};
}

}  // namespace jumplab

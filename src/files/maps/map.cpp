#include "files/maps/map.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "files/maps/evidence.h"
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
  const auto names = texts_of<std::string_view>(levels, &MapLevel::name);
  fail(fmt::format("has no level {}; {}", in_quotes(name), suggestion(name, names)));
}

std::optional<TileRange> TileRange::named(const std::string& name) {
  if (!lowered(name).starts_with(prefix)) return std::nullopt;
  const std::size_t colon = name.rfind(':');
  const std::string_view numbers = std::string_view(name).substr(colon + 1);
  if (numbers.find_first_not_of("0123456789- ") != std::string_view::npos) return std::nullopt;
  const auto number = [&](std::string_view text) {
    return static_cast<double>(parse_whole(text, {0, UINT32_MAX}, {in_quotes(name)}));
  };
  const std::size_t dash = numbers.find('-');
  const double first = number(numbers.substr(0, dash));
  const double last = dash == std::string_view::npos ? first : number(numbers.substr(dash + 1));
  return TileRange{name,
                   {std::min(first, last), std::max(first, last)},
                   colon < prefix.size() ? "" : name.substr(prefix.size(), colon - prefix.size())};
}

bool TileRange::has(const TileNumber& tile) const {
  return tileset.empty() ? numbers.contains(tile.global)
                         : same_word(tileset, tile.tileset) && numbers.contains(tile.local);
}

MapBuilder::MapBuilder(std::string source, std::vector<std::string> names)
    : map_{std::move(source)}, names_(std::move(names)) {
  for (const std::string& name : names_) {
    if (std::optional<TileRange> range = TileRange::named(name)) {
      named_tiles_.push_back(std::move(*range));
    }
  }
}

bool MapBuilder::is_named(const std::string& name) const {
  return std::ranges::any_of(names_, [&](const std::string& one) { return same_word(one, name); });
}

// The first that the user has named counts.
void MapBuilder::select_by_properties(Part& part, std::span<const Property> properties) {
  std::optional<std::string> first;
  for (const std::string& name : names_) {
    const auto is_selected = [&](const Property& property) {
      const std::string plain = property.key + "=" + property.value;
      return same_word(name, plain) || std::ranges::any_of(part.names, [&](const std::string& own) {
               return same_word(name, fmt::format("{}.{}", own, plain));
             });
    };
    if (name.find('=') == std::string::npos || std::ranges::none_of(properties, is_selected)) {
      continue;
    }
    map_.selectors.insert(name);
    if (!first) first = name;
  }
  if (!first) return;
  part.names.insert(part.names.begin(), *first);
  part.refine(*first);
}

MapLevel& MapBuilder::level() {
  return map_.levels.empty() ? map_.levels.emplace_back() : map_.levels[level_];
}

void MapBuilder::read_levels(const std::string& first,
                             const std::function<void(std::size_t)>& read) {
  if (map_.levels.empty()) map_.fail("has no levels");
  if (map_.levels.size() > max_map_levels) {
    map_.fail(fmt::format("is over the limit of {} levels", max_map_levels));
  }
  std::vector<std::size_t> order(map_.levels.size());
  std::iota(order.begin(), order.end(), 0);
  std::swap(order.front(), order[map_.level_named(first)]);
  for (const std::size_t index : order) {
    level_ = index;
    try {
      read(index);
    } catch (const InputError&) {
      level().failure = std::current_exception();
    }
  }
}

std::size_t MapBuilder::part(Part wanted, const std::optional<TileNumber>& tile,
                             std::span<const Property> properties) {
  select_by_properties(wanted, properties);
  std::erase(wanted.names, "");
  std::erase(wanted.layer_names, "");
  const TileRange* narrowest = nullptr;
  for (const TileRange& range : named_tiles_) {
    const auto width = [](const TileRange& of) { return of.numbers.max - of.numbers.min; };
    if (tile && range.has(*tile) && (narrowest == nullptr || width(range) < width(*narrowest))) {
      narrowest = &range;
    }
  }
  // In a layer of things, bare tiles stand for the start, the end and the enemies alike.
  const bool stands_alone = tile && wanted.names.empty() && wanted.hint == Part::Hint::none &&
                            Words(wanted.layer).any_of(thing_layer_words);
  if (narrowest != nullptr || stands_alone) {
    const std::string name = narrowest != nullptr
                                 ? narrowest->name
                                 : fmt::format("{}{}", TileRange::prefix, tile.value().global);
    wanted.names.insert(wanted.names.begin(), name);
    wanted.refine(name);
  }

  const auto [entry, is_new] = known_parts_.try_emplace(
      {wanted.label(), wanted.names, wanted.layer_names, wanted.hint, wanted.is_cells()},
      map_.parts.size());
  if (!is_new) return entry->second;
  // Layers may share a name.
  if (const int uses = ++uses_of_label_[wanted.label()]; uses > 1) {
    wanted.refine(fmt::format("no. {}", uses));
  }
  map_.parts.push_back(std::move(wanted));
  return entry->second;
}

void MapBuilder::add_object(Piece piece, const Node& where) {
  count_corners(piece, where);
  ++level().amounts[piece.part].objects;
  level().objects.push_back(std::move(piece));
}

std::uint32_t MapBuilder::add_stamp(std::vector<Piece> pieces, const Node& where) {
  for (const Piece& piece : pieces) count_corners(piece, where);
  map_.stamps.push_back(std::move(pieces));
  return static_cast<std::uint32_t>(map_.stamps.size());
}

void MapBuilder::allow_cells(std::int64_t count, const Node& where) {
  if (count > most_cells - cells_) {
    where.fail(fmt::format("over the limit of {} cells in a map, which is {} MB once decompressed",
                           most_cells, max_file_bytes >> 20U));
  }
  cells_ += count;
}

void MapBuilder::add_grid(CellGrid grid) {
  std::map<std::size_t, Amount>& amounts = level().amounts;
  grid.for_each_cell([&](std::size_t stamp, Vec2) {
    for (const Piece& piece : map_.stamps[stamp]) ++amounts[piece.part].cells;
  });
  level().grids.push_back(std::move(grid));
}

void MapBuilder::note_missing(const std::string& text) {
  if (!noted_.contains(text)) map_.missing.push_back(text);
  note(text);
}

void MapBuilder::note(std::string text) {
  if (noted_.insert(text).second) map_.notes.push_back(std::move(text));
}

std::shared_ptr<const ImageFile> MapBuilder::image(const std::filesystem::path& path,
                                                   std::optional<Pixel> colour_key) {
  const auto key = colour_key ? std::optional(colour_key->rgb()) : std::nullopt;
  std::shared_ptr<const ImageFile>& known = images_[{path.string(), key}];
  if (!known) {
    const std::filesystem::path folder = std::filesystem::path(map_.source).parent_path() / ".";
    known = std::make_shared<const ImageFile>(ImageFile{path.string(), key, folder.string()});
  }
  return known;
}

SpriteId MapBuilder::add_sprite(Sprite sprite) {
  frames_ += sprite.frames.size();
  if (frames_ > max_boxes) sprite.frames = {sprite.frames.front()};  // The rest stand still.
  drawing().sprites.push_back(std::move(sprite));
  return static_cast<SpriteId>(drawing().sprites.size() - 1);
}

void MapBuilder::read_art(const std::function<void()>& read) {
  try {
    read();
  } catch (const InputError& error) {
    if (!drawing().problem) drawing().problem = error.what();
  }
}

void MapBuilder::count_corners(const Piece& piece, const Node& where) {
  constexpr std::size_t most_corners = 4 * max_boxes;
  corners_ += std::max<std::size_t>(piece.outline.corners.size(), 4);
  for (const Outline& body : piece.bodies) corners_ += body.corners.size();
  if (piece.motion) corners_ += piece.motion->stops.size();
  if (corners_ > most_corners) {
    where.fail(fmt::format("over the limit of {} shapes in a map", max_boxes));
  }
}

}  // namespace jumplab

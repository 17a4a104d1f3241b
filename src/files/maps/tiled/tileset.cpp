#include "files/maps/tiled/tileset.h"

#include <fmt/format.h>

#include "files/maps/tiled/object.h"
#include "files/text/input_limits.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

constexpr Range picture_sides{0, 1'000'000};

Vec2 object_pivot_of(const Node& tileset) {
  constexpr auto names =
      std::to_array<std::string_view>({"topleft", "top", "topright", "left", "center", "right",
                                       "bottomleft", "bottom", "bottomright"});
  const Node* const alignment = tileset.find("objectalignment");
  if (alignment == nullptr || alignment->text == "unspecified") return {0, 1};
  const std::size_t index = parse_word(alignment->text, names, "alignment", alignment->place());
  const std::size_t row = index / 3;
  return Vec2{static_cast<double>(index % 3), static_cast<double>(row)} / 2;
}

// In a collection of images, each tile has a size of its own.
Vec2 size_of_tile(const Node& tile, Vec2 size) {
  if (const Node* image = tile.find("image")) {
    size = {image->number_of("width", picture_sides, size.x),
            image->number_of("height", picture_sides, size.y)};
  }
  size = {tile.number_of("imagewidth", picture_sides, size.x),
          tile.number_of("imageheight", picture_sides, size.y)};
  return {tile.number_of("width", picture_sides, size.x),
          tile.number_of("height", picture_sides, size.y)};
}

Tile& described_tile(Tileset& tileset, const Node& id) {
  const auto number = static_cast<std::uint32_t>(id.number({0, tile_id_bits}));
  return tileset.described.try_emplace(number, tileset.tile(number)).first->second;
}

// Before Tiled 1.2, JSON had tables with the ids as their keys.
Node id_in_key(const Node& entry) {
  return {.key = "id", .text = entry.key, .source = entry.source, .line = entry.line};
}

void describe(Tile& tile, const Node& node) {
  tile.class_name = class_of(node);
  tile.properties = Properties(node);
  tile.size = size_of_tile(node, tile.size);
  if (const Node* group = node.find("objectgroup")) {
    for (const Node* shape : group->all({"object", "objects"})) {
      const TiledObject object(*shape);
      tile.bodies.push_back({object.class_name(), object.properties(),
                             object.outline().transformed(object.placement())});
    }
  }
}

}  // namespace

Tile Tileset::tile(std::uint32_t id) const {
  const auto found = described.find(id);
  if (found != described.end()) return found->second;
  return {.name = fmt::format("tile {} of {}", id, in_quotes(name)), .size = tile_size};
}

Tileset read_tileset(const Node& node) {
  Tileset tileset{.name = node.text_of("name"),
                  .tile_size = {node.require("tilewidth").number(picture_sides),
                                node.require("tileheight").number(picture_sides)},
                  .object_pivot = object_pivot_of(node),
                  .fits_tiles_to_grid = node.text_of("tilerendersize") == "grid",
                  .keeps_aspect = node.text_of("fillmode") == "preserve-aspect-fit"};
  if (const Node* offset = node.find("tileoffset")) {
    tileset.offset = {offset->number_of("x", coordinate_range, 0),
                      offset->number_of("y", coordinate_range, 0)};
  }
  for (const Node* tile : node.all({"tile", "tiles"})) {
    if (const Node* id = tile->find("id")) {
      describe(described_tile(tileset, *id), *tile);
      continue;
    }
    for (const Node& entry : tile->children) {
      describe(described_tile(tileset, id_in_key(entry)), entry);
    }
  }
  for (const Node* table : node.all({"tileproperties"})) {
    for (const Node& entry : table->children) {
      described_tile(tileset, id_in_key(entry)).properties = Properties::in_table(entry);
    }
  }
  return tileset;
}

Transform PlacedTile::stretched_to(Vec2 size) const {
  Vec2 scale{size.x / flipped_size.x, size.y / flipped_size.y};
  if (tileset->keeps_aspect) scale = Vec2{1, 1} * std::min(scale.x, scale.y);
  return Transform::shift(tileset->offset - flipped_size / 2)
      .then(Transform::scale(scale))
      .then(Transform::shift(size / 2));
}

PlacedTile TilesetList::resolve(std::uint32_t gid, const Node& where) const {
  const std::uint32_t id = gid & tile_id_bits;
  auto owner = by_first_gid_.upper_bound(id);
  if (owner == by_first_gid_.begin()) {
    where.fail(fmt::format("tile {} is in none of the tilesets", id));
  }
  --owner;
  PlacedTile placed{owner->second.get(), owner->second->tile(id - owner->first)};
  Vec2& size = placed.flipped_size;
  size = {std::max(placed.tile.size.x, 1.0), std::max(placed.tile.size.y, 1.0)};
  placed.tile.size = size;

  // In the order that Tiled gives.
  constexpr std::uint32_t horizontal = 1U << 31U;
  constexpr std::uint32_t vertical = 1U << 30U;
  constexpr std::uint32_t diagonal = 1U << 29U;
  if ((gid & diagonal) != 0) {
    placed.flip = {{0, 1}, {1, 0}};
    std::swap(size.x, size.y);
  }
  if ((gid & horizontal) != 0) placed.flip = placed.flip.then({{-1, 0}, {0, 1}, {size.x, 0}});
  if ((gid & vertical) != 0) placed.flip = placed.flip.then({{1, 0}, {0, -1}, {0, size.y}});
  return placed;
}

}  // namespace jumplab

#include "files/maps/godot/tile_set.h"

#include <fmt/format.h>

#include <charconv>
#include <utility>

#include "files/text/input_error.h"
#include "files/text/numbers.h"

namespace jumplab {
namespace {

constexpr int flipped_across = 1 << 12;
constexpr int flipped_down = 1 << 13;
constexpr int transposed = 1 << 14;
constexpr int all_flips = flipped_across | flipped_down | transposed;

// Takes `before` and the number after it off the front of a property's name.
std::optional<int> take_number(std::string_view& key, std::string_view before) {
  if (!key.starts_with(before)) return std::nullopt;
  int number = 0;
  const auto result = std::from_chars(key.data() + before.size(), key.data() + key.size(), number);
  if (result.ec != std::errc{}) return std::nullopt;
  key.remove_prefix(static_cast<std::size_t>(result.ptr - key.data()));
  return number;
}

// Both formats are little-endian 16-bit words: as bytes, which may be in Base64, or two to a
// number.
std::vector<std::uint16_t> words_in(const Node& data) {
  const bool is_bytes = data.text == "PackedByteArray";
  const Place place = data.place();
  std::vector<unsigned char> bytes =
      data.children.empty() ? std::vector<unsigned char>() : from_base64(data.children.front());
  for (const double number : data.numbers) {
    const auto bits = static_cast<std::uint32_t>(
        checked_whole(number, is_bytes ? Range{0, 255} : Range{INT32_MIN, UINT32_MAX}, place));
    for (unsigned byte = 0; byte < (is_bytes ? 1U : 4U); ++byte) {
      bytes.push_back(static_cast<unsigned char>(bits >> (8 * byte)));
    }
  }
  std::vector<std::uint16_t> words;
  for (std::size_t index = 0; index + 1 < bytes.size(); index += 2) {
    words.push_back(static_cast<std::uint16_t>(bytes[index] + 256 * bytes[index + 1]));
  }
  return words;
}

void read_cells(TileLayer& layer, bool has_version) {
  constexpr std::size_t words_a_cell = 6;
  const std::vector<std::uint16_t> words = words_in(*layer.data);
  if (words.empty()) return;
  if (has_version && words.front() != 0) {
    layer.data->fail(fmt::format("has the format {}, and only 0 is known", words.front()));
  }
  std::size_t at = has_version ? 1 : 0;
  if ((words.size() - at) % words_a_cell != 0) {
    layer.data->fail("is cut off or damaged: it does not hold whole cells");
  }
  for (; at < words.size(); at += words_a_cell) {
    layer.cells.push_back({static_cast<std::int16_t>(words[at]),
                           static_cast<std::int16_t>(words[at + 1]),
                           {words[at + 2], words[at + 3], words[at + 4], words[at + 5]}});
  }
}

}  // namespace

GodotTileSet::GodotTileSet(const Node& body, Resources& resources) {
  if (const Node* const shape = body.find("tile_shape"); shape != nullptr && shape->text != "0") {
    shape->fail(
        "isometric, half-offset and hexagonal tiles cannot be made of boxes; only square ones can");
  }
  if (const Node* const size = body.find("tile_size")) tile_size_ = size->pair(tile_range);
  for (const Node& property : body.children) {
    std::string_view key = property.key;
    if (const std::optional<int> source = take_number(key, "sources/")) {
      sources_[*source] = resources.resource(property, "tile source").body;
      read_source(*source, *sources_[*source], body);
    }
  }
}

Transform GodotTileId::flips() const {
  const Transform turned =
      (alternative & transposed) != 0 ? Transform{{0, 1}, {1, 0}} : Transform{};
  return turned.then(Transform::scale({(alternative & flipped_across) != 0 ? -1.0 : 1.0,
                                       (alternative & flipped_down) != 0 ? -1.0 : 1.0}));
}

GodotTileId GodotTileId::unflipped() const {
  return {source, x, y, alternative & ~all_flips};
}

const Node* GodotTileSet::scene_of(GodotTileId id) const {
  const auto found = tiles_.find({id.source, 0, 0, id.alternative & ~all_flips});
  return found == tiles_.end() ? nullptr : found->second.scene;
}

// An alternative's own flips only turn its picture. Those of a cell turn its shapes too.
std::optional<GodotTileSet::Tile> GodotTileSet::tile(GodotTileId id) const {
  const Transform flipped = id.flips();
  const auto found = tiles_.find(id.unflipped());
  if (found == tiles_.end()) return std::nullopt;
  Tile tile = found->second;
  std::erase_if(tile.shapes, [](const auto& entry) { return entry.second.points.size() < 3; });
  for (auto& entry : tile.shapes) {
    for (Vec2& point : entry.second.points) point = flipped(point);
  }
  return tile;
}

// A tile's properties are named as in "2:0/1/physics_layer_0/polygon_0/points".
void GodotTileSet::read_source(int source, const Node& body, const Node& set) {
  for (const Node& property : body.children) {
    if (tiles_.size() > max_boxes) {
      property.fail(fmt::format("over the limit of {} tiles in a set", max_boxes));
    }
    std::string_view key = property.key;
    if (const std::optional<int> scene = take_number(key, "scenes/")) {
      if (key == "/scene" && property.text != "null") {
        tiles_[{source, 0, 0, *scene}].scene = &property;
      }
      continue;
    }
    const std::optional<int> x = take_number(key, "");
    const std::optional<int> y = take_number(key, ":");
    const std::optional<int> alternative = take_number(key, "/");
    if (x && y && alternative) {
      read_tile_property(tiles_[{source, *x, *y, *alternative}], key, property, set);
    }
  }
}

void GodotTileSet::read_tile_property(Tile& tile, std::string_view key, const Node& value,
                                      const Node& set) {
  if (const std::optional<int> layer = take_number(key, "/custom_data_")) {
    const bool is_text =
        !value.text.empty() && value.text.find_first_not_of("0123456789.-") != std::string::npos;
    const bool is_on = value.text == "true" ||
                       (!is_text && value.text.find_first_of("123456789") != std::string::npos);
    if (is_on) tile.names.push_back(set.text_of(fmt::format("custom_data_layer_{}/name", *layer)));
    if (!is_on && is_text && value.text != "false" && value.numbers.empty()) {
      tile.names.push_back(value.text);
    }
  }
  const std::optional<int> layer = take_number(key, "/physics_layer_");
  if (!layer) return;
  if (key == "/linear_velocity" && value.pair(coordinate_range) != Vec2{}) tile.has_velocity = true;
  const std::optional<int> polygon = take_number(key, "/polygon_");
  if (!polygon) return;
  Shape& shape = tile.shapes[{*layer, *polygon}];
  if (key == "/one_way") shape.one_way = value.text == "true";
  if (key != "/points") return;
  shape.points = points_in(&value);
  shape.collision_layer = static_cast<std::uint32_t>(
      set.number_of(fmt::format("physics_layer_{}/collision_layer", *layer), {0, UINT32_MAX}, 1));
}

std::int64_t TileChunks::put(const TileLayer::Cell& cell, std::uint32_t held) {
  constexpr int side = 16;
  const int left = cell.x & -side;
  const int top = cell.y & -side;
  CellGrid& chunk = chunks_[{top, left}];
  const bool is_new = chunk.cells.empty();
  if (is_new) {
    chunk = {Transform::shift({1.0 * left, 1.0 * top}), side,
             std::vector<std::uint32_t>(std::size_t{side} * side)};
  }
  const int place = (cell.y - top) * side + cell.x - left;
  chunk.cells[static_cast<std::size_t>(place)] = held;
  return is_new ? std::ssize(chunk.cells) : 0;
}

std::vector<CellGrid> TileChunks::grids(const Transform& placement) && {
  std::vector<CellGrid> all;
  for (auto& entry : chunks_) {
    all.push_back(std::move(entry.second));
    all.back().placement = all.back().placement.then(placement);
  }
  return all;
}

std::vector<TileLayer> tile_layers_of(const SceneNode& node) {
  std::vector<TileLayer> layers;
  if (const Node* const data = node.find("tile_map_data");
      data != nullptr && node.is_on("enabled", true)) {
    read_cells(
        layers.emplace_back(TileLayer{node.name, node.is_on("collision_enabled", true), data}),
        true);
  }
  const std::map<std::string, const Node*> properties = node.properties_from("layer_");
  for (const auto& [name, data] : properties) {
    std::string_view key = name;
    const std::optional<int> index = take_number(key, "layer_");
    if (!index || key != "/tile_data") continue;
    const std::string prefix = fmt::format("layer_{}/", *index);
    if (!node.is_on(prefix + "enabled", true)) continue;
    const Node* const own = node.find(prefix + "name");
    const bool is_named = own != nullptr && !own->text.empty();
    read_cells(layers.emplace_back(
                   TileLayer{.name = is_named ? own->text : fmt::format("{} {}", node.name, *index),
                             .data = data,
                             .modulate = node.find(prefix + "modulate"),
                             .z_index = static_cast<int>(
                                 std::clamp(node.number(prefix + "z_index", 0), -4096.0, 4096.0))}),
               false);
  }
  std::erase_if(layers, [](const TileLayer& layer) { return layer.cells.empty(); });
  return layers;
}

}  // namespace jumplab

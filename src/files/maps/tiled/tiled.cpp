#include <fmt/format.h>
#include <fmt/ranges.h>

#include <unordered_map>

#include "files/maps/map.h"
#include "files/maps/tiled/cell_data.h"
#include "files/maps/tiled/linked_files.h"
#include "files/maps/tiled/object.h"
#include "files/text/input_limits.h"

namespace jumplab {
namespace {

constexpr Range cell_counts{0, coordinate_range.max};

// A layer, with all that it has from the groups around it.
struct LayerPath {
  std::string label;
  std::vector<std::string> names;
  Vec2 offset;
  bool has_parallax = false;

  LayerPath enter(const Node& layer) const {
    const std::string name = layer.text_of("name");
    const auto factor = [&](std::string_view key) {
      return layer.number_of(key, coordinate_range, 1);
    };
    LayerPath inner{(label.empty() ? "" : label + "/") + (name.empty() ? "unnamed" : name),
                    flags_of(layer),
                    offset + Vec2{layer.number_of("offsetx", coordinate_range, 0),
                                  layer.number_of("offsety", coordinate_range, 0)},
                    has_parallax || factor("parallaxx") != 1 || factor("parallaxy") != 1};
    inner.names.insert(inner.names.end(),
                       {layer.text_of("class"), name, label.empty() ? "" : inner.label});
    inner.names.insert(inner.names.end(), names.begin(), names.end());
    return inner;
  }
};

class TiledReader {
 public:
  TiledReader(const Node& root, const LinkedFileReader& read)
      : builder_(*root.source), files_(read), tilesets_(files_.tilesets_of(root)) {
    Map& map = builder_.map();
    map.tile = {root.require("tilewidth").number(tile_range),
                root.require("tileheight").number(tile_range)};
    const std::string infinite = root.text_of("infinite");
    if (infinite != "1" && infinite != "true") {
      map.size = {map.tile.x * root.whole_of("width", {1, cell_counts.max}),
                  map.tile.y * root.whole_of("height", {1, cell_counts.max})};
    }
    read_layers(root, {});
  }

  Map take_map() { return std::move(builder_.map()); }

 private:
  // NOLINTNEXTLINE(misc-no-recursion): the parsers bound the depth.
  void read_layers(const Node& parent, const LayerPath& around) {
    for (const Node* layer :
         parent.all({"layers", "layer", "objectgroup", "imagelayer", "group"})) {
      const std::string kind = layer->key == "layers" ? layer->require("type").text : layer->key;
      const LayerPath path = around.enter(*layer);
      if (kind == "group") {
        read_layers(*layer, path);
      } else if (kind == "objectgroup") {
        for (const Node* object : layer->all({"object", "objects"})) read_object(*object, path);
      } else if (kind == "layer" || kind == "tilelayer") {
        read_tile_layer(*layer, path);
      } else if (kind == "imagelayer") {
        part_for(path, {}, Part::Hint::decoration);
      } else {
        layer->fail("unknown type of layer " + in_quotes(kind));
      }
    }
  }

  std::size_t part_for(const LayerPath& path, std::vector<std::string> names, Part::Hint hint) {
    std::erase(names, "");
    names.erase(std::unique(names.begin(), names.end()), names.end());
    std::string detail = fmt::to_string(fmt::join(names, ", "));
    if (detail.empty() && hint == Part::Hint::collides) detail = "with collision shapes";
    if (detail.empty() && hint == Part::Hint::text) detail = "text";
    names.insert(names.end(), path.names.begin(), path.names.end());
    return builder_.part(
        {path.label, detail, names, path.has_parallax ? Part::Hint::decoration : hint});
  }

  // One piece, or one for each class among the tile's collision shapes.
  std::vector<Piece> pieces_of(const PlacedTile& placed, const Transform& to_map,
                               const LayerPath& path, std::vector<std::string> names,
                               const std::string& name) {
    const Tile& tile = placed.tile;
    const Transform transform = placed.flip.then(to_map);
    names.push_back(tile.class_name);
    names.insert(names.end(), tile.flags.begin(), tile.flags.end());
    const Outline outline = Outline::of(Box::between({}, tile.size)).transformed(transform);
    if (tile.bodies.empty()) return {{part_for(path, names, Part::Hint::none), name, outline}};

    std::map<std::string, std::vector<Outline>> bodies_by_class;
    for (const Tile::Body& body : tile.bodies) {
      bodies_by_class[body.class_name].push_back(body.outline.transformed(transform));
    }
    std::vector<Piece> pieces;
    names.insert(names.begin(), "");
    for (auto& [class_name, bodies] : bodies_by_class) {
      names.front() = class_name;
      pieces.push_back(
          {part_for(path, names, Part::Hint::collides), name, outline, std::move(bodies)});
    }
    return pieces;
  }

  // A tile stands on the bottom left corner of its cell, whatever its size.
  std::uint32_t stamp_for(std::uint32_t gid, const LayerPath& path, const Node& where) {
    const PlacedTile placed = tilesets_.resolve(gid, where);
    const Vec2 cell = builder_.map().tile;
    const Vec2 size = placed.tileset->fits_tiles_to_grid ? cell : placed.flipped_size;
    const Transform to_cell =
        Transform::scale({size.x / placed.flipped_size.x, size.y / placed.flipped_size.y})
            .then(Transform::shift(placed.tileset->offset + Vec2{0, cell.y - size.y}));
    return builder_.add_stamp(pieces_of(placed, to_cell, path, {}, placed.tile.name), where);
  }

  void read_tile_layer(const Node& layer, const LayerPath& path) {
    // XML has the encoding and the chunks in its <data>, and JSON in the layer.
    const Node& style = layer.key == "layers" ? layer : layer.require("data");
    std::vector<const Node*> blocks = style.all({"chunk", "chunks"});
    if (builder_.map().size) blocks = {&layer};
    std::unordered_map<std::uint32_t, std::uint32_t> stamps;
    for (const Node* block : blocks) {
      const Vec2 cell = builder_.map().tile;
      const int width = block->whole_of("width", cell_counts);
      const std::int64_t count = std::int64_t{width} * block->whole_of("height", cell_counts);
      builder_.allow_cells(count, *block);
      const Node& data = block->key == "chunk" ? *block : block->require("data");
      const Vec2 first{block->number_of("x", coordinate_range, 0),
                       block->number_of("y", coordinate_range, 0)};
      CellGrid grid{path.offset + Vec2{first.x * cell.x, first.y * cell.y}, cell, width,
                    read_cell_data(data, style, static_cast<std::size_t>(count))};
      for (std::uint32_t& gid : grid.cells) {
        std::uint32_t& stamp = stamps[gid];
        if (stamp == 0 && (gid & tile_id_bits) != 0) stamp = stamp_for(gid, path, data);
        gid = stamp;
      }
      builder_.add_grid(std::move(grid));
    }
  }

  void read_object(const Node& node, const LayerPath& path) {
    const Node* const ref = node.find("template");
    const ObjectTemplate* const base = ref != nullptr ? &files_.object_template(*ref) : nullptr;
    const TiledObject object(node, base != nullptr ? &base->object() : nullptr);
    const Transform placement = object.placement().then(Transform::shift(path.offset));
    const std::string name =
        fmt::format("object {}{}", node.text_of("id"),
                    object.name().empty() ? "" : " " + in_quotes(object.name()));
    std::vector<std::string> names = object.flags();
    names.insert(names.begin(), {object.class_name(), object.name()});

    const Node* const gid = object.find("gid");
    if (gid == nullptr) {
      const std::size_t part =
          part_for(path, names, object.text() ? Part::Hint::text : Part::Hint::none);
      return builder_.add_object(
          {part, name, object.outline().transformed(placement), {}, object.text().value_or("")},
          node);
    }
    const TilesetList& tilesets =
        node.find("gid") != nullptr || base == nullptr ? tilesets_ : base->tilesets;
    const PlacedTile placed =
        tilesets.resolve(static_cast<std::uint32_t>(gid->number(gid_range)), *gid);
    for (Piece& piece :
         pieces_of(placed, sizing_of(object, placed).then(placement), path, names, name)) {
      builder_.add_object(std::move(piece), node);
    }
  }

  // A tile object is stretched to its own size, and hangs from its pivot.
  static Transform sizing_of(const TiledObject& object, const PlacedTile& placed) {
    const Vec2 natural = placed.flipped_size;
    const auto factor = [&](std::string_view key, double side) {
      return object.number(key) > 0 ? object.number(key) / side : 1;
    };
    const Vec2 pivot = placed.tileset->object_pivot;
    return Transform::shift(placed.tileset->offset - Vec2{pivot.x * natural.x, pivot.y * natural.y})
        .then(Transform::scale({factor("width", natural.x), factor("height", natural.y)}));
  }

  MapBuilder builder_;
  LinkedFiles files_;
  TilesetList tilesets_;
};

}  // namespace

Map read_tiled(const Node& root, const LinkedFileReader& read) {
  const Node* const orientation = root.find("orientation");
  if (orientation == nullptr) {
    throw InputError({*root.source}, "is neither a Tiled map nor an LDtk project");
  }
  if (orientation->text != "orthogonal") {
    orientation->fail(fmt::format("{} maps cannot be made of boxes; only orthogonal ones can",
                                  in_quotes(orientation->text)));
  }
  return TiledReader(root, read).take_map();
}

}  // namespace jumplab

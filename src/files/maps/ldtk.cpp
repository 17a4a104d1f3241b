#include <fmt/format.h>
#include <fmt/ranges.h>

#include "files/maps/evidence.h"
#include "files/maps/readers.h"
#include "files/text/input_error.h"
#include "files/text/numbers.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

constexpr Range level_sides{1, coordinate_range.max};

// Adds each to the map, and returns them in that order.
std::vector<const Node*> list_levels(const Node& root, Map& map) {
  std::vector<const Node*> worlds = root.all({"worlds"});
  const bool several = worlds.size() > 1;
  worlds.insert(worlds.begin(), &root);
  std::vector<const Node*> nodes;
  for (const Node* world : worlds) {
    const std::string layout = world->text_of("worldLayout");
    const std::string prefix = several ? world->text_of("identifier") + "/" : "";
    const bool is_linear = layout.starts_with("Linear");
    const Axis axis = layout == "LinearVertical" ? Axis::y : Axis::x;
    double length_so_far = 0;
    for (const Node* level : world->all({"levels"})) {
      const std::string name = level->require("identifier").text;
      const Vec2 position = level->pair_of("worldX", "worldY", coordinate_range);
      const double depth = level->number_of("worldDepth", coordinate_range, 0);
      map.levels.push_back({prefix + name, name, fmt::format("{}{}", prefix, depth),
                            is_linear ? along(axis, length_so_far) : position, !is_linear});
      length_so_far += level->number_of(axis == Axis::x ? "pxWid" : "pxHei", level_sides, 1);
      nodes.push_back(level);
    }
  }
  return nodes;
}

const Node* with_id(const Node* parent, std::string_view list, const std::string& id,
                    std::string_view id_key = "uid") {
  if (parent == nullptr) return nullptr;
  for (const Node* item : parent->all({list})) {
    if (item->text_of(id_key) == id) return item;
  }
  return nullptr;
}

// LDtk gives a rectangle as a list in some places, and by its parts in others.
Box rectangle_in(const Node& owner, std::string_view list) {
  const Node* const listed = owner.find(list);
  if (listed == nullptr) {
    return Box::between({}, owner.pair_of("w", "h", coordinate_range))
        .moved(owner.pair_of("x", "y", coordinate_range));
  }
  if (listed->numbers.size() != 4) listed->fail("must be a list of four numbers");
  const auto part = [&](std::size_t index) {
    return checked_number(listed->numbers[index], coordinate_range, listed->place());
  };
  return Rect{part(0), part(1), part(2), part(3)}.box();
}

Box source_of_tile(double id, const Node& tileset) {
  const double side = tileset.require("tileGridSize").number(level_sides);
  const double padding = tileset.number_of("padding", coordinate_range, 0);
  const double step = side + tileset.number_of("spacing", {0, coordinate_range.max}, 0);
  const double width = tileset.require("pxWid").number(coordinate_range) - 2 * padding;
  const double columns = std::max(std::ceil(width / step), 1.0);
  return Rect{padding + std::fmod(id, columns) * step, padding + std::floor(id / columns) * step,
              side, side}
      .box();
}

// Where an entity's tile goes in its box, by the entity's mode of rendering.
Frame frame_in_box(Cel cel, const Box& box, Vec2 pivot, std::string_view mode) {
  const Box source = cel.source.value();
  const Vec2 ratio{box.width() / std::max(source.width(), 1.0),
                   box.height() / std::max(source.height(), 1.0)};
  Vec2 size = box.size();
  if (mode == "FitInside") size = source.size() * std::min(ratio.x, ratio.y);
  if (mode == "Cover") size = source.size() * std::max(ratio.x, ratio.y);
  if (mode.starts_with("FullSize") || mode == "Crop") size = source.size();
  if (mode == "Cover" || mode == "FullSizeCropped") {
    cel.share = {0, 0, std::min(box.width() / std::max(size.x, 1.0), 1.0),
                 std::min(box.height() / std::max(size.y, 1.0), 1.0)};
    size = {std::min(size.x, box.width()), std::min(size.y, box.height())};
  }
  return {std::move(cel), Transform::shift(Transform::onto(box)(pivot)), pivot, size};
}

void read_background(const Node& level, MapBuilder& builder) {
  builder.drawing().background = Pixel::of(level.text_of("__bgColor"));
  const Node* const image = level.find("bgRelPath");
  const Node* const place = level.find("__bgPos");
  if (image == nullptr || place == nullptr) return;
  const Frame frame{{builder.image(MapFiles::path_in(*image)), rectangle_in(*place, "cropRect")},
                    Transform::scale(place->require("scale").pair(coordinate_range))};
  builder.drawing().layers.push_back(
      {.is_backdrop = true,
       .items = {
           {builder.add_sprite({{frame}}), place->require("topLeftPx").pair(coordinate_range)}}});
}

class LdtkLayer {
 public:
  LdtkLayer(const Node& layer, const Node* definitions, MapBuilder& builder)
      : layer_(&layer),
        definitions_(definitions),
        builder_(&builder),
        definition_(with_id(definitions, "layers", layer.text_of("layerDefUid"))),
        name_(layer.require("__identifier").text),
        offset_(layer.pair_of("__pxTotalOffsetX", "__pxTotalOffsetY", coordinate_range)) {}

  void read() {
    const Node& type = layer_->require("__type");
    constexpr auto types =
        std::to_array<std::string_view>({"IntGrid", "Entities", "Tiles", "AutoLayer"});
    const std::size_t kind = parse_word(type.text, types, "type of layer", type.place());
    art_.is_tiled = kind != 1;
    builder_->read_art([&] { draw_tiles(); });
    switch (kind) {
      case 0: read_int_grid(); break;
      case 1: read_entities(); break;
      case 2: read_tiles("gridTiles", Part::Hint::none); break;
      default: read_tiles("autoLayerTiles", Part::Hint::decoration);
    }
    if (layer_->text_of("visible") != "false") builder_->read_art([&] { add_art_layer(); });
  }

 private:
  using TileLook = std::array<std::string, 3>;

  CellGrid empty_grid() const {
    const double side = layer_->require("__gridSize").number(level_sides);
    const int width = layer_->whole_of("__cWid", level_sides);
    const std::int64_t count = std::int64_t{width} * layer_->whole_of("__cHei", level_sides);
    builder_->allow_cells(count, *layer_);
    return {Transform::scale({side, side}).then(Transform::shift(offset_)), width,
            std::vector<std::uint32_t>(static_cast<std::size_t>(count))};
  }

  std::size_t add_part(Part part, const std::optional<TileNumber>& tile = {},
                       std::span<const Property> properties = {}) const {
    const auto has_factor = [&](std::string_view key) {
      return definition_->number_of(key, coordinate_range, 0) != 0;
    };
    if (definition_ != nullptr &&
        (has_factor("parallaxFactorX") || has_factor("parallaxFactorY"))) {
      part.hint = Part::Hint::decoration;
    }
    part.layer = name_;
    part.layer_names.push_back(name_);
    return builder_->part(std::move(part), tile, properties);
  }

  std::uint32_t stamp_of(Part part, const CellGrid& grid,
                         const std::optional<TileNumber>& tile = {},
                         std::vector<SpriteId> sprites = {}) const {
    return builder_->add_stamp({{.part = add_part(std::move(part), tile),
                                 .name = "a cell",
                                 .outline = Outline::of(Box::between({}, grid.cell_size())),
                                 .tile = tile,
                                 .sprites = std::move(sprites)}},
                               *layer_);
  }

  // Null for the editor's own icons.
  std::shared_ptr<const ImageFile> image_of(const std::string& tileset_id) const {
    const Node* const tileset = with_id(definitions_, "tilesets", tileset_id);
    const Node* const image = tileset != nullptr ? tileset->find("relPath") : nullptr;
    return image != nullptr ? builder_->image(MapFiles::path_in(*image)) : nullptr;
  }

  Pixel faded_by(const Node& owner, std::string_view key) const {
    return Pixel::of(untinted.rgb(), layer_->number_of("__opacity", coordinate_range, 1) *
                                         owner.number_of(key, coordinate_range, 1));
  }

  static TileLook look_of(const Node& tile) {
    return {tile.text_of("t"), tile.text_of("f"), tile.text_of("a")};
  }

  void draw_tiles() {
    const auto image = image_of(layer_->text_of("__tilesetDefUid"));
    if (!image) return;
    const Node& tileset = *with_id(definitions_, "tilesets", layer_->text_of("__tilesetDefUid"));

    for (const Node* tile : layer_->all({"gridTiles", "autoLayerTiles"})) {
      const TileLook look = look_of(*tile);
      if (!sprites_of_tiles_.contains(look)) {
        const auto flips = static_cast<unsigned>(tile->number_of("f", {0, 3}, 0));
        const Box source = source_of_tile(tile->number_of("t", {0, UINT32_MAX}, 0), tileset);
        const Vec2 flip{(flips & 1U) != 0 ? -1.0 : 1.0, (flips & 2U) != 0 ? -1.0 : 1.0};
        const Frame frame{{image, source},
                          Transform::scale(flip).then(Transform::shift(source.size() / 2)),
                          {0.5, 0.5}};
        const SpriteId sprite = builder_->add_sprite({{frame}, faded_by(*tile, "a")});
        sprites_of_tiles_[look] = {sprite};
      }
      art_.items.push_back(
          {sprites_of_tiles_[look].front(), tile->require("px").pair(coordinate_range)});
    }
    art_.placement = Transform::shift(offset_);
  }

  void draw_entity(const Node& entity, const Node* definition, Vec2 pivot, Piece& piece) {
    const Node* const tile = entity.find("__tile");
    const auto image = tile != nullptr ? image_of(tile->text_of("tilesetUid")) : nullptr;
    if (!image) return;
    const Cel cel{image, rectangle_in(*tile, "srcRect")};
    const Box box = piece.outline.bounds();
    const std::string mode = definition != nullptr ? definition->text_of("tileRenderMode") : "";
    const Pixel tint = faded_by(definition != nullptr ? *definition : entity, "tileOpacity");
    // One that repeats is a sprite for each time.
    const Vec2 step = mode == "Repeat" ? cel.source->size() : box.size();
    const Vec2 count{std::ceil(box.width() / step.x), std::ceil(box.height() / step.y)};
    if (!(count.x >= 1 && count.y >= 1 && count.x * count.y <= 4096)) return;
    for (int index = 0; index < count.x * count.y; ++index) {
      const Vec2 place{std::fmod(index, count.x) * step.x, std::floor(index / count.x) * step.y};
      const Box share = Box::between({}, step).moved(box.top_left() + place).cut_to(box);
      const Frame frame = frame_in_box(
          cel, share, pivot, mode == "Repeat" ? "FullSizeCropped" : std::string_view(mode));
      piece.sprites.push_back(builder_->add_sprite({{frame}, tint}));
      art_.items.push_back({piece.sprites.back()});
    }
  }

  // LDtk counts parallax from the middle of the level, and 0 is none.
  void add_art_layer() {
    art_.is_backdrop = Words(name_).any_of(backdrop_words);
    if (definition_ != nullptr) {
      const Vec2 factor =
          Vec2{1, 1} - definition_->pair_of("parallaxFactorX", "parallaxFactorY", coordinate_range);
      art_.parallax = {factor, builder_->level().size.value() / 2};
      if (definition_->text_of("parallaxScaling") == "true" && art_.is_tiled) {
        art_.placement =
            Transform::scale(Vec2{1, 1} * std::max(factor.x, 0.01)).then(art_.placement);
      }
    }
    builder_->drawing().layers.push_back(std::move(art_));
  }

  Part part_for_value(std::int64_t value) const {
    const std::string number = std::to_string(value);
    const Node* described = with_id(definition_, "intGridValues", number, "value");
    if (described == nullptr && definition_ != nullptr) {
      // The first versions with intGridCsv number their values by position.
      const auto listed = definition_->all({"intGridValues"});
      if (value <= std::ssize(listed) && listed.front()->find("value") == nullptr) {
        described = listed.at(static_cast<std::size_t>(value - 1));
      }
    }
    const std::string name = described != nullptr ? described->text_of("identifier") : "";
    const Node* const group = described != nullptr ? with_id(definition_, "intGridValuesGroups",
                                                             described->text_of("groupUid"))
                                                   : nullptr;
    return {.detail = name.empty() ? number : name,
            .names = {name, number},
            .layer_names = {group != nullptr ? group->text_of("identifier") : ""},
            .medium = Part::Medium::values,
            .hint = name.empty() ? Part::Hint::collides : Part::Hint::none};
  }

  void read_int_grid() {
    const Node* const values = layer_->find("intGridCsv");
    if (values == nullptr) {
      layer_->fail("has no intGridCsv; open and save the project in LDtk 0.8 or later");
    }
    CellGrid grid = empty_grid();
    if (values->numbers.size() != grid.cells.size()) {
      values->fail(fmt::format("has {} cells, but its size calls for {}", values->numbers.size(),
                               grid.cells.size()));
    }
    std::map<double, std::uint32_t> stamps;
    for (std::size_t index = 0; index < grid.cells.size(); ++index) {
      const double value = values->numbers[index];
      if (value == 0) continue;
      std::uint32_t& stamp = stamps[value];
      if (stamp == 0) {
        stamp = stamp_of(part_for_value(checked_whole(value, {0, 100'000}, values->place())), grid);
      }
      grid.cells[index] = stamp;
    }
    builder_->add_grid(std::move(grid));
  }

  // The enum values that its tileset gives to tiles.
  std::map<double, std::vector<std::string>> tags_of_tiles() const {
    std::map<double, std::vector<std::string>> tags;
    const Node* const tileset =
        with_id(definitions_, "tilesets", layer_->text_of("__tilesetDefUid"));
    if (tileset == nullptr) return tags;
    for (const Node* tag : tileset->all({"enumTags"})) {
      for (const Node* ids : tag->all({"tileIds"})) {
        for (const double id : ids->numbers) tags[id].push_back(tag->text_of("enumValueId"));
      }
    }
    return tags;
  }

  void read_tiles(std::string_view key, Part::Hint hint) {
    const auto tiles = layer_->all({key});
    if (tiles.empty()) return;
    CellGrid grid = empty_grid();
    auto tags = tags_of_tiles();
    const Node* const tileset =
        with_id(definitions_, "tilesets", layer_->text_of("__tilesetDefUid"));
    std::map<std::pair<double, std::string>, std::uint32_t> stamps;  // By id and flips.
    for (const Node* tile : tiles) {
      const Vec2 cell = tile->require("px").pair(coordinate_range) / grid.cell_size().x;
      const double index = std::floor(cell.y) * grid.width + std::floor(cell.x);
      const bool inside = cell.x >= 0 && cell.x < grid.width && index >= 0 &&
                          index < static_cast<double>(grid.cells.size());
      if (!inside) continue;  // LDtk cuts those off too.

      const double id = tile->number_of("t", {0, UINT32_MAX}, 0);
      const auto number = static_cast<std::uint32_t>(id);
      const std::vector<std::string>& names = tags[id];
      std::uint32_t& stamp = stamps[{id, tile->text_of("f")}];
      if (stamp == 0) {
        stamp = stamp_of(
            {.refinement = fmt::to_string(fmt::join(names, ", ")), .names = names, .hint = hint},
            grid,
            TileNumber{number, tileset != nullptr ? tileset->text_of("identifier") : "", number},
            sprites_of_tiles_[look_of(*tile)]);
      }
      // Of tiles that are stacked, one with a tag counts.
      std::uint32_t& held = grid.cells[static_cast<std::size_t>(index)];
      if (held == 0 || !names.empty()) held = stamp;
    }
    builder_->add_grid(std::move(grid));
  }

  static void add_property(const std::string& name, const std::string& type, const Node& value,
                           Piece& piece) {
    if (const Node* const target = value.find("entityIid")) piece.links.push_back(target->text);
    if (value.children.empty() && type != "Color") piece.properties.push_back({name, value.text});
  }

  // Takes a sign's text, the points of a path, and words for what it is.
  void read_fields(const Node& entity, Vec2 at, Part& part, Piece& piece) const {
    const double side = layer_->number_of("__gridSize", level_sides, 16);
    const Vec2 own_cell{std::floor(at.x / side), std::floor(at.y / side)};
    std::vector<std::string> tags;
    Motion motion;
    for (const Node* field : entity.all({"fieldInstances"})) {
      const std::string name = field->text_of("__identifier");
      const std::string type = field->text_of("__type");
      for (const Node* value : field->all({"__value"})) {
        add_property(name, type, *value, piece);
        if (type == "Point" || type == "Array<Point>") {
          const Vec2 cell{value->require("cx").number(coordinate_range),
                          value->require("cy").number(coordinate_range)};
          motion.stops.push_back((cell - own_cell) * side);
        } else if (type == "Bool") {
          if (value->text == "true") tags.push_back(name);
        } else if (type == "Int" || type == "Float") {
          if (same_word(name, "speed")) motion.speed = value->number(coordinate_range);
        } else if (is_key_for_a_kind(name)) {
          tags.push_back(value->text);
        } else if (type == "String" && piece.text.empty()) {
          piece.text = value->text;
        }
      }
    }
    // A speed of under a tile a second is in some other unit.
    if (motion.speed.value_or(0) < side) motion.speed.reset();
    piece.speed = motion.speed;
    if (!motion.stops.empty()) piece.motion = std::move(motion);
    part.refinement = fmt::to_string(fmt::join(tags, ", "));
    part.names.insert(part.names.end(), tags.begin(), tags.end());
  }

  void read_entities() {
    for (const Node* entity : layer_->all({"entityInstances"})) {
      // Older versions have the size and the pivot only in the definition.
      const Node* const definition = with_id(definitions_, "entities", entity->text_of("defUid"));
      const auto defined = [&](std::string_view key) {
        return definition != nullptr ? definition->number_of(key, coordinate_range, 0) : 0;
      };
      const Vec2 size{entity->number_of("width", cell_sides, defined("width")),
                      entity->number_of("height", cell_sides, defined("height"))};
      const Node* const own_pivot = entity->find("__pivot");
      const Vec2 pivot = own_pivot != nullptr ? own_pivot->pair({-100, 100})
                                              : Vec2{defined("pivotX"), defined("pivotY")};
      const Vec2 at = entity->require("px").pair(coordinate_range);
      const Vec2 corner = offset_ + at - Vec2{pivot.x * size.x, pivot.y * size.y};

      const std::string name = entity->require("__identifier").text;
      Part part{.detail = name, .names = {name}, .medium = Part::Medium::shapes};
      for (const Node* tag : entity->all({"__tags"})) part.layer_names.push_back(tag->text);
      Piece piece{.name = fmt::format("{} at {}, {}", name, at.x, at.y),
                  .outline = Outline::of(Box::between(corner, corner + size))};
      read_fields(*entity, at, part, piece);
      builder_->read_art([&] { draw_entity(*entity, definition, pivot, piece); });
      if (const Node* const id = entity->find("iid")) piece.ids = {id->text};
      piece.part = add_part(std::move(part), {}, piece.properties);
      builder_->add_object(std::move(piece), *entity);
    }
  }

  static constexpr Range cell_sides{0, coordinate_range.max};

  const Node* layer_;
  const Node* definitions_;
  MapBuilder* builder_;
  const Node* definition_;
  std::string name_;
  Vec2 offset_;
  ArtLayer art_;
  std::map<TileLook, std::vector<SpriteId>> sprites_of_tiles_;
};

}  // namespace

void read_ldtk(const Node& root, const std::string& level, const MapFiles& files,
               MapBuilder& builder) {
  const std::vector<const Node*> listed = list_levels(root, builder.map());
  builder.read_levels(level, [&](std::size_t index) {
    std::optional<Tree> own_file;
    const Node* const external = listed[index]->find("externalRelPath");
    if (external != nullptr && listed[index]->find("layerInstances") == nullptr) {
      own_file = files.tree(*external, "level file");
    }
    const Node& node = own_file ? own_file->root() : *listed[index];
    builder.level().size = {node.require("pxWid").number(level_sides),
                            node.require("pxHei").number(level_sides)};
    builder.level().tile = Vec2{1, 1} * root.number_of("defaultGridSize", tile_range, 16);
    // The project's grid is only what a new layer starts with.
    const auto layers = node.all({"layerInstances"});
    const auto values = std::ranges::find_if(
        layers, [](const Node* layer) { return layer->text_of("__type") == "IntGrid"; });
    if (values != layers.end()) {
      builder.level().tile =
          Vec2{1, 1} * std::clamp((*values)->require("__gridSize").number(level_sides),
                                  tile_range.min, tile_range.max);
    }
    for (const Node* layer : layers) {
      LdtkLayer(*layer, root.find("defs"), builder).read();
    }
    builder.read_art([&] { read_background(node, builder); });
    std::ranges::reverse(builder.drawing().layers);  // LDtk lists them from the front.
  });
}

}  // namespace jumplab

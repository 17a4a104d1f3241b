#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <regex>
#include <unordered_map>

#include "files/maps/evidence.h"
#include "files/maps/map.h"
#include "files/maps/readers.h"
#include "files/maps/tiled/cell_data.h"
#include "files/maps/tiled/tileset.h"
#include "files/text/input_error.h"
#include "files/text/numbers.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

// Tiled knows no motion, but games have habits of stating it.

// Along a line that one of its properties refers to, or from its own `position` to such a point.
Motion motion_along(const Outline& path, Vec2 position, const Properties& properties) {
  Motion motion{.speed = properties.number("speed"), .loop = path.form == Outline::Form::polygon};
  if (path.form == Outline::Form::point) motion.stops.push_back(path.corners.front() - position);
  for (std::size_t index = 1; index < path.corners.size(); ++index) {
    motion.stops.push_back(path.corners[index] - path.corners.front());
  }
  return motion;
}

// Between the properties `boundary_left` and so on, whose y counts up from the map's bottom. The
// piece is moved to one end.
void move_between_boundaries(Piece& piece, const Properties& properties, double map_height) {
  const Box box = piece.outline.bounds();
  Box way = box;
  const auto left = properties.number("boundary_left");
  const auto right = properties.number("boundary_right");
  if (left && right) std::tie(way.left, way.right) = std::pair(*left, *right);
  const auto top = properties.number("boundary_top");
  const auto bottom = properties.number("boundary_bottom");
  if (top && bottom) {
    std::tie(way.top, way.bottom) = std::pair(map_height - *top, map_height - *bottom);
  }
  const Vec2 travel = way.size() - box.size();
  if (travel == Vec2{} || travel.x < 0 || travel.y < 0) return;

  const Transform to_start = Transform::shift(way.top_left() - box.top_left());
  piece.outline = piece.outline.transformed(to_start);
  for (Outline& body : piece.bodies) body = body.transformed(to_start);
  piece.moved_by = to_start.origin;
  piece.motion = {{travel}};
  piece.caveat = "moves between its boundary properties, which were taken in the map's own pixels";
}

constexpr Range cell_counts{0, coordinate_range.max};

using NameList = std::vector<std::string>;

NameList operator+(NameList first, const NameList& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::string listed(NameList names) {
  std::erase(names, "");
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return fmt::to_string(fmt::join(names, ", "));
}

// XML has 0 and 1, and JSON false and true.
bool is_on(const Node* flag, bool if_missing) {
  return flag == nullptr ? if_missing : flag->text != "0" && flag->text != "false";
}

// A layer, with all that it has from the groups around it.
struct LayerPath {
  std::string label;
  NameList names;
  Vec2 offset;
  Vec2 parallax{1, 1};
  bool is_visible = true;
  Pixel tint = untinted;

  LayerPath enter(const Node& layer) const {
    const std::string name = layer.text_of("name");
    const auto factor = [&](std::string_view key) {
      return layer.number_of(key, coordinate_range, 1);
    };
    const std::string inner =
        (label.empty() ? "" : label + "/") + (name.empty() ? "unnamed" : name);
    const Properties properties(layer);
    return {inner,
            properties.flags() + properties.tags() +
                NameList{layer.text_of("class"), name, label.empty() ? "" : inner} + names,
            offset + layer.pair_of("offsetx", "offsety", coordinate_range),
            {parallax.x * factor("parallaxx"), parallax.y * factor("parallaxy")},
            is_visible && is_on(layer.find("visible"), true),
            tint * Pixel::of(layer.text_of("tintcolor")).value_or(untinted) *
                Pixel::of(untinted.rgb(), factor("opacity"))};
  }
};

// What a tile or an object says of itself.
struct Identity {
  std::string class_name;
  std::string name;
  Properties properties;
  Part::Medium medium{};
};

class TiledReader {
 public:
  TiledReader(const Node& root, LinkedFiles& files, MapBuilder& builder)
      : builder_(&builder), files_(&files) {
    MapLevel& level = builder.level();
    level.tile = {root.require("tilewidth").number(tile_range),
                  root.require("tileheight").number(tile_range)};
    const std::string infinite = root.text_of("infinite");
    if (infinite != "1" && infinite != "true") {
      level.size = {level.tile.x * root.whole_of("width", {1, cell_counts.max}),
                    level.tile.y * root.whole_of("height", {1, cell_counts.max})};
    }
    tilesets_ = files.tilesets_of(root);
    parallax_origin_ = root.pair_of("parallaxoriginx", "parallaxoriginy", coordinate_range);
    builder.drawing().background = Pixel::of(root.text_of("backgroundcolor"));
  }

  void read(const Node& root) {
    read_layers(root, {});
    find_paths();
    for (const ListedObject& object : objects_) read_object(object);
    std::ranges::stable_sort(drawn_objects_, {}, &DrawnObject::depth);
    for (const DrawnObject& drawn : drawn_objects_) {
      builder_->drawing().layers[drawn.layer].items.push_back({drawn.sprite});
    }
  }

 private:
  struct ListedObject {
    const Node* node = nullptr;
    const ObjectTemplate* base = nullptr;
    std::shared_ptr<const LayerPath> layer;
    std::optional<std::size_t> art_layer;  // None if it is hidden.
    bool is_sorted_by_y = true;
    bool is_a_path = false;
    const ListedObject* path = nullptr;  // That it moves along.

    TiledObject object() const {
      return TiledObject(*node, base != nullptr ? &base->object() : nullptr);
    }
    Transform placement() const {
      return object().placement().then(Transform::shift(layer->offset));
    }
  };

  struct DrawnObject {
    std::size_t layer = 0;
    double depth = 0;
    SpriteId sprite = 0;
  };

  // Returns its index, unless it is hidden.
  std::optional<std::size_t> add_art_layer(ArtLayer layer, const LayerPath& path) const {
    if (!path.is_visible) return std::nullopt;
    layer.parallax.factor = path.parallax;
    layer.parallax.anchor = parallax_origin_;
    layer.is_backdrop = layer.is_backdrop || Words(path.label).any_of(backdrop_words);
    builder_->drawing().layers.push_back(std::move(layer));
    return builder_->drawing().layers.size() - 1;
  }

  void read_image_layer(const Node& layer, const LayerPath& path) const {
    builder_->mention(
        builder_->part(part_for(path, {.medium = Part::Medium::pictures}, Part::Hint::decoration)));
    const auto image = image_of(layer, *builder_);
    if (!image) return;
    const auto period = [&](std::string_view key) {
      return is_on(layer.find(key), false) ? Parallax::own_size : 0;
    };
    add_art_layer({.is_backdrop = true,
                   .parallax = {.period = {period("repeatx"), period("repeaty")}},
                   .items = {{builder_->add_sprite({{{{image}}}, path.tint}), path.offset}}},
                  path);
  }

  // NOLINTNEXTLINE(misc-no-recursion): the parsers bound the depth.
  void read_layers(const Node& parent, const LayerPath& around) {
    for (const Node* layer :
         parent.all({"layers", "layer", "objectgroup", "imagelayer", "group"})) {
      const std::string kind = layer->key == "layers" ? layer->require("type").text : layer->key;
      const auto path = std::make_shared<const LayerPath>(around.enter(*layer));
      if (kind == "group") {
        read_layers(*layer, *path);
      } else if (kind == "objectgroup") {
        const std::optional<std::size_t> art_layer = add_art_layer({}, *path);
        for (const Node* object : layer->all({"object", "objects"})) {
          const Node* const ref = object->find("template");
          objects_.push_back({object, ref != nullptr ? &files_->object_template(*ref) : nullptr,
                              path, art_layer, layer->text_of("draworder") != "index"});
        }
      } else if (kind == "layer" || kind == "tilelayer") {
        read_tile_layer(*layer, *path);
      } else if (kind == "imagelayer") {
        read_image_layer(*layer, *path);
      } else {
        layer->fail("unknown type of layer " + in_quotes(kind));
      }
    }
  }

  static Part part_for(const LayerPath& path, const Identity& it, Part::Hint hint,
                       const Tile::Body& body = {}) {
    const NameList plain =
        NameList{body.class_name, it.class_name, it.name} + it.properties.flags();
    const NameList further =
        body.properties.flags() + body.properties.tags() + it.properties.tags();
    std::string detail = listed(plain);
    if (detail.empty() && hint == Part::Hint::collides) detail = "with collision shapes";
    if (detail.empty() && hint == Part::Hint::text) detail = "text";
    return {path.label,
            detail,
            hint == Part::Hint::path ? "a path" : listed(further),
            plain + further,
            path.names,
            it.medium,
            path.parallax != Vec2{1, 1} ? Part::Hint::decoration : hint};
  }

  // What is ground is for the layer to say, so a name such as "grass" is no evidence.
  void name_by_image(Part& part, const MapFiles::Path& image) const {
    std::string name = image.filename().string();
    if (!builder_->is_named(name)) name = image.stem().string();
    const std::optional<FoundClue> own = first_clue({&name, 1}, part, View::side);
    const std::optional<FoundClue> other = first_clue(part.names, part, View::side);
    const std::optional<FoundClue> layer = first_clue(part.layer_names, part, View::side);
    const Role role = own ? own->clue->role : Role();
    const bool tells = role && role != ThingKind::solid && role != ThingKind::one_way && !other &&
                       !(layer && layer->clue->means_decoration());
    if (!tells && !builder_->is_named(name)) return;
    part.names.insert(part.names.begin(), name);
    part.refine(name);
  }

  // One piece, or one for each kind among the tile's collision shapes.
  std::vector<Piece> pieces_of(const PlacedTile& placed, const Transform& to_map,
                               const LayerPath& path, Identity it) {
    const Tile& tile = placed.tile;
    if (it.class_name.empty()) it.class_name = tile.class_name;
    it.properties = it.properties.over(tile.properties);
    const Transform transform = placed.flip.then(to_map);
    Piece whole{.name = tile.name,
                .outline = Outline::of(Box::between({}, tile.size)).transformed(transform),
                .tile = placed.number,
                .properties = it.properties.listed()};
    if (std::optional<Sprite> sprite = placed.tileset->sprite_of(tile)) {
      sprite->tint = path.tint;
      whole.sprites = {builder_->add_sprite(sprite->transformed(transform))};
    }
    const auto add_part = [&](Part part) {
      if (tile.has_own_image) name_by_image(part, tile.cel.value().image->path);
      return builder_->part(std::move(part), placed.number, whole.properties);
    };

    std::map<std::size_t, std::vector<Outline>> bodies_by_part;
    if (tile.bodies.empty()) {
      bodies_by_part[add_part(part_for(path, it, Part::Hint::none))];
    }
    for (const Tile::Body& body : tile.bodies) {
      bodies_by_part[add_part(part_for(path, it, Part::Hint::collides, body))].push_back(
          body.outline.transformed(transform));
    }
    std::vector<Piece> pieces;
    for (auto& [part, bodies] : bodies_by_part) {
      whole.part = part;
      whole.bodies = std::move(bodies);
      pieces.push_back(whole);
    }
    return pieces;
  }

  // A tile stands on the bottom left corner of its cell, whatever its size.
  std::uint32_t stamp_for(std::uint32_t gid, const LayerPath& path, const Node& where) {
    const PlacedTile placed = tilesets_.resolve(gid, where);
    const Vec2 cell = builder_->level().tile;
    const Vec2 size = placed.tileset->fits_tiles_to_grid ? cell : placed.flipped_size;
    const Transform to_cell =
        placed.stretched_to(size).then(Transform::shift({0, cell.y - size.y}));
    return builder_->add_stamp(pieces_of(placed, to_cell, path, {}), where);
  }

  // Tiled reads chunks wherever there are some, whether the map is endless or not.
  void read_tile_layer(const Node& layer, const LayerPath& path) {
    // XML has the encoding and the chunks in its <data>, and JSON in the layer.
    const Node& style = layer.key == "layers" ? layer : layer.require("data");
    std::vector<const Node*> blocks = style.all({"chunk", "chunks"});
    const Node* const own_data = layer.find("data");
    const bool has_cells =
        own_data != nullptr && !(own_data->numbers.empty() && trimmed(own_data->text).empty());
    if (blocks.empty() && (builder_->level().size || has_cells)) blocks = {&layer};

    std::unordered_map<std::uint32_t, std::uint32_t> stamps;
    ArtLayer art{.is_tiled = true};
    for (const Node* block : blocks) {
      const int width = block->whole_of("width", cell_counts);
      const std::int64_t count = std::int64_t{width} * block->whole_of("height", cell_counts);
      builder_->allow_cells(count, *block);
      const Node& data = block->key == "chunk" ? *block : block->require("data");
      const Vec2 first = block->pair_of("x", "y", coordinate_range);
      CellGrid grid{Transform::shift(first)
                        .then(Transform::scale(builder_->level().tile))
                        .then(Transform::shift(path.offset)),
                    width, read_cell_data(data, style, static_cast<std::size_t>(count))};
      for (std::uint32_t& gid : grid.cells) {
        std::uint32_t& stamp = stamps[gid];
        if (stamp == 0 && (gid & tile_id_bits) != 0) stamp = stamp_for(gid, path, data);
        gid = stamp;
      }
      if (path.is_visible) art.grids.push_back(sprites_in(grid));
      builder_->add_grid(std::move(grid));
    }
    add_art_layer(std::move(art), path);
  }

  CellGrid sprites_in(CellGrid grid) const {
    const std::vector<std::vector<Piece>>& stamps = builder_->map().stamps;
    for (std::uint32_t& cell : grid.cells) {
      if (cell == 0) continue;
      const std::vector<SpriteId>& sprites = stamps[cell - 1].front().sprites;
      cell = sprites.empty() ? 0 : sprites.front() + 1;
    }
    return grid;
  }

  void find_paths() {
    std::map<std::string, ListedObject*> by_id;
    for (ListedObject& object : objects_) by_id[object.node->text_of("id")] = &object;
    for (ListedObject& object : objects_) {
      const Properties properties = object.object().properties();
      for (const auto& [name, property] : properties.all()) {
        const auto target = property.is_object ? by_id.find(property.value) : by_id.end();
        if (target == by_id.end() || target->second == &object) continue;
        const TiledObject way = target->second->object();
        const bool could_be_one = way.find("polygon") != nullptr || way.find("point") != nullptr;
        if (way.find("polyline") == nullptr &&
            !(could_be_one && Words(name).any_of(" path to target destination "))) {
          continue;
        }
        object.path = target->second;
        target->second->is_a_path = true;
      }
    }
  }

  std::vector<Piece> pieces_of(const ListedObject& entry, Identity it) {
    const TiledObject object = entry.object();
    const Node* const ref = object.find("gid");
    const auto gid = ref != nullptr ? static_cast<std::uint32_t>(ref->number(gid_range)) : 0;
    if ((gid & tile_id_bits) == 0) {
      Part::Hint hint = object.text() ? Part::Hint::text : Part::Hint::none;
      if (entry.is_a_path) hint = Part::Hint::path;
      const std::vector<Property> properties = it.properties.listed();
      return {{.part = builder_->part(part_for(*entry.layer, it, hint), {}, properties),
               .outline = object.outline().transformed(entry.placement()),
               .properties = properties}};
    }

    // A tile object is stretched to its own size, and hangs from its pivot.
    const bool is_own = entry.node->find("gid") != nullptr;
    const PlacedTile placed = (is_own ? tilesets_ : entry.base->tilesets).resolve(gid, *ref);
    const auto side = [&](std::string_view key, double natural) {
      return object.number(key) > 0 ? object.number(key) : natural;
    };
    const Vec2 size{side("width", placed.flipped_size.x), side("height", placed.flipped_size.y)};
    const Vec2 pivot = placed.tileset->object_pivot;
    const Transform hung =
        placed.stretched_to(size).then(Transform::shift({-pivot.x * size.x, -pivot.y * size.y}));
    it.medium = Part::Medium::pictures;
    return pieces_of(placed, hung.then(entry.placement()), *entry.layer, std::move(it));
  }

  void read_object(const ListedObject& entry) {
    const TiledObject object = entry.object();
    const Identity it{object.class_name(), object.name(), object.properties(),
                      Part::Medium::shapes};
    std::vector<Piece> pieces = pieces_of(entry, it);
    if (entry.art_layer && is_on(object.find("visible"), true)) {
      for (const SpriteId sprite : pieces.front().sprites) {
        drawn_objects_.push_back(
            {*entry.art_layer, entry.is_sorted_by_y ? object.number("y") : 0, sprite});
      }
    }
    for (Piece& piece : pieces) {
      piece.name = "object";
      if (entry.node->find("id") != nullptr) piece.name += " " + entry.node->text_of("id");
      if (!it.name.empty()) piece.name += " " + in_quotes(it.name);
      piece.text = object.text().value_or(it.name);
      if (const auto text = it.properties.all().find("text"); text != it.properties.all().end()) {
        piece.text = text->second.value;
      }
      // Each map of a world counts its objects anew.
      const std::string scope = builder_->level().name + "#";
      piece.ids = {scope + entry.node->text_of("id")};
      for (const auto& [name, property] : it.properties.all()) {
        if (property.is_object) piece.links.push_back(scope + property.value);
      }
      if (it.properties.number("speed") >= builder_->level().tile.y) {
        piece.speed = it.properties.number("speed");
      }
      if (entry.path != nullptr) {
        piece.motion =
            motion_along(entry.path->object().outline().transformed(entry.path->placement()),
                         entry.placement()({}), it.properties);
      } else if (const std::optional<Vec2> size = builder_->level().size) {
        move_between_boundaries(piece, it.properties, size->y);
      }
      builder_->add_object(std::move(piece), *entry.node);
    }
  }

  MapBuilder* builder_;
  LinkedFiles* files_;
  TilesetList tilesets_;
  std::vector<ListedObject> objects_;
  std::vector<DrawnObject> drawn_objects_;
  Vec2 parallax_origin_;
};

// A .tmx or .tmj file, as the level that the builder is at.
void read_tiled_level(const Node& root, LinkedFiles& files, MapBuilder& builder) {
  const Node* const orientation = root.find("orientation");
  if (orientation == nullptr) {
    throw InputError({*root.source}, root.find("tilecount") != nullptr
                                         ? "is a tileset; open a map that uses it"
                                         : "is neither a Tiled map nor an LDtk project");
  }
  if (orientation->text != "orthogonal") {
    orientation->fail(fmt::format("{} maps cannot be made of boxes; only orthogonal ones can",
                                  in_quotes(orientation->text)));
  }
  TiledReader(root, files, builder).read(root);
}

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

void read_tiled_map(const Node& root, const MapFiles& files, MapBuilder& builder) {
  LinkedFiles linked(files, builder);
  read_tiled_level(root, linked, builder);
}

void read_tiled_world(const Node& root, const std::string& level, const MapFiles& files,
                      MapBuilder& builder) {
  constexpr std::size_t most_patterns = 100;
  std::vector<ListedMap> maps;
  for (const Node* map : root.all({"maps"})) {
    const Node& file = map->require("fileName");
    maps.push_back({ref_to(file.text, file), map->pair_of("x", "y", coordinate_range)});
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

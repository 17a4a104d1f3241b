#include "files/maps/tiled/tileset.h"

#include <fmt/format.h>

#include "files/maps/evidence.h"
#include "files/text/input_error.h"
#include "files/text/numbers.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

bool is_about_colliding(std::string_view name) {
  return lowered(name).starts_with("colli") || same_word(name, "solid") ||
         same_word(name, "blocked");
}

// XML has one element with a text of points, and JSON a list of them.
std::vector<Vec2> points_of(const Node& object, std::string_view key) {
  std::vector<Vec2> points;
  for (const Node* item : object.all({key})) {
    const Node* const listed = item->find("points");
    if (listed == nullptr) {
      points.push_back({item->require("x").number(coordinate_range),
                        item->require("y").number(coordinate_range)});
      continue;
    }
    for (std::string_view rest = trimmed(listed->text);
         !rest.empty() && points.size() <= max_polygon_corners;) {
      const std::string_view point = rest.substr(0, rest.find(' '));
      const std::size_t comma = point.find(',');
      if (comma == std::string_view::npos) {
        listed->fail("must be pairs such as 0,0 32,0, not " + in_quotes(point));
      }
      points.push_back({parse_number(point.substr(0, comma), coordinate_range, listed->place()),
                        parse_number(point.substr(comma + 1), coordinate_range, listed->place())});
      rest = trimmed(rest.substr(point.size()));
    }
  }
  if (points.size() > max_polygon_corners) {
    object.fail(fmt::format("over the limit of {} corners", max_polygon_corners));
  }
  return points;
}

bool is_set(const Node* flag) {
  return flag != nullptr && flag->text != "false";
}

// Tiled 1.9 writes `class`, and the versions before and after it `type`.
std::string class_of(const Node& node) {
  const std::string name = node.text_of("class");
  return name.empty() ? node.text_of("type") : name;
}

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
    size = image->pair_of("width", "height", picture_sides, size);
  }
  size = tile.pair_of("imagewidth", "imageheight", picture_sides, size);
  return tile.pair_of("width", "height", picture_sides, size);
}

Tile& described_tile(Tileset& tileset, const Node& id) {
  const auto number = static_cast<std::uint32_t>(id.number({0, tile_id_bits}));
  return tileset.described.try_emplace(number, tileset.tile(number)).first->second;
}

// Before Tiled 1.2, JSON had tables with the ids as their keys.
Node id_in_key(const Node& entry) {
  return {.key = "id", .text = entry.key, .source = entry.source, .line = entry.line};
}

// Before Tiled 0.15 they were not stated.
std::uint32_t columns_of(const Node& node, const Tileset& tileset) {
  const Node* const image = node.find("image");
  const double width =
      node.number_of("imagewidth", picture_sides,
                     image != nullptr ? image->number_of("width", picture_sides, 0) : 0);
  const double fitting = (width - tileset.margin + tileset.spacing) /
                         std::max(tileset.tile_size.x + tileset.spacing, 1.0);
  return static_cast<std::uint32_t>(node.number_of("columns", gid_range, std::max(fitting, 0.0)));
}

void describe(Tile& tile, const Node& node, MapBuilder& builder) {
  tile.class_name = class_of(node);
  tile.properties = Properties(node);
  tile.size = size_of_tile(node, tile.size);
  if (const auto own = image_of(node, builder)) {
    tile.cel = {own, Box::between({}, tile.size).moved(node.pair_of("x", "y", coordinate_range))};
    tile.has_own_image = true;
  }
  // XML has the frames in one element, and JSON a list of them.
  for (const Node* entry : node.all({"animation"})) {
    for (const Node* frame :
         entry->find("tileid") != nullptr ? std::vector{entry} : entry->all({"frame"})) {
      if (tile.animation.size() == Sprite::most_frames) break;
      tile.animation.emplace_back(
          static_cast<std::uint32_t>(frame->number_of("tileid", gid_range, 0)),
          frame->number_of("duration", gid_range, 100) / 1000);
    }
  }
  if (const Node* group = node.find("objectgroup")) {
    for (const Node* shape : group->all({"object", "objects"})) {
      const TiledObject object(*shape);
      tile.bodies.push_back({object.class_name(), object.properties(),
                             object.outline().transformed(object.placement())});
    }
  }
}

Tileset read_tileset(const Node& node, MapBuilder& builder) {
  Tileset tileset{.name = node.text_of("name"),
                  .tile_size = {node.require("tilewidth").number(picture_sides),
                                node.require("tileheight").number(picture_sides)},
                  .object_pivot = object_pivot_of(node),
                  .fits_tiles_to_grid = node.text_of("tilerendersize") == "grid",
                  .keeps_aspect = node.text_of("fillmode") == "preserve-aspect-fit",
                  .image = image_of(node, builder),
                  .margin = node.number_of("margin", coordinate_range, 0),
                  .spacing = node.number_of("spacing", coordinate_range, 0)};
  tileset.columns = columns_of(node, tileset);
  if (const Node* offset = node.find("tileoffset")) {
    tileset.offset = offset->pair_of("x", "y", coordinate_range);
  }
  for (const Node* tile : node.all({"tile", "tiles"})) {
    if (const Node* id = tile->find("id")) {
      describe(described_tile(tileset, *id), *tile, builder);
      continue;
    }
    for (const Node& entry : tile->children) {
      describe(described_tile(tileset, id_in_key(entry)), entry, builder);
    }
  }
  for (const Node* table : node.all({"tileproperties"})) {
    for (const Node& entry : table->children) {
      described_tile(tileset, id_in_key(entry)).properties = Properties::in_table(entry);
    }
  }
  return tileset;
}

}  // namespace

Properties::Properties(const Node& owner) {
  read(owner, false);
}

Properties Properties::in_table(const Node& table) {
  Properties properties;
  for (const Node& member : table.children) properties.add(member.key, member, {});
  return properties;
}

Properties Properties::over(const Properties& base) const {
  Properties both = *this;
  both.all_.insert(base.all_.begin(), base.all_.end());
  return both;
}

std::optional<double> Properties::number(std::string_view name) const {
  for (const auto& [key, property] : all_) {
    if (!same_word(key, name)) continue;
    try {
      return parse_number(property.value, coordinate_range, {});
    } catch (const InputError&) {
      break;  // It means something else to this game.
    }
  }
  return std::nullopt;
}

std::vector<jumplab::Property> Properties::listed() const {
  std::vector<jumplab::Property> list;
  for (const auto& [name, property] : all_) {
    if (!property.is_object) list.push_back({name, property.value});
  }
  return list;
}

std::vector<std::string> Properties::flags() const {
  std::vector<std::string> flags;
  for (const auto& [name, property] : all_) {
    if (property.is_member) continue;
    if (property.value == "true") flags.push_back(name);
    if (property.value == "false" && is_about_colliding(name)) flags.push_back("not " + name);
  }
  return flags;
}

std::vector<std::string> Properties::tags() const {
  std::vector<std::string> tags;
  for (const auto& [name, property] : all_) {
    const std::string value = lowered(property.value);
    const bool is_off = value == "false" || value == "0" || value == "none" || value == "no";
    if (property.is_object || is_off || (property.value == "true" && !property.is_member)) continue;
    if (value == "true" || value == "1" || is_about_colliding(name)) tags.push_back(name);
    if (value != "true" && value != "1" && (property.is_enum || is_key_for_a_kind(name))) {
      tags.push_back(property.value);
    }
  }
  return tags;
}

// XML has a <property> for each, and JSON a list of them.
// NOLINTNEXTLINE(misc-no-recursion): the parsers bound the depth.
void Properties::read(const Node& owner, bool are_members) {
  for (const Node* entry : owner.all({"properties"})) {
    std::vector<const Node*> listed = entry->all({"property"});
    if (entry->find("name") != nullptr && entry->find("value") != nullptr) listed = {entry};
    if (listed.empty()) *this = in_table(*entry).over(*this);
    for (const Node* property : listed) {
      const Node* const value = property->find("value");
      if (property->find("properties") != nullptr) {
        read(*property, true);
      } else {
        const Node own_text{.text = property->text};  // As XML has one of several lines.
        add(property->text_of("name"), value != nullptr ? *value : own_text,
            {.is_object = property->text_of("type") == "object",
             .is_enum = property->find("propertytype") != nullptr,
             .is_member = are_members});
      }
    }
  }
}

// NOLINTNEXTLINE(misc-no-recursion): likewise.
void Properties::add(const std::string& name, const Node& value, Property property) {
  for (const Node& member : value.children) add(member.key, member, {.is_member = true});
  property.value = value.text;
  if (value.children.empty()) all_[name] = std::move(property);
}

const Node* TiledObject::find(std::string_view key) const {
  const Node* const own = own_->find(key);
  return own != nullptr || template_ == nullptr ? own : template_->find(key);
}

double TiledObject::number(std::string_view key) const {
  const Node* const value = find(key);
  return value == nullptr ? 0 : value->number(coordinate_range);
}

std::string TiledObject::class_name() const {
  const std::string own = class_of(*own_);
  return own.empty() && template_ != nullptr ? class_of(*template_) : own;
}

std::string TiledObject::name() const {
  const std::string own = own_->text_of("name");
  return own.empty() && template_ != nullptr ? template_->text_of("name") : own;
}

Properties TiledObject::properties() const {
  return template_ != nullptr ? Properties(*own_).over(Properties(*template_)) : Properties(*own_);
}

std::optional<std::string> TiledObject::text() const {
  const Node* const text = find("text");
  if (text == nullptr) return std::nullopt;
  return text->find("text") != nullptr ? text->text_of("text") : text->text;
}

Outline TiledObject::outline() const {
  for (const Node* object : {own_, template_}) {
    if (object == nullptr) continue;
    std::vector<Vec2> corners = points_of(*object, "polygon");
    if (corners.size() >= 3) return {Outline::Form::polygon, std::move(corners)};
    if (corners.empty()) corners = points_of(*object, "polyline");
    if (!corners.empty()) return {Outline::Form::line, std::move(corners)};
  }
  if (is_set(find("point"))) return Outline::of({});
  const bool rounded = is_set(find("ellipse")) || is_set(find("capsule"));
  return Outline::of(Box::between({}, {number("width"), number("height")}),
                     rounded ? Outline::Form::ellipse : Outline::Form::polygon);
}

Transform TiledObject::placement() const {
  return Transform::clockwise(number("rotation"))
      .then(Transform::shift({number("x"), number("y")}));
}

Tile Tileset::tile(std::uint32_t id) const {
  const auto found = described.find(id);
  if (found != described.end()) return found->second;
  Tile plain{.name = fmt::format("tile {} of {}", id, in_quotes(name)), .size = tile_size};
  if (columns == 0 || !image) return plain;
  const std::uint32_t row = id / columns;
  const Vec2 corner{margin + (id % columns) * (tile_size.x + spacing),
                    margin + row * (tile_size.y + spacing)};
  plain.cel = {image, Box::between(corner, corner + tile_size)};
  return plain;
}

std::optional<Sprite> Tileset::sprite_of(const Tile& shown) const {
  Sprite sprite;
  for (const auto& [id, seconds] : shown.animation) {
    if (const std::optional<Cel> cel = tile(id).cel) {
      sprite.frames.push_back({.cel = *cel, .size = shown.size, .seconds = seconds});
    }
  }
  if (sprite.frames.empty() && shown.cel) sprite.frames = {{*shown.cel}};
  return sprite.frames.empty() ? std::nullopt : std::optional(std::move(sprite));
}

// XML has it as an element, and JSON as a path.
std::shared_ptr<const ImageFile> image_of(const Node& owner, MapBuilder& builder) {
  const Node* const image = owner.find("image");
  if (image == nullptr) return nullptr;
  const Node& path = image->find("source") != nullptr ? *image->find("source") : *image;
  if (trimmed(path.text).empty()) return nullptr;
  return builder.image(MapFiles::path_in(path),
                       Pixel::of(image->text_of("trans") + owner.text_of("transparentcolor")));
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
  placed.number = {id, owner->second->name, id - owner->first};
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

TilesetList LinkedFiles::tilesets_of(const Node& owner) {
  TilesetList list;
  for (const Node* entry : owner.all({"tileset", "tilesets"})) {
    const Node* const source = entry->find("source");
    list.add(static_cast<std::uint32_t>(entry->whole_of("firstgid", {1, tile_id_bits})),
             source != nullptr ? external_tileset(*source)
                               : std::make_shared<const Tileset>(read_tileset(*entry, *builder_)));
  }
  return list;
}

const ObjectTemplate& LinkedFiles::object_template(const Node& ref) {
  const MapFiles::Path key = MapFiles::path_in(ref);
  if (const auto known = templates_.find(key); known != templates_.end()) return known->second;
  ObjectTemplate read{files_->tree(ref, "template")};
  if (read.tree.root().find("object") == nullptr) {
    ref.fail(in_quotes(ref.text) + " is not a template");
  }
  if (const Node* inner = read.object().find("template")) {
    inner->fail("a template cannot use a template, neither itself nor another");
  }
  read.tilesets = tilesets_of(read.tree.root());
  return templates_.emplace(key, std::move(read)).first->second;
}

std::shared_ptr<const Tileset> LinkedFiles::external_tileset(const Node& ref) {
  std::shared_ptr<const Tileset>& known = tilesets_[MapFiles::path_in(ref)];
  if (known) return known;
  const std::optional<Tree> tree = files_->tree_if_there(ref);
  if (!tree) {
    builder_->note_missing(
        fmt::format("the tileset {} is missing, so its tiles are whole cells with no properties",
                    in_quotes(ref.text)));
    return known = std::make_shared<const Tileset>(Tileset{ref.text, builder_->level().tile});
  }
  if (const Node* inner = tree->root().find("source")) {
    inner->fail("a tileset file cannot name another");
  }
  known = std::make_shared<const Tileset>(read_tileset(tree->root(), *builder_));
  return known;
}

}  // namespace jumplab

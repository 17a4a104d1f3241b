#include "files/storage/art_file.h"

#include <fmt/format.h>

#include <algorithm>

#include "files/maps/node.h"
#include "files/text/json.h"
#include "files/text/numbers.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

constexpr int art_format = 1;
constexpr Range packed_numbers{-1e9, 1e9};

JsonOutput list_of_numbers(std::initializer_list<double> numbers) {
  JsonOutput list = JsonOutput::array();
  for (const double number : numbers) {
    list.push_back(json_number(std::clamp(number, packed_numbers.min, packed_numbers.max)));
  }
  return list;
}

JsonOutput json_of(Vec2 point) {
  return list_of_numbers({point.x, point.y});
}

JsonOutput json_of(const Transform& it) {
  return list_of_numbers(
      {it.x_axis.x, it.x_axis.y, it.y_axis.x, it.y_axis.y, it.origin.x, it.origin.y});
}

JsonOutput json_of(Pixel colour) {
  return fmt::format("#{:02x}{:06x}", colour.alpha, colour.rgb());
}

class Packer {
 public:
  JsonOutput sprite(const LoadedSprite& sprite) {
    JsonOutput json{{"tint", json_of(sprite.tint)}};
    for (const LoadedSprite::Frame& frame : sprite.frames) {
      const auto [entry, is_new] = index_of_.try_emplace(frame.image, images_.size());
      if (is_new) images_.push_back(base64_of(png_of(frame.image->whole())));
      json["frames"].push_back({{"image", entry->second},
                                {"quad", json_of(frame.quad)},
                                {"seconds", std::min(frame.seconds, packed_numbers.max)}});
    }
    return json;
  }

  JsonOutput room(const Art::Room& room, ImageStore& images);

  bool is_empty() const { return images_.empty(); }
  bool lacks_tiles() const { return lacks_tiles_; }
  std::string text(JsonOutput root) const {
    root["format"] = art_format;
    root["images"] = images_;
    return root.dump() + '\n';
  }

 private:
  std::vector<std::string> images_;
  std::map<std::shared_ptr<const Mipmap>, std::size_t> index_of_;
  bool lacks_tiles_ = false;
};

// `cell_of` has one more than each sprite's new id, or 0 for one that is left out.
JsonOutput json_of(const ArtLayer& layer, const std::vector<std::uint32_t>& cell_of) {
  JsonOutput json{{"tiled", layer.is_tiled},
                  {"backdrop", layer.is_backdrop},
                  {"placement", json_of(layer.placement)},
                  {"parallax", json_of(layer.parallax.factor)},
                  {"anchor", json_of(layer.parallax.anchor)},
                  {"period", json_of(layer.parallax.period)}};
  for (CellGrid grid : layer.grids) {
    for (std::uint32_t& cell : grid.cells) cell = cell == 0 ? 0 : cell_of[cell - 1];
    if (grid.cells.empty()) continue;
    json["grids"].push_back({{"corner", json_of(grid.placement.origin)},
                             {"cell", json_of(grid.cell_size())},
                             {"width", grid.width},
                             {"cells", grid.cells}});
  }
  for (const auto& [sprite, at] : layer.items) {
    if (cell_of[sprite] == 0) continue;
    for (const JsonOutput& part : list_of_numbers({cell_of[sprite] - 1.0, at.x, at.y})) {
      json["items"].push_back(part);
    }
  }
  return json;
}

JsonOutput Packer::room(const Art::Room& room, ImageStore& images) {
  const Drawing& drawing = *room.drawing;
  JsonOutput json{{"shift", json_of(room.shift)},
                  {"corner", json_of(room.bounds.top_left())},
                  {"size", json_of(room.bounds.size())},
                  {"spawn_is_hero", room.spawn_is_hero}};
  if (drawing.background) json["background"] = json_of(*drawing.background);
  if (drawing.viewport) json["viewport"] = json_of(*drawing.viewport);
  std::vector<std::uint32_t> cell_of(drawing.sprites.size());
  for (const ArtLayer& layer : drawing.layers) {
    for (const SpriteId id : layer.sprites_in_use()) {
      const LoadedSprite loaded = images.load(drawing.sprites[id]);
      lacks_tiles_ =
          lacks_tiles_ || (loaded.frames.empty() && layer.is_tiled && !layer.is_backdrop);
      if (loaded.frames.empty()) continue;
      json["sprites"].push_back(sprite(loaded));
      cell_of[id] = static_cast<std::uint32_t>(json["sprites"].size());
    }
    json["layers"].push_back(json_of(layer, cell_of));
  }
  for (const Attachment& one : room.attachments) {
    if (cell_of[one.sprite] == 0) continue;
    JsonOutput packed{
        {"sprite", cell_of[one.sprite] - 1}, {"at", json_of(one.at)}, {"rest", json_of(one.rest)}};
    if (one.thing) {
      packed.update({{"kind", info_of(one.thing->kind).key}, {"index", one.thing->index}});
    }
    json["attachments"].push_back(std::move(packed));
  }
  return json;
}

Range indexes_under(std::size_t count) {
  return {0, static_cast<double>(count) - 1};
}

Vec2 pair_in(const Node& owner, std::string_view key, Range allowed = packed_numbers) {
  return owner.require(key).pair(allowed);
}

Transform transform_in(const Node& list) {
  if (list.numbers.size() != 6) list.fail("must be a list of six numbers");
  const auto part = [&](std::size_t index) {
    return checked_number(list.numbers[index], packed_numbers, list.place());
  };
  return {{part(0), part(1)}, {part(2), part(3)}, {part(4), part(5)}};
}

class Unpacker {
 public:
  Unpacker(std::string text, const std::string& source) : tree_(std::move(text), source) {
    root().whole_of("format", {art_format, art_format});
    for (const Node* image : root().all({"images"})) {
      const std::vector<unsigned char> bytes = from_base64(*image);
      images_.push_back(std::make_shared<const ImageFile>(
          ImageFile{.path = fmt::format("image {} of the shared file", images_.size() + 1),
                    .bytes = std::make_shared<const std::string>(bytes.begin(), bytes.end())}));
    }
  }

  const Node& root() const { return tree_.root(); }

  Sprite sprite(const Node& node) const {
    Sprite sprite{{}, Pixel::of(node.text_of("tint")).value_or(untinted)};
    node.require("frames");
    for (const Node* frame : node.all({"frames"})) {
      const auto image =
          static_cast<std::size_t>(frame->whole_of("image", indexes_under(images_.size())));
      sprite.frames.push_back({.cel = {images_[image]},
                               .placement = transform_in(frame->require("quad")),
                               .size = Vec2{1, 1},
                               .seconds = frame->number_of("seconds", {0, packed_numbers.max}, 0)});
    }
    return sprite;
  }

 private:
  Tree tree_;
  std::vector<std::shared_ptr<const ImageFile>> images_;
};

ArtLayer layer_in(const Node& node, std::size_t sprites) {
  ArtLayer layer{node.text_of("tiled") == "true",
                 node.text_of("backdrop") == "true",
                 transform_in(node.require("placement")),
                 {pair_in(node, "parallax"), pair_in(node, "anchor"), pair_in(node, "period")}};
  for (const Node* stated : node.all({"grids"})) {
    CellGrid& grid =
        layer.grids.emplace_back(CellGrid{Transform::scale(pair_in(*stated, "cell", extent_range))
                                              .then(Transform::shift(pair_in(*stated, "corner"))),
                                          stated->whole_of("width", {1, coordinate_range.max})});
    const Node& cells = stated->require("cells");
    const Place place = cells.place();
    for (const double cell : cells.numbers) {
      grid.cells.push_back(
          static_cast<std::uint32_t>(checked_whole(cell, indexes_under(sprites + 1), place)));
    }
  }
  if (const Node* const items = node.find("items")) {
    const Place place = items->place();
    const std::vector<double>& parts = items->numbers;
    for (std::size_t at = 0; at + 2 < parts.size(); at += 3) {
      layer.items.push_back(
          {static_cast<SpriteId>(checked_whole(parts[at], indexes_under(sprites), place)),
           {checked_number(parts[at + 1], packed_numbers, place),
            checked_number(parts[at + 2], packed_numbers, place)}});
    }
  }
  return layer;
}

// The level's text may have been changed by hand, so a thing that is not there is no error.
Attachment attachment_in(const Node& node, std::size_t sprites, const Level& level) {
  Attachment attachment{static_cast<SpriteId>(node.whole_of("sprite", indexes_under(sprites))),
                        pair_in(node, "at"),
                        {},
                        pair_in(node, "rest")};
  const auto index = static_cast<std::size_t>(node.number_of("index", indexes_under(max_boxes), 0));
  for (const ThingKind kind : values_of<ThingKind>) {
    if (info_of(kind).key == node.text_of("kind") && index < count_of(kind, level)) {
      attachment.thing = {kind, index};
    }
  }
  return attachment;
}

}  // namespace

std::string pack_art(const Art& art, ImageStore& images) {
  Packer packer;
  JsonOutput root;
  for (const Art::Room& room : art.rooms) root["rooms"].push_back(packer.room(room, images));
  root["needs_boxes"] = art.is_outdated || packer.lacks_tiles();
  return packer.is_empty() ? "" : packer.text(std::move(root));
}

Art read_packed_art(std::string text, const std::string& source, const Level& level) {
  const Unpacker file(std::move(text), source);
  Art art{.is_outdated = file.root().text_of("needs_boxes") == "true"};
  file.root().require("rooms");
  for (const Node* node : file.root().all({"rooms"})) {
    const auto drawing = std::make_shared<Drawing>();
    drawing->background = Pixel::of(node->text_of("background"));
    if (node->find("viewport") != nullptr) {
      drawing->viewport = pair_in(*node, "viewport", {16, 100'000});
    }
    for (const Node* sprite : node->all({"sprites"})) {
      drawing->sprites.push_back(file.sprite(*sprite));
    }
    const std::size_t count = drawing->sprites.size();
    for (const Node* layer : node->all({"layers"})) {
      drawing->layers.push_back(layer_in(*layer, count));
    }
    Art::Room& room = art.rooms.emplace_back(
        Art::Room{drawing, pair_in(*node, "shift"),
                  Box::between({}, pair_in(*node, "size")).moved(pair_in(*node, "corner"))});
    room.spawn_is_hero = node->text_of("spawn_is_hero") == "true";
    for (const Node* one : node->all({"attachments"})) {
      room.attachments.push_back(attachment_in(*one, count, level));
    }
  }
  return art;
}

std::string pack_hero(const Hero& hero) {
  Packer packer;
  JsonOutput root;
  for (const auto& [pose, sprite] : hero.sprites) {
    root["poses"][std::string(info_of(pose).key)] = packer.sprite(sprite);
  }
  return packer.text(std::move(root));
}

HeroSheet read_packed_hero(std::string text, const std::string& source) {
  const Unpacker file(std::move(text), source);
  HeroSheet sheet{.stands_on_origin = true};
  for (const Node& pose : file.root().require("poses").children) {
    sheet.animations.push_back({pose.key, file.sprite(pose)});
  }
  return sheet;
}

}  // namespace jumplab

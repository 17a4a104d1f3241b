#include "files/maps/godot/sprites.h"

#include <fmt/format.h>

#include <algorithm>

#include "files/text/numbers.h"

namespace jumplab {
namespace {

constexpr Range frame_counts{1, 100'000};

Box rect_in(const Node& rect) {
  if (rect.numbers.size() != 4) rect.fail("must be a Rect2 of four numbers");
  const auto part = [&](std::size_t index) {
    return checked_number(rect.numbers[index], coordinate_range, rect.place());
  };
  return Box::between({}, {part(2), part(3)}).moved({part(0), part(1)});
}

// `region` is in the pixels of the cel.
Cel narrowed(Cel cel, const Box& region) {
  cel.source = region.moved(cel.source.value_or(Box{}).top_left());
  return cel;
}

// A flip turns a frame over within its own rectangle.
void place_as_sprite(Frame& frame, const SceneNode& node) {
  frame.pivot = node.is_on("centered", true) ? Vec2{0.5, 0.5} : Vec2{};
  Vec2 flip{1, 1};
  for (const auto& [axis, property] : {std::pair{Axis::x, "flip_h"}, {Axis::y, "flip_v"}}) {
    if (!node.is_on(property, false)) continue;
    flip[axis] = -1;
    frame.pivot[axis] = 1 - frame.pivot[axis];
  }
  frame.placement = Transform::scale(flip).then(Transform::shift(node.vector("offset", {})));
}

bool repeats_its_texture(const SceneNode& node) {
  constexpr double inherits = 0;
  constexpr double disabled = 1;
  const SceneNode* at = &node;
  while (at != nullptr && at->number("texture_repeat", inherits) == inherits) at = at->parent;
  return at != nullptr && at->number("texture_repeat", inherits) != disabled;
}

}  // namespace

Pixel colour_in(const Node* colour) {
  if (colour == nullptr || colour->numbers.size() != 4) return untinted;
  const auto part = [&](std::size_t index) { return Pixel::of(0, colour->numbers[index]).alpha; };
  return {part(0), part(1), part(2), part(3)};
}

Pixel tint_of(const SceneNode& node) {
  Pixel tint = colour_in(node.find("self_modulate"));
  for (const SceneNode* at = &node; at != nullptr && at->is_2d(); at = at->parent) {
    tint = tint * colour_in(at->find("modulate"));
  }
  return tint;
}

std::vector<NamedSprite> GodotSprites::of_node(const SceneNode& node, const Animations& animations,
                                               bool all, Vec2 screen) {
  std::vector<NamedSprite> found;
  if (node.type == "Sprite2D") found = of_sheet(node, animations, all);
  if (node.type == "AnimatedSprite2D") found = of_animated(node, all);
  if (node.type == "ColorRect" || node.type == "TextureRect") found = of_control(node, screen);
  for (NamedSprite& one : found) one.sprite.tint = one.sprite.tint * tint_of(node);
  return found;
}

std::vector<NamedSprite> GodotSprites::of_frames(const Node& body, const std::string& only) {
  std::vector<NamedSprite> found;
  const Node* const listed = body.find("animations");
  if (listed == nullptr) return found;
  for (const Node& animation : listed->children) {
    const Node* const frames = animation.find("frames");
    if (frames == nullptr || (!only.empty() && animation.text_of("name") != only)) continue;
    const double speed = std::max(animation.number_of("speed", coordinate_range, 5), 0.01);
    Sprite sprite;
    for (const Node& frame : frames->children) {
      const std::optional<Cel> cel = cel_of(frame.find("texture"));
      if (!cel || sprite.frames.size() == Sprite::most_frames) continue;
      sprite.frames.push_back({.cel = *cel,
                               .pivot = {0.5, 0.5},
                               .seconds = frame.number_of("duration", {0, 1e6}, 1) / speed});
    }
    if (!sprite.frames.empty()) found.push_back({animation.text_of("name"), std::move(sprite)});
  }
  return found;
}

// An atlas names its properties as in "2:0/size_in_atlas" and "2:0/1/flip_h".
std::optional<GodotSprites::Tile> GodotSprites::of_tile(GodotTileId id, const GodotTileSet& set) {
  const Node* const atlas = set.source(id.source);
  const std::optional<Cel> sheet = cel_of(atlas != nullptr ? atlas->find("texture") : nullptr);
  if (!sheet) return std::nullopt;
  const auto [entry, is_new] = atlases_.try_emplace(atlas);
  Properties& properties = entry->second;
  if (is_new) {
    for (const Node& property : atlas->children) properties[property.key] = &property;
  }
  const auto find = [&](const std::string& key) {
    const auto found = properties.find(key);
    return found == properties.end() ? nullptr : found->second;
  };
  const auto vector = [&](const std::string& key, Vec2 usual) {
    return find(key) != nullptr ? find(key)->pair(coordinate_range) : usual;
  };
  const auto number = [&](const std::string& key, double usual) {
    return find(key) != nullptr ? find(key)->number(coordinate_range) : usual;
  };
  const std::string tile = fmt::format("{}:{}/", id.x, id.y);
  const std::string own = fmt::format("{}{}/", tile, id.unflipped().alternative);
  const auto way = [&](const char* flag) {
    return find(own + flag) != nullptr && find(own + flag)->text == "true" ? -1.0 : 1.0;
  };

  const Vec2 gap = vector("separation", {});
  const Transform to_pixels = Transform::scale(vector("texture_region_size", {16, 16}) + gap);
  const Vec2 cells = vector(tile + "size_in_atlas", {1, 1});
  const Vec2 stride = cells + vector(tile + "animation_separation", {});
  const auto columns = static_cast<int>(number(tile + "animation_columns", 0));
  const double speed = std::max(number(tile + "animation_speed", 1), 0.01);
  const Transform placement =
      (way("transpose") < 0 ? Transform{{0, 1}, {1, 0}} : Transform{})
          .then(Transform::scale({way("flip_h"), way("flip_v")}))
          .then(Transform::shift(Vec2{} - vector(own + "texture_origin", {})))
          .then(id.flips())
          .then(Transform::shift(set.tile_size() / 2));

  Tile made{{{}, colour_in(find(own + "modulate"))}, static_cast<int>(number(own + "z_index", 0))};
  for (int index = 0; std::cmp_less(index, Sprite::most_frames); ++index) {
    const std::string duration = fmt::format("{}animation_frame_{}/duration", tile, index);
    if (index > 0 && find(duration) == nullptr) break;
    const int row = columns > 0 ? index / columns : 0;
    const Vec2 place{id.x + (index - row * columns) * stride.x, id.y + row * stride.y};
    const Box region = Box::between({}, to_pixels(cells) - gap);
    made.sprite.frames.push_back(
        {.cel = narrowed(*sheet, region.moved(vector("margins", {}) + to_pixels(place))),
         .placement = placement,
         .pivot = {0.5, 0.5},
         .seconds = number(duration, 1) / speed});
  }
  return made;
}

std::optional<TileNumber> GodotSprites::number_of(GodotTileId id, const GodotTileSet& set) const {
  const Node* const atlas = set.source(id.source);
  const Node* const texture = atlas != nullptr ? atlas->find("texture") : nullptr;
  if (texture == nullptr || texture->text != "ExtResource") return std::nullopt;
  const auto number = static_cast<std::uint32_t>(1000 * id.y + id.x);
  return TileNumber{
      number,
      fmt::format("{}-{}", Resources::Path(resources_->path_text(*texture)).stem().string(),
                  id.source),
      number};
}

// Textures that the engine makes, such as gradients, are left out.
std::optional<Cel> GodotSprites::cel_of(const Node* texture) {
  std::optional<Box> region;
  for (int depth = 0; depth < 4 && texture != nullptr && texture->text != "null"; ++depth) {
    if (texture->text == "ExtResource" && !resources_->path_text(*texture).ends_with(".tres")) {
      return Cel{builder_->image(resources_->path_of(*texture)), region};
    }
    const Node& body = *resources_->resource(*texture, "texture").body;
    if (const Node* const own = body.find("region"); own != nullptr && rect_in(*own).width() > 0) {
      region = region ? region->moved(rect_in(*own).top_left()) : rect_in(*own);
    }
    texture = body.find(body.find("atlas") != nullptr ? "atlas" : "diffuse_texture");
  }
  return std::nullopt;
}

std::optional<Frame> GodotSprites::frame_of_sprite(const SceneNode& node,
                                                   const Animations::Clip& clip, double index) {
  const auto first_value = [&](const std::string& property) {
    const auto track = clip.keys.find(property);
    return track == clip.keys.end() ? nullptr : track->second->find("values");
  };
  const auto count = [&](const std::string& property) {
    const Node* const values = first_value(property);
    const bool is_keyed = values != nullptr && !values->numbers.empty();
    return std::floor(std::clamp(is_keyed ? values->numbers.front() : node.number(property, 1),
                                 frame_counts.min, frame_counts.max));
  };
  const Node* const textures = first_value("texture");
  std::optional<Cel> cel =
      cel_of(textures != nullptr && !textures->children.empty() ? &textures->children.front()
                                                                : node.find("texture"));
  if (!cel) return std::nullopt;
  if (const Node* const region = node.find("region_rect");
      region != nullptr && node.is_on("region_enabled", false)) {
    cel = narrowed(*cel, rect_in(*region));
    cel->wraps = repeats_its_texture(node);
  }
  const Vec2 counts{count("hframes"), count("vframes")};
  const double within = std::floor(std::clamp(index, 0.0, counts.x * counts.y - 1));
  cel->share = Transform::scale({1 / counts.x, 1 / counts.y})
                   .bounds_of(Box{0, 0, 1, 1}.moved(
                       {std::fmod(within, counts.x), std::floor(within / counts.x)}));
  Frame frame{*cel};
  place_as_sprite(frame, node);
  return frame;
}

std::vector<NamedSprite> GodotSprites::of_sheet(const SceneNode& node, const Animations& animations,
                                                bool all) {
  std::vector<NamedSprite> found;
  for (const Animations::Clip& clip : animations.clips_of(node)) {
    const auto track = clip.keys.find("frame");
    if (track == clip.keys.end() || !(all || clip.autoplays)) continue;
    const std::vector<double>& times = track->second->require("times").numbers;
    const std::vector<double>& values = track->second->require("values").numbers;
    Sprite sprite;
    const std::size_t count = std::min({times.size(), values.size(), Sprite::most_frames});
    for (std::size_t key = 0; key < count; ++key) {
      std::optional<Frame> frame = frame_of_sprite(node, clip, values[key]);
      if (!frame) break;
      const double lasts = (key + 1 < count ? times[key + 1] : clip.length) - times[key];
      frame->seconds = lasts > 0.001 && lasts < 1e6 ? lasts : frame->seconds;
      sprite.frames.push_back(std::move(*frame));
    }
    if (sprite.frames.empty()) continue;
    found.insert(clip.autoplays ? found.begin() : found.end(), {clip.name, std::move(sprite)});
  }
  if (!found.empty()) return found;
  if (std::optional<Frame> still = frame_of_sprite(node, {}, node.number("frame", 0))) {
    found.push_back({"default", {{std::move(*still)}}});
  }
  return found;
}

std::vector<NamedSprite> GodotSprites::of_animated(const SceneNode& node, bool all) {
  const Node* const ref = node.find("sprite_frames");
  if (ref == nullptr) return {};
  const Node* const autoplay = node.find("autoplay");
  const Node* const chosen =
      autoplay != nullptr && !autoplay->text.empty() ? autoplay : node.find("animation");
  const std::string shown = chosen != nullptr ? chosen->text : "default";
  std::vector<NamedSprite> found =
      of_frames(*resources_->resource(*ref, "SpriteFrames").body, all ? "" : shown);
  std::ranges::stable_sort(found, {}, [&](const NamedSprite& one) { return one.name != shown; });
  const double speed = std::max(std::abs(node.number("speed_scale", 1)), 0.01);
  for (NamedSprite& one : found) {
    for (Frame& frame : one.sprite.frames) {
      place_as_sprite(frame, node);
      frame.seconds /= speed;
    }
  }
  return found;
}

std::vector<NamedSprite> GodotSprites::of_control(const SceneNode& node, Vec2 screen) {
  const bool is_plain = node.type == "ColorRect";
  const std::optional<Cel> cel = is_plain ? Cel{} : cel_of(node.find("texture"));
  if (!cel) return {};
  const auto corner = [&](const char* x, const char* y) {
    return Vec2{screen.x * node.number(fmt::format("anchor_{}", x), 0),
                screen.y * node.number(fmt::format("anchor_{}", y), 0)};
  };
  const Vec2 size = corner("right", "bottom") - corner("left", "top") +
                    Vec2{node.number("offset_right", 0) - node.number("offset_left", 0),
                         node.number("offset_bottom", 0) - node.number("offset_top", 0)};
  Frame frame{*cel, Transform::shift(corner("left", "top"))};
  constexpr double scales = 0;
  constexpr double tiles = 1;
  const double stretch = node.number("stretch_mode", scales);
  if (is_plain || (size.x > 0 && size.y > 0 && stretch != 2)) frame.size = size;
  if (frame.size && stretch == tiles && !cel->source) {
    frame.cel = {cel->image, Box::between({}, size), true};
  }
  return {{"default", {{frame}, colour_in(node.find("color"))}}};
}

}  // namespace jumplab

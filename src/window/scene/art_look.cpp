#include "window/scene/art_look.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "physics/base/plural.h"
#include "window/scene/looks.h"

namespace jumplab {
namespace {

bool is_terrain(ThingKind kind) {
  return kind == ThingKind::solid || kind == ThingKind::one_way || kind == ThingKind::slope;
}

bool stays_put(ThingKind kind) {
  return kind != ThingKind::mover && kind != ThingKind::coin && kind != ThingKind::block &&
         kind != ThingKind::pickup;
}

// From where its sprite was drawn. None while it is not there.
std::optional<Vec2> displacement_of(const Attachment& attachment, const Art::Room& room,
                                    const Moment& moment) {
  const ThingId thing = attachment.thing.value();
  const auto index = static_cast<std::uint32_t>(thing.index);
  const Terrain& terrain = *moment.stage().terrain;
  const LevelState& state = moment.player().level;
  const auto there_if = [](bool is_there) {
    return is_there ? std::optional(Vec2{}) : std::nullopt;
  };
  switch (thing.kind) {
    case ThingKind::mover:
      return moment.box_of(moment.level().movers[index]).top_left() - attachment.rest - room.shift;
    case ThingKind::coin: return there_if(!moment.world().coins_taken[index]);
    case ThingKind::block: return there_if(state.has_block(index, terrain, moment.world().time));
    case ThingKind::pickup: return there_if(state.has_pickup(index, terrain, moment.world().time));
    default: return there_if(!room.spawn_is_hero);
  }
}

void draw_surroundings(Canvas& canvas, const Level& level, bool has_sky) {
  const Box view = canvas.visible();
  Box space = level.bounds();
  if (has_sky) space.top = std::min(view.top, 0.0);
  space = space.cut_to(view);
  for (const Box& side : {Box{view.left, view.top, space.left, view.bottom},
                          Box{space.right, view.top, view.right, view.bottom},
                          Box{space.left, view.top, space.right, space.top},
                          Box{space.left, space.bottom, space.right, view.bottom}}) {
    if (side.width() > 0 && side.height() > 0) canvas.box(side, {palette::backdrop});
  }
}

Colour background_of(const Drawing& drawing) {
  return drawing.background ? Colour{drawing.background->rgb()} : palette::behind_art;
}

}  // namespace

void Moment::show(ArtLook* loaded, Showing wanted) {
  art = loaded != nullptr && !loaded->is_empty() && wanted != Showing::boxes ? loaded : nullptr;
  shows_boxes = art == nullptr || wanted == Showing::both || art->needs_boxes();
}

ArtLook::ArtLook(SharedArt art, const Level& level, ImageStore& images)
    : art_(std::move(art)), size_(level.size) {
  std::vector<std::string> problems;
  rooms_.reserve(art_->rooms.size());
  for (const Art::Room& room : art_->rooms) rooms_.push_back(load(room, images, problems));
  attach(level);
  if (!is_empty_) find_what_is_shown(level);
  has_sky_ = level.view == View::side &&
             !covers(Box::around({level.size.x / 2, 0}, Vec2{1, 1} * (level.tile / 4)), true);

  std::ranges::sort(problems);
  problems.erase(std::unique(problems.begin(), problems.end()), problems.end());
  if (problems.empty()) return;
  note_ = fmt::format("{} is shown as boxes. {}", is_empty_ ? "The level" : "Some of the art",
                      problems.front());
  if (problems.size() > 1) {
    note_ += fmt::format("; and {}", counted(std::ssize(problems) - 1, "more image"));
  }
}

ArtLook::Room ArtLook::load(const Art::Room& room, ImageStore& images,
                            std::vector<std::string>& problems) {
  const Drawing& drawing = *room.drawing;
  if (drawing.problem) problems.push_back(*drawing.problem);
  Room loaded{std::make_shared<LayerLook::Sprites>()};
  loaded.sprites->loaded.resize(drawing.sprites.size());
  loaded.sprites->attached.resize(drawing.sprites.size());
  for (const Attachment& attachment : room.attachments) {
    loaded.sprites->attached[attachment.sprite] = true;
  }
  for (const ArtLayer& layer : drawing.layers) {
    for (const SpriteId id : layer.sprites_in_use()) {
      const LoadedSprite& sprite = loaded.sprites->loaded[id] = images.load(drawing.sprites[id]);
      is_empty_ = is_empty_ && sprite.frames.empty();
      if (sprite.problem.empty()) continue;
      problems.push_back(sprite.problem);
      lacks_tiles_ = lacks_tiles_ || (layer.is_tiled && !layer.is_backdrop);
    }
    loaded.layers.emplace_back(layer, room.shift, loaded.sprites);
  }
  return loaded;
}

bool ArtLook::follow_edit(const SharedArt& art, const Level& level) {
  if (!art->is_outdated ||
      !std::ranges::equal(art->rooms, art_->rooms, {}, &Art::Room::drawing, &Art::Room::drawing)) {
    return false;
  }
  art_ = art;
  attach(level);
  return true;
}

void ArtLook::attach(const Level& level) {
  for (const ThingKind kind : values_of<ThingKind>) {
    shown_.at(static_cast<std::size_t>(kind)).assign(count_of(kind, level), false);
    unshown_.at(static_cast<std::size_t>(kind)) = count_of(kind, level);
  }
  for (std::size_t index = 0; index < rooms_.size(); ++index) {
    const Art::Room& placed = art_->rooms[index];
    Room& room = rooms_[index];
    std::map<SpriteId, std::size_t> layer_of;
    for (std::size_t layer = 0; layer < room.layers.size(); ++layer) {
      for (const SpriteId id : room.layers[layer].sprites()) layer_of[id] = layer;
    }
    room.attached.assign(room.layers.size(), {});
    std::vector<std::vector<Box>> reach(room.layers.size());
    std::map<std::tuple<SpriteId, double, double>, bool> is_taken;  // Two bodies may share one.
    for (const Attachment& one : placed.attachments) {
      const auto layer = layer_of.find(one.sprite);
      if (!one.thing || layer == layer_of.end()) continue;
      shown_.at(static_cast<std::size_t>(one.thing->kind)).at(one.thing->index) = true;
      if (std::exchange(is_taken[{one.sprite, one.at.x, one.at.y}], true)) continue;
      Transform to_level = room.layers[layer->second].layer().placement;
      to_level.origin = one.at + placed.shift;
      Box box = to_level.bounds_of(room.sprites->loaded[one.sprite].bounds);
      if (one.thing->kind == ThingKind::mover) {
        const Box way = level.movers[one.thing->index].path_bounds();
        box = box.moved(way.top_left() - one.rest - placed.shift).swept(way.size());
      }
      room.attached[layer->second].all.push_back(&one);
      reach[layer->second].push_back(box);
    }
    for (std::size_t layer = 0; layer < reach.size(); ++layer) {
      room.attached[layer].index = BoxIndex(reach[layer]);
    }
  }
}

// A wall may be drawn on any layer, but spikes in front of a backdrop are not drawn at all.
void ArtLook::find_what_is_shown(const Level& level) {
  for (const ThingKind kind : values_of<ThingKind>) {
    std::vector<bool>& shown = shown_.at(static_cast<std::size_t>(kind));
    const std::vector<Box> boxes = stays_put(kind) ? swept_boxes(kind, level) : std::vector<Box>();
    for (std::size_t index = 0; index < boxes.size(); ++index) {
      const Box& box = boxes[index];
      const Vec2 inset{std::min(box.width(), level.tile), std::min(box.height(), level.tile)};
      shown[index] =
          covers(Box::around(box.centre(), box.size() / 2 - inset / 4), is_terrain(kind));
    }
    unshown_.at(static_cast<std::size_t>(kind)) =
        static_cast<std::size_t>(std::count(shown.begin(), shown.end(), false));
  }
}

bool ArtLook::covers(const Box& area, bool with_backdrops) const {
  for (std::size_t index = 0; index < rooms_.size(); ++index) {
    if (!art_->rooms[index].bounds.meets(area)) continue;
    for (const LayerLook& look : rooms_[index].layers) {
      const ArtLayer& layer = look.layer();
      const bool counts = !layer.is_backdrop || (with_backdrops && layer.is_tiled);
      if (counts && look.covers(area)) return true;
    }
  }
  return false;
}

bool ArtLook::shows(ThingId thing) const {
  const std::vector<bool>& shown = shown_.at(static_cast<std::size_t>(thing.kind));
  return thing.index < shown.size() && shown[thing.index];
}

void ArtLook::draw(Canvas& canvas, const Moment& moment) {
  const bool is_world = rooms_.size() > 1;
  canvas.box(canvas.visible(),
             {is_world ? palette::backdrop : background_of(*art_->rooms.front().drawing)});
  for (const Art::Room& room : art_->rooms) {
    if (is_world) canvas.box(room.bounds, {background_of(*room.drawing)});
  }
  for (std::size_t room = 0; room < rooms_.size(); ++room) {
    if (is_world && !art_->rooms[room].bounds.meets(canvas.visible())) continue;
    for (std::size_t layer = 0; layer < rooms_[room].layers.size(); ++layer) {
      rooms_[room].layers[layer].draw(canvas, moment.time());
      draw_attached(canvas, moment, room, layer);
    }
  }
  draw_surroundings(canvas, moment.level(), has_sky_);
}

void ArtLook::draw_attached(Canvas& canvas, const Moment& moment, std::size_t room,
                            std::size_t layer) const {
  const Art::Room& placed = art_->rooms[room];
  const Attached& attached = rooms_[room].attached[layer];
  Transform to_level = rooms_[room].layers[layer].layer().placement;
  for (const std::uint32_t index : in_view(attached.index, canvas.visible())) {
    const Attachment& one = *attached.all[index];
    const std::optional<Vec2> moved = displacement_of(one, placed, moment);
    if (!moved) continue;
    const LoadedSprite& sprite = rooms_[room].sprites->loaded[one.sprite];
    to_level.origin = one.at + placed.shift + *moved;
    canvas.sprite(sprite, sprite.frame_at(moment.time()), to_level);
  }
}

const SharedImage& ArtLook::flattened(double scale) {
  if (flattened_.second && flattened_.first == scale) return flattened_.second;
  const Vec2 size{std::max(std::ceil(size_.x * scale - skin), 1.0),
                  std::max(std::ceil(size_.y * scale - skin), 1.0)};
  Image image = Image::filled(static_cast<int>(size.x), static_cast<int>(size.y));
  const Transform to_image = Transform::scale({scale, scale});
  for (const Art::Room& room : art_->rooms) {
    image.draw(Image::filled(1, 1, room.drawing->background.value_or(Pixel{})),
               Transform::onto(room.bounds).then(to_image));
  }
  for (const Room& room : rooms_) {
    for (const LayerLook& layer : room.layers) layer.flatten(image, to_image);
  }
  flattened_ = {scale, std::make_shared<const Image>(std::move(image))};
  return flattened_.second;
}

}  // namespace jumplab

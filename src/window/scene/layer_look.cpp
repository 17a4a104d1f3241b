#include "window/scene/layer_look.h"

#include <algorithm>
#include <cmath>

#include "window/scene/looks.h"

namespace jumplab {
namespace {

constexpr int chunk_side = 256;

std::int64_t steps_to(double place, double step) {
  return static_cast<std::int64_t>(std::floor(std::clamp(place / step, -1e15, 1e15)));
}

}  // namespace

LayerLook::LayerLook(const ArtLayer& layer, Vec2 shift, std::shared_ptr<const Sprites> sprites)
    : layer_(&layer), shift_(shift), sprites_(std::move(sprites)), used_(layer.sprites_in_use()) {
  std::erase_if(used_, [&](SpriteId id) { return sprites_->loaded[id].frames.empty(); });
  if (used_.empty() || !layer.placement.has_inverse()) return;
  reach_ = sprites_->loaded[used_.front()].bounds;
  for (const SpriteId id : used_) {
    reach_ = reach_.joined(sprites_->loaded[id].bounds);
    is_animated_ = is_animated_ || sprites_->loaded[id].frames.size() > 1;
  }
  std::vector<Box> boxes;
  const auto index_boxes = [&] {
    for (const Box& box : boxes) bounds_ = box.joined(bounds_.value_or(box));
    return BoxIndex(std::exchange(boxes, {}));
  };
  for (const CellGrid& grid : layer.grids) {
    const Box cells = grid.bounds();
    boxes.push_back(Box::between(cells.top_left() + reach_.top_left(),
                                 cells.bottom_right() - grid.cell_size() + reach_.bottom_right()));
  }
  grids_ = index_boxes();
  for (const ArtLayer::Item& item : layer.items) {
    boxes.push_back(sprites_->loaded[item.sprite].bounds.moved(item.at));
  }
  items_ = index_boxes();
}

template <typename Visit>
void LayerLook::for_each_sprite(const Box& area, Visit&& visit) const {
  const Box corners = Box::between(area.top_left() - reach_.bottom_right(),
                                   area.bottom_right() - reach_.top_left());
  for (const std::uint32_t grid : in_view(grids_, area)) {
    layer_->grids[grid].for_each_cell_in(corners, visit);
  }
  for (const std::uint32_t item : in_view(items_, area)) {
    visit(layer_->items[item].sprite, layer_->items[item].at);
  }
}

void LayerLook::draw(Canvas& canvas, double time) {
  constexpr std::uint64_t draws_kept_unused = 120;
  if (!bounds_) return;
  if (++draws_ % draws_kept_unused == 0) {
    std::erase_if(chunks_, [&](const auto& entry) {
      return draws_ - entry.second.last_used > draws_kept_unused;
    });
  }
  const Box view = canvas.visible();
  const Parallax& parallax = layer_->parallax;
  const Vec2 lag =
      Transform::scale(Vec2{1, 1} - parallax.factor)(view.centre() - shift_ - parallax.anchor);
  const int halvings = halvings_for(canvas.zoom() * length(layer_->placement.x_axis));
  for (const Transform& to_level : repeats(view, lag)) {
    const Box area = to_level.inverse().bounds_of(view);
    if (layer_->is_tiled) draw_chunks(canvas, to_level, area.cut_to(*bounds_), halvings);
    if (layer_->is_tiled && !(is_animated_ && halvings == 0)) continue;
    for_each_sprite(area, [&](SpriteId id, Vec2 at) {
      if (sprites_->attached[id] || is_baked(id, halvings)) return;
      const LoadedSprite& sprite = sprites_->loaded[id];
      canvas.sprite(sprite, sprite.frame_at(time), Transform::shift(at).then(to_level));
    });
  }
}

void LayerLook::flatten(Image& image, const Transform& to_image) const {
  const Box view = to_image.inverse().bounds_of(Box::between({}, image.size()));
  for (const Transform& to_level : repeats(view, {})) {
    const Transform whole = to_level.then(to_image);
    for_each_sprite(to_level.inverse().bounds_of(view), [&](SpriteId id, Vec2 at) {
      sprites_->loaded[id].draw_on(image, Transform::shift(at).then(whole));
    });
  }
}

bool LayerLook::covers(const Box& area) const {
  if (!bounds_ || layer_->parallax.factor != Vec2{1, 1}) return false;
  const Box own = layer_->placement.inverse().bounds_of(area.moved(Vec2{} - shift_));
  bool found = false;
  for_each_sprite(own, [&](SpriteId id, Vec2 at) {
    found =
        found || (!sprites_->attached[id] && sprites_->loaded[id].bounds.moved(at).overlaps(own));
  });
  return found;
}

std::vector<Transform> LayerLook::repeats(const Box& view, Vec2 shift) const {
  constexpr std::size_t most = 4096;
  if (!bounds_) return {};
  const Transform to_level = layer_->placement.then(Transform::shift(shift_ + shift));
  const Box drawn = to_level.bounds_of(*bounds_);
  std::vector<Transform> all{to_level};
  for (const Axis axis : {Axis::x, Axis::y}) {
    const double stated = layer_->parallax.period[axis];
    const double period = stated == Parallax::own_size ? drawn.size()[axis] : stated;
    if (period < 1) {
      if (!drawn.overlaps_on(axis, view)) return {};
      continue;
    }
    const std::int64_t first = steps_to(view.low(axis) - drawn.high(axis), period) + 1;
    const std::int64_t last = steps_to(view.high(axis) - drawn.low(axis), period);
    for (const Transform& one : std::exchange(all, {})) {
      for (std::int64_t step = first; step <= last && all.size() < most; ++step) {
        all.push_back(one.then(Transform::shift(along(axis, static_cast<double>(step) * period))));
      }
    }
  }
  return all;
}

void LayerLook::draw_chunks(Canvas& canvas, const Transform& to_level, const Box& area,
                            int halvings) {
  constexpr double most_chunks = 4096;  // Only a layer that is squashed flat has more in view.
  const double side = std::ldexp(chunk_side, halvings);
  if ((area.width() / side + 1) * (area.height() / side + 1) > most_chunks) return;
  for (auto row = steps_to(area.top, side); row <= steps_to(area.bottom, side); ++row) {
    for (auto column = steps_to(area.left, side); column <= steps_to(area.right, side); ++column) {
      const Box box = Box{0, 0, side, side}.moved(
          Vec2{static_cast<double>(column), static_cast<double>(row)} * side);
      const auto [entry, is_new] = chunks_.try_emplace({halvings, row, column});
      Chunk& chunk = entry->second;
      if (is_new) chunk.image = bake(box, halvings);
      chunk.last_used = draws_;
      if (chunk.image) canvas.image(chunk.image, Transform::onto(box).then(to_level));
    }
  }
}

SharedImage LayerLook::bake(const Box& area, int halvings) const {
  const double scale = std::ldexp(1, -halvings);
  Image image;
  for_each_sprite(area, [&](SpriteId id, Vec2 at) {
    if (!is_baked(id, halvings)) return;
    if (image.pixels.empty()) image = Image::filled(chunk_side, chunk_side);
    sprites_->loaded[id].draw_on(image, {{scale, 0}, {0, scale}, (at - area.top_left()) * scale});
  });
  return image.pixels.empty() ? nullptr : std::make_shared<const Image>(std::move(image));
}

// From afar, animated tiles stand still.
bool LayerLook::is_baked(SpriteId sprite, int halvings) const {
  return layer_->is_tiled && !sprites_->attached[sprite] &&
         (halvings > 0 || sprites_->loaded[sprite].frames.size() <= 1);
}

}  // namespace jumplab

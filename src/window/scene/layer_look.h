#pragma once

#include <array>
#include <map>
#include <memory>
#include <vector>

#include "files/art/image_store.h"
#include "physics/geometry/box_index.h"
#include "window/scene/canvas.h"

namespace jumplab {

// One layer of a drawing, indexed by place. Its still tiles are drawn once into square chunks, at
// the scale that is needed, so a frame costs the same however many of them it shows.
class LayerLook {
 public:
  struct Sprites {
    std::vector<LoadedSprite> loaded;  // By id. One that is not shown has no frames.
    std::vector<bool> attached;        // The layer leaves those out.
  };

  LayerLook(const ArtLayer& layer, Vec2 shift, std::shared_ptr<const Sprites> sprites);

  const ArtLayer& layer() const { return *layer_; }
  const std::vector<SpriteId>& sprites() const { return used_; }

  void draw(Canvas& canvas, double time);
  // With all its sprites at rest, and no parallax. `to_image` leads from the level.
  void flatten(Image& image, const Transform& to_image) const;
  // Whether a sprite that stays put lies over that part of the level.
  bool covers(const Box& area) const;

 private:
  struct Chunk {
    SharedImage image;  // Null if it is empty.
    std::uint64_t last_used = 0;
  };

  // Calls `visit(id, place)` for each sprite that may reach into `area`, from the back.
  template <typename Visit>
  void for_each_sprite(const Box& area, Visit&& visit) const;
  // Where each repetition that reaches into `view` goes in the level.
  std::vector<Transform> repeats(const Box& view, Vec2 shift) const;
  void draw_chunks(Canvas& canvas, const Transform& to_level, const Box& area, int halvings);
  SharedImage bake(const Box& area, int halvings) const;
  bool is_baked(SpriteId sprite, int halvings) const;

  const ArtLayer* layer_;
  Vec2 shift_;
  std::shared_ptr<const Sprites> sprites_;
  std::vector<SpriteId> used_;
  bool is_animated_ = false;
  Box reach_;                  // Of its sprites, from their cells' corners.
  std::optional<Box> bounds_;  // None if it shows nothing.
  BoxIndex grids_;
  BoxIndex items_;
  std::map<std::array<std::int64_t, 3>, Chunk> chunks_;
  std::uint64_t draws_ = 0;
};

}  // namespace jumplab

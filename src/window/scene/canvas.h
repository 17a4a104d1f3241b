#pragma once

#include <array>
#include <string>
#include <vector>

#include "window/scene/shapes.h"

namespace jumplab {

// Clockwise from the top left.
constexpr std::array<Vec2, 4> corners_of(const Box& box) {
  return {{box.top_left(), {box.right, box.top}, box.bottom_right(), {box.left, box.bottom}}};
}

// Adds shapes to a scene. Places are in level pixels. Stroke widths, dot radii and text sizes are
// in points, which follow the UI scale and not the zoom.
class Canvas {
 public:
  Canvas(Scene& scene, const Projection& projection, double ui_scale)
      : scene_(&scene), projection_(projection), ui_scale_(ui_scale) {}

  // A canvas on the same scene whose places are points from the corner of the scene's area.
  Canvas in_points() const;

  // One whose (0, 0) is at that place of this one.
  Canvas from(Vec2 corner) const {
    return projected({projection_.zoom, projection_.to_screen(corner)});
  }
  // One that has so many units to each of this one's.
  Canvas with_units(double count) const {
    return projected({projection_.zoom / count, projection_.origin});
  }
  // One whose areas let so much of their colour show. Its lines keep theirs.
  Canvas translucent(double opacity) const;
  // One that puts something dark behind lines and text, so that they show on any picture.
  Canvas with_halos() const;

  double zoom() const { return projection_.zoom; }
  Box visible() const { return projection_.to_level(scene_->area); }
  // The size of a point, in this canvas's own units.
  double point() const { return ui_scale_ / projection_.zoom; }
  Vec2 to_points(Vec2 place) const;

  void box(const Box& box, const Paint& paint, double rounding = 0);
  void circle(const Circle& circle, const Paint& paint);
  // For when there are thousands. Calls in a row make one shape.
  void disc(const Circle& circle, Colour colour);
  void dot(Vec2 centre, double radius, const Paint& paint);
  void line(Vec2 from, Vec2 to, Colour colour, double width);
  void arrow(Vec2 from, Vec2 to, Colour colour, double width);
  void polygon(std::vector<Vec2> corners, Colour fill);
  void outline(std::vector<Vec2> points, bool closed, Colour colour, double width);
  void gradient(std::array<Vec2, 4> corners, Colour top, Colour bottom);
  void image(SharedImage image, const Transform& quad, Pixel tint = untinted);
  void sprite(const LoadedSprite& sprite, std::size_t frame, const Transform& placement,
              Pixel tint = untinted);
  void text(std::string text, Vec2 at, Vec2 anchor, const TextStyle& style);
  // Text about something in view. It moves aside from other text, and from the edge of the view.
  void tag(std::string text, Vec2 at, Vec2 anchor, const TextStyle& style);
  // No tag will cover it.
  void keep_clear(const Box& box);

 private:
  Canvas projected(const Projection& projection) const;
  Transform to_screen(const Transform& placement) const;
  // Calls `add(colour, width)` for a stroke, and first for its halo.
  template <typename Add>
  void stroke(Colour colour, double width, Add&& add) const;
  Paint scaled(Paint paint) const;
  Label label(std::string text, Vec2 at, Vec2 anchor, TextStyle style) const;

  Scene* scene_;
  Projection projection_;
  double ui_scale_;
  double opacity_ = 1;
  bool has_halos_ = false;
};

}  // namespace jumplab

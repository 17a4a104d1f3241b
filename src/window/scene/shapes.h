#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "files/art/image_store.h"
#include "window/scene/palette.h"

// What a frame shows, as plain values in screen pixels.

namespace jumplab {

// Maps level pixels to screen pixels.
struct Projection {
  double zoom = 1;
  Vec2 origin;  // Where the level's (0, 0) is on screen.

  static Projection centring(Vec2 level_point, const Box& screen_area, double zoom) {
    return {zoom, screen_area.centre() - level_point * zoom};
  }

  Vec2 to_screen(Vec2 point) const { return origin + point * zoom; }
  Vec2 to_level(Vec2 point) const { return (point - origin) / zoom; }
  Box to_screen(const Box& box) const {
    return Box::between(to_screen(box.top_left()), to_screen(box.bottom_right()));
  }
  Box to_level(const Box& box) const {
    return Box::between(to_level(box.top_left()), to_level(box.bottom_right()));
  }
};

struct Paint {
  Colour fill = palette::none;
  Colour stroke = palette::none;
  double stroke_width = 1;
};

struct BoxShape {
  Box box;
  Paint paint;
  double rounding = 0;
};

struct CircleShape {
  Circle circle;
  Paint paint;
};

// Small filled circles, drawn far more cheaply than one by one.
struct DiscsShape {
  struct Disc {
    Circle circle;
    Colour colour;
  };

  std::vector<Disc> discs;
};

struct LineShape {
  Vec2 from;
  Vec2 to;
  Colour colour;
  double width = 1;
};

// Convex, and listed clockwise.
struct PolygonShape {
  std::vector<Vec2> corners;
  Colour fill;
};

struct PathShape {
  std::vector<Vec2> points;
  bool closed = false;
  Colour colour;
  double width = 1;
};

// Clockwise from the top left. Its edges are not smoothed, so that neighbours join without a seam.
struct GradientShape {
  std::array<Vec2, 4> corners;
  Colour top;
  Colour bottom;
};

struct ImageShape {
  SharedImage image;
  Transform quad;  // Where its unit square goes.
  Pixel tint = untinted;
};

enum class Font { regular, bold, mono };

struct TextStyle {
  Font font = Font::regular;
  double size = 13;
  Colour colour = palette::text;
  Colour plate = palette::none;  // Drawn behind the text.
  double wrap_width = 0;         // 0 never wraps.
};

// Which point of a label is put at its position, as shares of its size.
namespace anchor {
inline constexpr Vec2 centre{0.5, 0.5};
inline constexpr Vec2 left{0, 0.5};
inline constexpr Vec2 right{1, 0.5};
inline constexpr Vec2 top{0.5, 0};
inline constexpr Vec2 bottom{0.5, 1};
}  // namespace anchor

struct Label {
  std::string text;
  Vec2 at;
  Vec2 anchor;
  TextStyle style;
  bool is_tag = false;  // It moves aside, to stay in view and clear of all other text.
};

using Shape = std::variant<BoxShape, CircleShape, DiscsShape, LineShape, PolygonShape, PathShape,
                           GradientShape, ImageShape, Label>;

// Shapes in the order they are painted, cut off at the edge of `area`.
struct Scene {
  Box area;
  std::vector<Shape> shapes;
  std::vector<Box> kept_clear;  // Of tags.

  void start(const Box& new_area) {
    area = new_area;
    shapes.clear();
    kept_clear.clear();
  }
};

// The place in `area` that is nearest to `wanted` and overlaps none of `taken`, if one is that
// near.
std::optional<Box> free_place(const Box& wanted, const std::vector<Box>& taken, const Box& area,
                              double farthest);

// Where each label of a scene goes, in the order of its shapes. A tag takes the nearest place that
// is clear of other labels and of what the scene keeps clear, and gets none if all near it are
// taken. `size_of` gives a label's size with its plate.
std::vector<std::optional<Box>> lay_out_labels(const Scene& scene,
                                               const std::function<Vec2(const Label&)>& size_of);

}  // namespace jumplab

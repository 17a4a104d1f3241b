#include "window/scene/canvas.h"

#include <utility>

namespace jumplab {

Canvas Canvas::in_points() const {
  return {*scene_, {ui_scale_, scene_->area.top_left()}, ui_scale_};
}

Canvas Canvas::translucent(double opacity) const {
  Canvas canvas = *this;
  canvas.opacity_ = opacity;
  return canvas;
}

Canvas Canvas::with_halos() const {
  Canvas canvas = *this;
  canvas.has_halos_ = true;
  return canvas;
}

Canvas Canvas::projected(const Projection& projection) const {
  Canvas canvas = *this;
  canvas.projection_ = projection;
  return canvas;
}

template <typename Add>
void Canvas::stroke(Colour colour, double width, Add&& add) const {
  if (has_halos_ && colour.visible()) {
    colour.opacity = std::sqrt(colour.opacity);
    add(palette::backdrop.faded(0.8 * colour.opacity), width + 2 * ui_scale_);
  }
  add(colour, width);
}

Vec2 Canvas::to_points(Vec2 place) const {
  return (projection_.to_screen(place) - scene_->area.top_left()) / ui_scale_;
}

void Canvas::box(const Box& box, const Paint& paint, double rounding) {
  // Far-off edges would be lost to the precision of the floats that draw them.
  const double radius = rounding * projection_.zoom;
  const Box margin = scene_->area.grown(radius + 8 * ui_scale_);
  const Box on_screen = projection_.to_screen(box);
  if (!on_screen.meets(margin)) return;
  Paint own = scaled(paint);
  stroke(own.stroke, own.stroke_width, [&](Colour colour, double width) {
    scene_->shapes.emplace_back(BoxShape{
        on_screen.cut_to(margin), {std::exchange(own.fill, palette::none), colour, width}, radius});
  });
}

void Canvas::circle(const Circle& circle, const Paint& paint) {
  const Circle on_screen{projection_.to_screen(circle.centre), circle.radius * projection_.zoom};
  if (!on_screen.bounds().meets(scene_->area)) return;
  Paint own = scaled(paint);

  stroke(own.stroke, own.stroke_width, [&](Colour colour, double width) {
    scene_->shapes.emplace_back(
        CircleShape{on_screen, {std::exchange(own.fill, palette::none), colour, width}});
  });
}

void Canvas::disc(const Circle& circle, Colour colour) {
  constexpr double largest_sharp_radius = 20;
  constexpr double smallest_seen_radius = 0.75;
  const Circle on_screen{projection_.to_screen(circle.centre),
                         std::max(circle.radius * projection_.zoom, smallest_seen_radius)};
  if (!on_screen.bounds().meets(scene_->area)) return;
  if (on_screen.radius > largest_sharp_radius) return this->circle(circle, {colour});
  std::vector<Shape>& shapes = scene_->shapes;
  if (shapes.empty() || !std::holds_alternative<DiscsShape>(shapes.back())) {
    shapes.emplace_back(DiscsShape{});
  }
  std::get<DiscsShape>(shapes.back()).discs.push_back({on_screen, colour});
}

void Canvas::dot(Vec2 centre, double radius, const Paint& paint) {
  circle({centre, radius * point()}, paint);
}

void Canvas::line(Vec2 from, Vec2 to, Colour colour, double width) {
  if (!Box::between(from, to).meets(visible())) return;
  stroke(colour, width * ui_scale_, [&](Colour own, double own_width) {
    scene_->shapes.emplace_back(
        LineShape{projection_.to_screen(from), projection_.to_screen(to), own, own_width});
  });
}

void Canvas::arrow(Vec2 from, Vec2 to, Colour colour, double width) {
  const double head = std::min((3 + 2.5 * width) * point(), length(to - from));
  if (head < 2 * point()) return;
  const Vec2 back = normalized(from - to) * head;
  const Vec2 side = Vec2{-back.y, back.x} * 0.5;
  line(from, to + back * 0.9, colour, width);
  polygon({to, to + back - side, to + back + side}, colour);
}

void Canvas::polygon(std::vector<Vec2> corners, Colour fill) {
  for (Vec2& corner : corners) corner = projection_.to_screen(corner);
  scene_->shapes.emplace_back(PolygonShape{std::move(corners), fill.faded(opacity_)});
}

void Canvas::outline(std::vector<Vec2> points, bool closed, Colour colour, double width) {
  for (Vec2& point : points) point = projection_.to_screen(point);
  stroke(colour, width * ui_scale_, [&](Colour own, double own_width) {
    scene_->shapes.emplace_back(PathShape{points, closed, own, own_width});
  });
}

void Canvas::gradient(std::array<Vec2, 4> corners, Colour top, Colour bottom) {
  for (Vec2& corner : corners) corner = projection_.to_screen(corner);
  scene_->shapes.emplace_back(GradientShape{corners, top.faded(opacity_), bottom.faded(opacity_)});
}

void Canvas::image(SharedImage image, const Transform& quad, Pixel tint) {
  const Transform on_screen = to_screen(quad);
  if (!on_screen.has_inverse() || !on_screen.bounds_of({0, 0, 1, 1}).overlaps(scene_->area)) return;
  scene_->shapes.emplace_back(ImageShape{std::move(image), on_screen, tint});
}

void Canvas::sprite(const LoadedSprite& sprite, std::size_t frame, const Transform& placement,
                    Pixel tint) {
  if (frame >= sprite.frames.size()) return;
  const Transform quad = sprite.frames[frame].quad.then(placement);
  image(sprite.frames[frame].image->for_quad(to_screen(quad)), quad, sprite.tint * tint);
}

void Canvas::text(std::string text, Vec2 at, Vec2 anchor, const TextStyle& style) {
  scene_->shapes.emplace_back(label(std::move(text), at, anchor, style));
}

void Canvas::tag(std::string text, Vec2 at, Vec2 anchor, const TextStyle& style) {
  if (!visible().grown(24 * point()).contains(at)) return;
  Label sliding = label(std::move(text), at, anchor, style);
  sliding.is_tag = true;
  scene_->shapes.emplace_back(std::move(sliding));
}

void Canvas::keep_clear(const Box& box) {
  scene_->kept_clear.push_back(projection_.to_screen(box));
}

Transform Canvas::to_screen(const Transform& placement) const {
  return placement.then({{projection_.zoom, 0}, {0, projection_.zoom}, projection_.origin});
}

Paint Canvas::scaled(Paint paint) const {
  paint.fill = paint.fill.faded(opacity_);
  paint.stroke_width *= ui_scale_;
  return paint;
}

Label Canvas::label(std::string text, Vec2 at, Vec2 anchor, TextStyle style) const {
  if (has_halos_ && !style.plate.visible()) {
    style.plate = palette::plate.faded(style.colour.opacity);
  }
  style.size *= ui_scale_;
  style.wrap_width *= ui_scale_;
  return {std::move(text), projection_.to_screen(at), anchor, style};
}

}  // namespace jumplab

#include "window/scene/picture.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "files/maps/node.h"
#include "files/reports/page.h"
#include "window/scene/looks.h"
#include "window/scene/shapes.h"

namespace jumplab {
namespace {

// A box stays visible however small it gets. Past a shape for every few pixels, most are left out.
void fit_to_pixels(Scene& scene) {
  constexpr std::size_t of_the_background = 2;
  const auto most = static_cast<std::size_t>(scene.area.width() * scene.area.height() / 2) + 500;
  const std::size_t stride = 1 + scene.shapes.size() / most;
  std::vector<Shape> all = std::exchange(scene.shapes, {});
  for (std::size_t index = 0; index < all.size(); index += index < of_the_background ? 1 : stride) {
    if (auto* const shape = std::get_if<BoxShape>(&all[index])) {
      shape->box = shape->box.joined(Box::around(shape->box.centre(), {0.5, 0.5}));
    }
    if (!std::holds_alternative<Label>(all[index])) scene.shapes.push_back(std::move(all[index]));
  }
}

// As one image, which has more pixels than it is shown at, so that thin lines survive.
void draw_flat_art(Canvas& canvas, const Moment& moment) {
  const double scale = std::min(2 * canvas.zoom(), 1.0);
  const SharedImage& image = moment.art->flattened(scale);
  canvas.box(moment.level().bounds(), {palette::behind_art});
  canvas.image(image, Transform::scale(image->size() / scale));
  draw_things(canvas, moment);
}

void mark_spawn_and_goal(Canvas& canvas, const Moment& moment) {
  const auto at_least_a_dot = [&](const Box& box) {
    return box.joined(Box::around(box.centre(), Vec2{3, 3} * canvas.point()));
  };
  const Level& level = moment.level();
  if (level.goal) {
    canvas.box(at_least_a_dot(level.goal->box()),
               {palette::checkpoint.faded(0.4), palette::checkpoint, 2});
  }
  if (!level.doubts_include(Doubt::no_spawn)) {
    canvas.box(at_least_a_dot(moment.player_box()), {palette::player});
  }
}

class SvgWriter {
 public:
  explicit SvgWriter(std::span<const std::optional<Box>> label_places)
      : label_places_(label_places) {}

  std::string operator()(const BoxShape& shape) const {
    const Box& box = shape.box;
    return fmt::format(
        R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="{:.1f}"{}/>)", box.left,
        box.top, box.width(), box.height(), shape.rounding, painted(shape.paint));
  }
  std::string operator()(const CircleShape& shape) const {
    return fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}"{}/>)", shape.circle.centre.x,
                       shape.circle.centre.y, shape.circle.radius, painted(shape.paint));
  }
  std::string operator()(const DiscsShape& shape) const {
    std::string all;
    for (const auto& [circle, colour] : shape.discs) all += (*this)(CircleShape{circle, {colour}});
    return all;
  }
  std::string operator()(const LineShape& shape) const {
    return (*this)(PathShape{{shape.from, shape.to}, false, shape.colour, shape.width});
  }
  std::string operator()(const PolygonShape& shape) const {
    return path(shape.corners, true, {shape.fill});
  }
  std::string operator()(const PathShape& shape) const {
    return path(shape.points, shape.closed, {palette::none, shape.colour, shape.width});
  }
  // In the colour of its middle. The stroke closes the seams between neighbours.
  std::string operator()(const GradientShape& shape) const {
    const auto half = [](Colour colour) { return (colour.rgb >> 1U) & 0x7f7f7fU; };
    const Colour middle{half(shape.top) + half(shape.bottom),
                        (shape.top.opacity + shape.bottom.opacity) / 2};
    return path(shape.corners, true, {middle, middle.opacity < 1 ? palette::none : middle, 0.5});
  }
  // A picture's one image is upright.
  std::string operator()(const ImageShape& shape) const {
    const Box box = shape.quad.bounds_of({0, 0, 1, 1});
    return fmt::format(
        R"(<image x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" preserveAspectRatio="none"{} href="data:image/png;base64,{}"/>)",
        box.left, box.top, box.width(), box.height(),
        box.width() > shape.image->width ? R"( style="image-rendering:pixelated")" : "",
        base64_of(png_of(*shape.image)));
  }
  std::string operator()(const Label& label) {
    const std::optional<Box> place = label_places_.front();
    label_places_ = label_places_.subspan(1);
    if (!place) return "";
    return (*this)(BoxShape{*place, {label.style.plate}, 0.35 * label.style.size}) +
           fmt::format(
               R"(<text x="{:.1f}" y="{:.1f}" font-size="{:.1f}" text-anchor="middle"{}>{}</text>)",
               place->centre().x, place->centre().y + 0.35 * label.style.size, label.style.size,
               painted({label.style.colour}), as_html(label.text));
  }

 private:
  static std::string painted(const Paint& paint) {
    const auto text_of = [](Colour colour) {
      return fmt::format("#{:06x}{:02x}", colour.rgb, std::lround(colour.opacity * 255));
    };
    std::string fill = fmt::format(R"( fill="{}")", text_of(paint.fill));
    if (!paint.stroke.visible()) return fill;
    return fmt::format(R"({} stroke="{}" stroke-width="{:.1f}")", fill, text_of(paint.stroke),
                       paint.stroke_width);
  }

  static std::string path(std::span<const Vec2> points, bool closed, const Paint& paint) {
    std::string steps;
    for (const Vec2 point : points) {
      steps += fmt::format("{}{:.1f} {:.1f}", steps.empty() ? 'M' : 'L', point.x, point.y);
    }
    return fmt::format(R"(<path d="{}{}"{}/>)", steps, closed ? "Z" : "", painted(paint));
  }

  std::span<const std::optional<Box>> label_places_;  // Of those that are yet to come.
};

}  // namespace

Picture picture_of(const std::shared_ptr<const Terrain>& terrain, ArtLook* art, const Box& area,
                   double ui_scale, const std::function<void(Canvas&)>& marks) {
  const Level& level = terrain->level();
  const double zoom = std::min(area.width() / level.size.x, area.height() / level.size.y);
  Picture picture{.projection = Projection::centring(level.size / 2, area, zoom)};
  picture.scene.start(picture.projection.to_screen(level.bounds()).grown(2 * ui_scale));

  const Simulation at_start({terrain, Tuning()});
  // Outlines get thinner as tiles get small.
  Canvas canvas(picture.scene, picture.projection,
                std::clamp(zoom * level.tile / 16, ui_scale / 2, ui_scale));
  Moment moment{at_start};
  moment.show(art, Showing::art);
  moment.art != nullptr ? draw_flat_art(canvas, moment) : draw_level(canvas, moment);
  fit_to_pixels(picture.scene);
  mark_spawn_and_goal(canvas, {at_start});
  Canvas over = canvas_for_marks({picture.scene, picture.projection, ui_scale}, moment);
  if (marks) marks(over);
  return picture;
}

std::string svg_of(const Scene& scene) {
  const std::vector<std::optional<Box>> places = lay_out_labels(scene, [](const Label& label) {
    return Vec2{1 + 0.55 * static_cast<double>(label.text.size()), 1.5} * label.style.size;
  });
  SvgWriter writer(places);
  const Box& area = scene.area;
  const std::string size =
      fmt::format(R"(width="{:.1f}" height="{:.1f}")", area.width(), area.height());
  // The inner one cuts off what lies outside the area.
  std::string svg = fmt::format(
      R"(<svg viewBox="0 0 {2:.1f} {3:.1f}" role="img" aria-label="The room"><svg {4} viewBox="{0:.1f} {1:.1f} {2:.1f} {3:.1f}">)",
      area.left, area.top, area.width(), area.height(), size);
  for (const Shape& shape : scene.shapes) svg += std::visit(writer, shape);
  return svg + "</svg></svg>";
}

}  // namespace jumplab

#include "window/render/painter.h"

#include <cmath>
#include <span>

#include "window/render/discs.h"
#include "window/render/imgui/convert.h"
#include "window/render/imgui/versions.h"
#include "window/render/text_cache.h"
#include "window/scene/label_layout.h"

namespace jumplab {
namespace {

float narrow(double value) {
  return static_cast<float>(value);
}

Vec2 padding_of(const TextStyle& style) {
  return style.plate.visible() ? Vec2{0.5, 0.15} * style.size : Vec2{};
}

struct ShapePainter {
  ImDrawList& list;
  TextCache& text;
  const DiscPainter& discs;
  std::span<const std::optional<Box>> label_places;  // Of those that are yet to come.

  void operator()(const BoxShape& shape) const {
    const ImVec2 low = im(shape.box.top_left());
    const ImVec2 high = im(shape.box.bottom_right());
    list.AddRectFilled(low, high, im(shape.paint.fill), narrow(shape.rounding));
    list.AddRect(low, high, im(shape.paint.stroke), narrow(shape.rounding), ImDrawFlags_None,
                 narrow(shape.paint.stroke_width));
  }

  void operator()(const CircleShape& shape) const {
    const ImVec2 centre = im(shape.circle.centre);
    const float radius = narrow(shape.circle.radius);
    list.AddCircleFilled(centre, radius, im(shape.paint.fill));
    // ImGui draws an outline half a pixel inside its radius.
    list.AddCircle(centre, radius + 0.5F, im(shape.paint.stroke), 0,
                   narrow(shape.paint.stroke_width));
  }

  void operator()(const DiscsShape& shape) const { discs.paint(shape, list); }

  void operator()(const LineShape& shape) const {
    const std::array ends{im(shape.from), im(shape.to)};
    list.AddPolyline(ends.data(), 2, im(shape.colour), ImDrawFlags_None, narrow(shape.width));
  }

  void operator()(const PolygonShape& shape) const {
    for (const Vec2 corner : shape.corners) list.PathLineTo(im(corner));
    list.PathFillConvex(im(shape.fill));
  }

  void operator()(const PathShape& shape) const {
    for (const Vec2 point : shape.points) list.PathLineTo(im(point));
    list.PathStroke(im(shape.colour), shape.closed ? ImDrawFlags_Closed : ImDrawFlags_None,
                    narrow(shape.width));
  }

  void operator()(const GradientShape& shape) const {
    constexpr std::array<std::size_t, 6> two_triangles{0, 1, 2, 0, 2, 3};
    const ImVec2 plain = ImGui::GetFontTexUvWhitePixel();
    list.PrimReserve(two_triangles.size(), two_triangles.size());
    for (const std::size_t corner : two_triangles) {
      list.PrimVtx(im(shape.corners.at(corner)), plain, im(corner < 2 ? shape.top : shape.bottom));
    }
  }

  void operator()(const Label& label) {
    const std::optional<Box> place = label_places.front();
    label_places = label_places.subspan(1);
    const TextCache::Entry& entry = text.get(label.text, label.style);
    if (!entry.texture || !place) return;
    list.AddRectFilled(im(place->top_left()), im(place->bottom_right()), im(label.style.plate),
                       narrow(0.35 * label.style.size));

    // Between pixels the glyphs would blur.
    const Vec2 corner = place->top_left() + padding_of(label.style);
    const Vec2 pen{std::round(corner.x), std::round(corner.y)};
    list.AddImage(texture_id(entry.texture.get()), im(pen), im(pen + entry.size), {0, 0}, {1, 1},
                  im(label.style.colour));
  }
};

}  // namespace

Painter::Painter(SDL_Renderer* renderer)
    : text_(std::make_unique<TextCache>(renderer)),
      discs_(std::make_unique<DiscPainter>(renderer)) {}

Painter::~Painter() = default;

std::vector<std::optional<Box>> Painter::label_places(const Scene& scene) {
  return lay_out_labels(scene, [&](const Label& label) {
    return text_->get(label.text, label.style).size + padding_of(label.style) * 2;
  });
}

void Painter::next_frame() {
  text_->next_frame();
}

void Painter::paint(const Scene& scene, ImDrawList& list) {
  list.PushClipRect(im(scene.area.top_left()), im(scene.area.bottom_right()), true);
  const std::vector<std::optional<Box>> places = label_places(scene);
  ShapePainter painter{list, *text_, *discs_, places};
  for (const Shape& shape : scene.shapes) std::visit(painter, shape);
  list.PopClipRect();
}

}  // namespace jumplab

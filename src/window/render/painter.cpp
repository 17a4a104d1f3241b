#include "window/render/painter.h"

#include <cmath>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <tuple>

#include "window/render/imgui/convert.h"
#include "window/render/imgui/versions.h"
#include "window/render/typesetter.h"
#include "window/scene/canvas.h"

namespace jumplab {

// Keeps each string as a texture for as long as it is in use.
class TextCache {
 public:
  struct Entry {
    Texture texture;  // Null if there is nothing to show.
    Vec2 size;
    std::uint64_t last_used = 0;
  };

  explicit TextCache(SDL_Renderer* renderer) : renderer_(renderer) {}

  // Valid until the next call of `next_frame`.
  const Entry& get(const std::string& text, const TextStyle& style) {
    constexpr std::size_t longest_text = 1000;  // Bytes. More fit neither a texture nor the screen.
    const auto size = static_cast<int>(std::lround(style.size));
    const auto wrap_width = static_cast<int>(style.wrap_width);
    const auto [place, is_new] = entries_.try_emplace({style.font, size, wrap_width, text});
    Entry& entry = place->second;
    entry.last_used = frame_;
    if (!is_new) return entry;

    const Typesetter::Picture surface =
        typesetter_.draw(text.substr(0, longest_text), style.font, size, wrap_width);
    if (surface) {
      entry.texture.reset(SDL_CreateTextureFromSurface(renderer_, surface.get()));
      entry.size = {static_cast<double>(surface->w), static_cast<double>(surface->h)};
    }
    return entry;
  }

  void next_frame() {
    constexpr std::uint64_t frames_kept_unused = 60;
    ++frame_;
    std::erase_if(entries_, [&](const auto& entry) {
      return frame_ - entry.second.last_used > frames_kept_unused;
    });
  }

 private:
  Typesetter typesetter_;
  SDL_Renderer* renderer_;
  std::map<std::tuple<Font, int, int, std::string>, Entry> entries_;
  std::uint64_t frame_ = 0;
};

// Keeps each image as a texture for as long as it is in use.
class TextureCache {
 public:
  explicit TextureCache(SDL_Renderer* renderer) : renderer_(renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    if (info.max_texture_width > 0) {
      longest_side_ = std::min(info.max_texture_width, info.max_texture_height);
    }
  }

  // Valid until the next call of `next_frame`.
  SDL_Texture* get(const SharedImage& image, SDL_ScaleMode mode) {
    Entry& entry = entries_[{image, mode}];
    entry.last_used = frame_;
    if (entry.texture) return entry.texture.get();
    Image smaller;
    const Image* fitting = image.get();
    while (std::max(fitting->width, fitting->height) > longest_side_) {
      smaller = fitting->halved();
      fitting = &smaller;
    }
    entry.texture = make_texture(renderer_, {fitting->width, fitting->height},
                                 fitting->pixels.data(), "a texture");
    SDL_SetTextureScaleMode(entry.texture.get(), mode);
    return entry.texture.get();
  }

  void next_frame() {
    constexpr std::uint64_t frames_kept_unused = 120;
    if (++frame_ % frames_kept_unused != 0) return;
    std::erase_if(entries_, [&](const auto& entry) {
      return frame_ - entry.second.last_used > frames_kept_unused;
    });
  }

 private:
  struct Entry {
    Texture texture;
    std::uint64_t last_used = 0;
  };

  SDL_Renderer* renderer_;
  int longest_side_ = max_image_side;
  std::map<std::pair<SharedImage, SDL_ScaleMode>, Entry> entries_;
  std::uint64_t frame_ = 0;
};

namespace {

Texture picture_of_a_disc(SDL_Renderer* renderer) {
  constexpr int side = 32;
  constexpr double radius = side / 2.0;
  constexpr double soft_edge = 2;
  std::vector<SDL_Color> pixels;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const double inside = radius - length(Vec2{x + 0.5 - radius, y + 0.5 - radius});
      pixels.push_back({255, 255, 255,
                        static_cast<Uint8>(255 * std::clamp(inside / soft_edge + 0.3, 0.0, 1.0))});
    }
  }
  Texture picture = make_texture(renderer, {side, side}, pixels.data(), "a texture");
  SDL_SetTextureScaleMode(picture.get(), SDL_ScaleModeLinear);
  return picture;
}

float narrow(double value) {
  return static_cast<float>(value);
}

Vec2 padding_of(const TextStyle& style) {
  return style.plate.visible() ? Vec2{0.5, 0.15} * style.size : Vec2{};
}

struct ShapePainter {
  ImDrawList& list;
  TextCache& text;
  TextureCache& textures;
  Box area;
  SDL_Texture* disc_picture;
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

  // Each is one square with a picture of a disc on it.
  void operator()(const DiscsShape& shape) const {
    push_texture(list, disc_picture);
    for (const DiscsShape::Disc& disc : shape.discs) {
      const Box box = disc.circle.bounds();
      list.PrimReserve(6, 4);
      list.PrimRectUV(im(box.top_left()), im(box.bottom_right()), {0, 0}, {1, 1}, im(disc.colour));
    }
    pop_texture(list);
  }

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

  // Its corners lie on whole pixels, so that neighbours join. Only the part in view is drawn, since
  // a software renderer fails on a huge triangle.
  void operator()(const ImageShape& shape) const {
    const Vec2 size = shape.image->size();
    const Transform to_screen = Transform::scale({1 / size.x, 1 / size.y}).then(shape.quad);
    const Box seen = to_screen.inverse().bounds_of(area).cut_to(Box::between({}, size));
    const auto corners = corners_of({std::floor(seen.left), std::floor(seen.top),
                                     std::ceil(seen.right), std::ceil(seen.bottom)});
    const auto place = [&](std::size_t corner) {
      const Vec2 exact = to_screen(corners.at(corner));
      return im(Vec2{std::floor(exact.x + 0.5001), std::floor(exact.y + 0.5001)});
    };
    const auto uv = [&](std::size_t corner) {
      return im(Vec2{corners.at(corner).x / size.x, corners.at(corner).y / size.y});
    };
    const bool is_sharp = length(to_screen.x_axis) > 0.999;
    list.AddImageQuad(texture_id(textures.get(
                          shape.image, is_sharp ? SDL_ScaleModeNearest : SDL_ScaleModeLinear)),
                      place(0), place(1), place(2), place(3), uv(0), uv(1), uv(2), uv(3),
                      im(Colour{shape.tint.rgb(), static_cast<float>(shape.tint.alpha) / 255}));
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
      textures_(std::make_unique<TextureCache>(renderer)),
      disc_picture_(picture_of_a_disc(renderer)) {}

Painter::~Painter() = default;

std::vector<std::optional<Box>> Painter::label_places(const Scene& scene) {
  return lay_out_labels(scene, [&](const Label& label) {
    return text_->get(label.text, label.style).size + padding_of(label.style) * 2;
  });
}

void Painter::next_frame() {
  text_->next_frame();
  textures_->next_frame();
}

void Painter::paint(const Scene& scene, ImDrawList& list) {
  list.PushClipRect(im(scene.area.top_left()), im(scene.area.bottom_right()), true);
  const std::vector<std::optional<Box>> places = label_places(scene);
  ShapePainter painter{list, *text_, *textures_, scene.area, disc_picture_.get(), places};
  for (const Shape& shape : scene.shapes) std::visit(painter, shape);
  list.PopClipRect();
}

}  // namespace jumplab

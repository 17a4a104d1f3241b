#include "files/art/image_store.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "files/text/input_error.h"

namespace jumplab {
namespace {

std::string name_of_image(const ImageFile& file) {
  return escaped_line(std::filesystem::path(file.path).filename().string());
}

// In whole pixels, and never empty.
Box area_of(const Cel& cel, const Image& sheet) {
  const Box source = cel.source.value_or(Box::between({}, sheet.size()));
  const Box area = Transform::onto(source).bounds_of(cel.share);
  const Vec2 corner{std::round(area.left), std::round(area.top)};
  return Box::between(corner, corner + Vec2{std::max(std::round(area.width()), 1.0),
                                            std::max(std::round(area.height()), 1.0)});
}

Image part_of(const Image& sheet, const Box& area, bool wraps) {
  Image part = Image::filled(static_cast<int>(area.width()), static_cast<int>(area.height()));
  const auto on_sheet = [&](double from, int step, int count) {
    const int place = static_cast<int>(std::clamp(from, -1e9, 1e9)) + step;
    return wraps ? (place % count + count) % count : place;
  };
  for (int y = 0; y < part.height; ++y) {
    const int row = on_sheet(area.top, y, sheet.height);
    if (row < 0 || row >= sheet.height) continue;
    for (int x = 0; x < part.width; ++x) {
      const int column = on_sheet(area.left, x, sheet.width);
      if (column >= 0 && column < sheet.width) part.at(x, y) = sheet.at(column, row);
    }
  }
  return part;
}

}  // namespace

int halvings_for(double scale) {
  constexpr int most = 20;
  int count = 0;
  for (double shown = scale; shown < 0.7 && count < most; shown *= 2) ++count;
  return count;
}

const SharedImage& Mipmap::for_quad(const Transform& quad) const {
  const auto level = static_cast<std::size_t>(halvings_for(
      std::max(length(quad.x_axis) / whole().width, length(quad.y_axis) / whole().height)));
  while (levels_.size() <= level && levels_.back()->pixels.size() > 1) {
    levels_.push_back(std::make_shared<const Image>(levels_.back()->halved()));
  }
  return levels_[std::min(level, levels_.size() - 1)];
}

std::size_t LoadedSprite::frame_at(double time) const {
  double whole = 0;
  for (const Frame& frame : frames) whole += frame.seconds;
  if (whole <= 0) return 0;
  double left = time - whole * std::floor(time / whole);
  std::size_t index = 0;
  for (; index + 1 < frames.size() && left >= frames[index].seconds; ++index) {
    left -= frames[index].seconds;
  }
  return index;
}

void LoadedSprite::draw_on(Image& image, const Transform& to_image) const {
  if (frames.empty()) return;
  const Transform quad = frames.front().quad.then(to_image);
  image.draw(*frames.front().image->for_quad(quad), quad, tint);
}

std::optional<Box> LoadedSprite::opaque_box() const {
  std::optional<Box> all;
  for (const Frame& frame : frames) {
    const Image& image = frame.image->whole();
    if (const std::optional<Box> opaque = image.opaque_box()) {
      const Box box = Transform::scale({1.0 / image.width, 1.0 / image.height})
                          .then(frame.quad)
                          .bounds_of(*opaque);
      all = box.joined(all.value_or(box));
    }
  }
  return all;
}

const ImageStore::Cutout& ImageStore::cut(const Cel& cel) {
  if (!cel.image) return white_;
  Sheet& sheet = sheet_of(*cel.image);
  if (!sheet.image) return sheet.cutouts.try_emplace({}, Cutout{{}, sheet.problem}).first->second;

  const Box area = area_of(cel, *sheet.image);
  const auto [entry, is_new] = sheet.cutouts.try_emplace(
      {area.left, area.top, area.right, area.bottom, cel.wraps ? 1.0 : 0.0});
  Cutout& cutout = entry->second;
  if (!is_new) return cutout;
  try {
    SharedImage part = sheet.image;
    if (area != Box::between({}, part->size())) {
      const std::string name = "a part of " + name_of_image(*cel.image);
      check_image_size(area.size(), name);
      check_room(name);
      part = counted(part_of(*sheet.image, area, cel.wraps), sheet);
    }
    cutout.image = std::make_shared<const Mipmap>(std::move(part));
  } catch (const InputError& error) {
    cutout.problem = error.what();
  }
  return cutout;
}

LoadedSprite ImageStore::load(const Sprite& sprite) {
  LoadedSprite loaded{.tint = sprite.tint};
  for (const Frame& frame : sprite.frames) {
    const Cutout& cutout = cut(frame.cel);
    if (!cutout.image) {
      loaded.problem = cutout.problem;
      continue;
    }
    const Transform quad = frame.quad(cutout.image->whole().size());
    const Box bounds = quad.bounds_of({0, 0, 1, 1});
    loaded.bounds = loaded.frames.empty() ? bounds : bounds.joined(loaded.bounds);
    loaded.frames.push_back({cutout.image, quad, frame.seconds});
  }
  return loaded;
}

void ImageStore::drop_unused() {
  std::erase_if(sheets_, [&](const auto& entry) {
    const bool is_held = std::ranges::any_of(
        entry.second.cutouts, [](const auto& part) { return part.second.image.use_count() > 1; });
    if (!is_held) pixels_ -= entry.second.pixels;
    return !is_held;
  });
}

ImageStore::Sheet& ImageStore::sheet_of(const ImageFile& file) {
  const auto [entry, is_new] = sheets_.try_emplace({file.path, file.colour_key, file.bytes});
  Sheet& sheet = entry->second;
  if (!is_new) return sheet;
  try {
    check_room(name_of_image(file));
    sheet.image = counted(decoded(file), sheet);
  } catch (const InputError& error) {
    sheet.problem = error.what();
  }
  return sheet;
}

Image ImageStore::decoded(const ImageFile& file) const {
  const std::string name = name_of_image(file);
  if (file.bytes) return decode_image(*file.bytes, name);
  const std::filesystem::path path = file.path;
  std::optional<std::string> bytes = read_(file.path);
  if (!bytes && !file.folder_of_map.empty()) {
    bytes = read_((file.folder_of_map / path.filename()).string());
  }
  if (!bytes) throw InputError({name}, "is missing");
  if (path.extension().string().starts_with(".ase")) {
    throw InputError({name}, "is Aseprite's own file; export it as a PNG, and use that in the map");
  }
  Image image = decode_image(*bytes, name);
  if (file.colour_key) {
    std::ranges::replace(image.pixels, Pixel::of(*file.colour_key), Pixel{});
  }
  return image;
}

void ImageStore::check_room(const std::string& name) const {
  if (pixels_ < most_pixels) return;
  throw InputError(
      {name},
      fmt::format("is left out, since the images are over the limit of {} million pixels together",
                  most_pixels / 1'000'000));
}

SharedImage ImageStore::counted(Image image, Sheet& sheet) {
  pixels_ += std::ssize(image.pixels);
  sheet.pixels += std::ssize(image.pixels);
  return std::make_shared<const Image>(std::move(image));
}

}  // namespace jumplab

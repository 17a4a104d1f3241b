#include <cmath>
#include <numbers>

#include "window/scene/looks.h"
#include "window/scene/scenery/scenery.h"

namespace jumplab {
namespace {

std::vector<Vec2> circle_outline(const Circle& circle) {
  constexpr int sides = 64;
  std::vector<Vec2> corners;
  for (int corner = 0; corner < sides; ++corner) {
    const double angle = 2 * std::numbers::pi * corner / sides;
    corners.push_back(circle.centre + Vec2{std::cos(angle), std::sin(angle)} * circle.radius);
  }
  return corners;
}

std::vector<Vec2> outline(const PitShape& shape, const Box& limit) {
  if (const auto* circle = std::get_if<Circle>(&shape)) return circle_outline(*circle);
  if (const auto* polygon = std::get_if<Polygon>(&shape)) return polygon->corners;
  const std::array corners = corners_of(std::get<Rect>(shape).box().cut_to(limit));
  return {corners.begin(), corners.end()};
}

// The far wall catches some light under the rim, which is what makes it read as a hole.
void draw_strip(Canvas& canvas, const Strip& strip, double wall_height, Colour wall) {
  const auto below = [&](Vec2 top, Vec2 bottom) {
    return Vec2{top.x, std::min(top.y + wall_height, bottom.y)};
  };
  const Vec2 left = below(strip.top_left, strip.bottom_left);
  const Vec2 right = below(strip.top_right, strip.bottom_right);
  canvas.gradient({strip.top_left, strip.top_right, right, left}, wall, palette::pit);
  canvas.gradient({left, right, strip.bottom_right, strip.bottom_left}, palette::pit, palette::pit);
}

// Boxes that touch are one pit, with no rim or wall between them.
void draw_over_seams(Canvas& canvas, const Moment& moment, const Box& box, double wall_height) {
  const double rim = 1.5 * canvas.point();
  moment.index(ThingKind::pit).for_each_meeting(box, [&](std::uint32_t pit, const Box& other) {
    if (!std::holds_alternative<Rect>(moment.level().pits[pit])) return;
    const Box shared = box.cut_to(other).cut_to(canvas.visible().grown(wall_height));
    if (other.top < box.top && shared.width() > 2 * rim) {
      canvas.box({shared.left + rim * 0.7, shared.top - rim, shared.right - rim * 0.7,
                  std::min(shared.top + wall_height, box.bottom - rim)},
                 {palette::pit});
    }
    if (other.left < box.left && shared.height() > 2 * rim) {
      const Box seam{shared.left - rim, shared.top + rim * 0.7, shared.left + rim,
                     shared.bottom - rim * 0.7};
      const Colour wall = other.top == box.top ? colours_of(moment.level()).pit_wall : palette::pit;
      const auto [top_left, top_right, bottom_right, bottom_left] = corners_of(seam);
      draw_strip(canvas, {top_left, top_right, bottom_right, bottom_left}, wall_height, wall);
    }
  });
}

}  // namespace

std::vector<Strip> cut_into_strips(const std::vector<Vec2>& corners) {
  std::vector<double> cuts;
  cuts.reserve(corners.size());
  for (const Vec2 corner : corners) cuts.push_back(corner.x);
  std::ranges::sort(cuts);

  std::vector<Strip> strips;
  std::vector<std::pair<Vec2, Vec2>> crossings;
  for (std::size_t cut = 1; cut < cuts.size(); ++cut) {
    const double left = cuts[cut - 1];
    const double right = cuts[cut];
    if (left == right) continue;
    crossings.clear();
    Vec2 from = corners.back();
    for (const Vec2 to : corners) {
      const auto at = [&](double x) {
        return Vec2{x, blend(from.y, to.y, (x - from.x) / (to.x - from.x))};
      };
      if (std::min(from.x, to.x) <= left && std::max(from.x, to.x) >= right) {
        crossings.emplace_back(at(left), at(right));
      }
      from = to;
    }
    std::ranges::sort(crossings, {}, [](const auto& edge) { return edge.first.y + edge.second.y; });
    for (std::size_t upper = 0; upper + 1 < crossings.size(); upper += 2) {
      strips.push_back({crossings[upper].first, crossings[upper].second,
                        crossings[upper + 1].second, crossings[upper + 1].first});
    }
  }
  return strips;
}

void draw_pits(Canvas& canvas, const Moment& moment) {
  const double wall_height = moment.sized(18);
  const Box limit = canvas.visible().grown(wall_height);
  const std::vector<std::uint32_t> shown = boxes_in_view(ThingKind::pit, moment, limit);
  for (const std::uint32_t pit : shown) {
    const PitShape& shape = moment.level().pits[pit];
    std::vector<Vec2> corners = outline(shape, limit);
    for (const Strip& strip : cut_into_strips(corners)) {
      draw_strip(canvas, strip, wall_height, colours_of(moment.level()).pit_wall);
    }
    // Seen from the side, a rim across the top of a box would look like a lid.
    const bool open_top = moment.level().view == View::side && std::holds_alternative<Rect>(shape);
    if (open_top) std::rotate(corners.begin(), corners.begin() + 1, corners.end());
    canvas.outline(std::move(corners), !open_top, colours_of(moment.level()).pit_rim, 2);
  }
  for (const std::uint32_t pit : shown) {
    if (const auto* rect = std::get_if<Rect>(&moment.level().pits[pit])) {
      draw_over_seams(canvas, moment, rect->box(), wall_height);
    }
  }
}

}  // namespace jumplab

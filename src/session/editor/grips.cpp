#include "session/editor/grips.h"

#include <array>

#include "files/text/input_limits.h"
#include "physics/base/overloaded.h"

namespace jumplab {
namespace {

// As shares of a box's size: its corners, and the middles of its sides.
constexpr auto box_grips =
    std::to_array<Vec2>({{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}});

std::vector<Grip> grips_around(const Rect& rect) {
  std::vector<Grip> grips;
  grips.reserve(box_grips.size() + 1);
  for (const Vec2 share : box_grips) {
    grips.push_back({{rect.x + share.x * rect.width, rect.y + share.y * rect.height}});
  }
  return grips;
}

void resize_rect(Rect& rect, std::size_t grip, Vec2 point, double least) {
  const auto resize_side = [least](double& start, double& size, double share, double to) {
    if (share == 0.5) return;
    const double fixed = share == 0 ? start + size : start;
    size = std::max(std::abs(to - fixed), std::min(least, size));
    const bool before = to < fixed || (to == fixed && share == 0);
    start = before ? fixed - size : fixed;
  };
  resize_side(rect.x, rect.width, box_grips.at(grip).x, point.x);
  resize_side(rect.y, rect.height, box_grips.at(grip).y, point.y);
}

// Its corners come first, then the middle of each edge. A corner put on its neighbour goes away.
void reshape_polygon(std::vector<Vec2>& corners, std::size_t grip, Vec2 point) {
  const std::size_t count = corners.size();
  if (grip >= count) {
    if (count < max_polygon_corners) {
      corners.insert(corners.begin() + static_cast<std::ptrdiff_t>(grip - count + 1), point);
    }
    return;
  }
  const bool on_neighbour =
      point == corners[(grip + 1) % count] || point == corners[(grip + count - 1) % count];
  if (!on_neighbour) corners[grip] = point;
  if (on_neighbour && count > 3) corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(grip));
}

}  // namespace

Box pick_box(const Thing& thing, const Level& level) {
  const Box extent = thing.extent();
  const Vec2 at = extent.centre();
  const double tile = level.tile;
  switch (thing.kind) {
    case ThingKind::coin: return level.coin_circle(at).bounds();
    case ThingKind::checkpoint: return level.checkpoint_box(at);
    case ThingKind::sign: return Box::around(at, {1.5 * tile, tile / 2});
    case ThingKind::balls: return extent.grown(std::get<BallGroup>(thing.body).body.radius);
    case ThingKind::spawn:
    case ThingKind::station:
      return Box::around(at - Vec2{0, level.view == View::side ? tile / 2 : 0},
                         {tile / 2, tile / 2});
    default: return extent;
  }
}

bool is_under(Vec2 point, const Thing& thing, const Level& level) {
  if (const auto* circle = std::get_if<Circle>(&thing.body)) return circle->contains(point);
  if (const auto* polygon = std::get_if<Polygon>(&thing.body)) return contains(*polygon, point);
  return pick_box(thing, level).contains(point);
}

std::vector<Grip> grips_of(const Thing& thing) {
  std::vector<Grip> grips;
  std::visit(
      Overloaded{[&](const Rect& rect) { grips = grips_around(rect); },
                 [&](const Circle& circle) {
                   grips = {{circle.centre + Vec2{circle.radius, 0}}};
                 },
                 [&](const Polygon& polygon) {
                   const std::vector<Vec2>& corners = polygon.corners;
                   for (const Vec2 corner : corners) grips.push_back({corner});
                   for (std::size_t edge = 0; edge < corners.size(); ++edge) {
                     grips.push_back({(corners[edge] + corners[(edge + 1) % corners.size()]) / 2,
                                      Grip::Does::add_corner});
                   }
                 },
                 [&](const Mover& mover) {
                   grips = grips_around(mover.rect);
                   grips.push_back({mover.rect.box().centre() + mover.travel, Grip::Does::aim});
                 },
                 [&](const BallGroup& group) {
                   if (group.area.box().size() != Vec2{}) grips = grips_around(group.area);
                 },
                 [](const auto&) {}},
      thing.body);
  return grips;
}

Thing with_grip_at(Thing thing, std::size_t grip, Vec2 point, double least) {
  std::visit(Overloaded{[&](Rect& rect) { resize_rect(rect, grip, point, least); },
                        [&](Circle& circle) {
                          circle.radius = std::max(std::abs(point.x - circle.centre.x), least / 2);
                        },
                        [&](Polygon& polygon) { reshape_polygon(polygon.corners, grip, point); },
                        [&](Mover& mover) {
                          if (grip < box_grips.size()) {
                            return resize_rect(mover.rect, grip, point, least);
                          }
                          mover.travel = point - mover.rect.box().centre();
                        },
                        [&](BallGroup& group) { resize_rect(group.area, grip, point, least); },
                        [](auto&) {}},
             thing.body);
  return thing;
}

}  // namespace jumplab

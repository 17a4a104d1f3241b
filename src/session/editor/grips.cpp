#include "session/editor/grips.h"

#include <array>

#include "files/text/input_limits.h"
#include "physics/base/overloaded.h"

namespace jumplab {
namespace {

// As shares of a box's size: its corners, and the middles of its sides.
constexpr auto box_grips =
    std::to_array<Vec2>({{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}});

// A grip that aims a velocity lies where that would take something in this time.
constexpr double aim_seconds = 0.1;
constexpr double flow_seconds = 0.5;

std::vector<Grip> grips_around(const Rect& rect) {
  std::vector<Grip> grips;
  if (rect.box().size() == Vec2{}) return grips;
  for (const Vec2 share : box_grips) {
    grips.push_back({{rect.x + share.x * rect.width, rect.y + share.y * rect.height}});
  }
  return grips;
}

std::vector<Grip> grips_around(const Circle& circle) {
  return {{circle.centre + Vec2{circle.radius, 0}}};
}

std::vector<Grip> grips_around(const Polygon& polygon) {
  const std::vector<Vec2>& corners = polygon.corners;
  std::vector<Grip> grips(2 * corners.size());
  for (std::size_t at = 0; at < corners.size(); ++at) {
    grips[at] = {corners[at]};
    grips[corners.size() + at] = {(corners[at] + corners[(at + 1) % corners.size()]) / 2,
                                  Grip::Does::add_corner};
  }
  return grips;
}

std::vector<Grip> grips_around(Vec2 /*point*/) {
  return {};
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
void reshape_polygon(std::vector<Vec2>& corners, std::size_t grip, Vec2 point, std::size_t fewest) {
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
  if (on_neighbour && count > fewest) {
    corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(grip));
  }
}

}  // namespace

bool is_line(const Thing& thing) {
  const auto* const slope = std::get_if<Slope>(&thing.body);
  return slope != nullptr && slope->one_way;
}

Box pick_box(const Thing& thing, const Level& level) {
  const auto* const group = std::get_if<BallGroup>(&thing.body);
  return thing.box(level).grown(group != nullptr ? group->body.radius : 0);
}

bool is_under(Vec2 point, const Thing& thing, const Level& level) {
  if (const auto* const slope = std::get_if<Slope>(&thing.body);
      slope != nullptr && !slope->one_way) {
    return encloses(slope->outline, point);
  }
  const auto* const shape = std::get_if<PitShape>(&thing.body);
  return shape != nullptr ? contains(*shape, point) : pick_box(thing, level).contains(point);
}

std::vector<Grip> grips_of(const Thing& thing) {
  std::vector<Grip> grips =
      std::visit([](const auto& shape) { return grips_around(shape); }, thing.footprint());
  const Vec2 centre = thing.extent().centre();
  if (is_line(thing)) grips.pop_back();
  if (const auto* const spring = std::get_if<Spring>(&thing.body)) {
    grips.push_back({centre + spring->velocity * aim_seconds, Grip::Does::aim});
  }
  if (const auto* const zone = std::get_if<Zone>(&thing.body);
      zone != nullptr && zone->flow != Vec2{}) {
    grips.push_back({centre + zone->flow * flow_seconds, Grip::Does::aim});
  }
  if (const auto* const mover = std::get_if<Mover>(&thing.body)) {
    for (const Vec2 stop : mover->stops()) {
      grips.push_back({centre + stop, Grip::Does::aim});
    }
  }
  return grips;
}

Thing with_grip_at(Thing thing, std::size_t grip, Vec2 point, double least) {
  if (grips_of(thing).at(grip).does == Grip::Does::aim) {
    const Vec2 offset = point - thing.extent().centre();
    std::visit(Overloaded{[&](Mover& mover) { mover.stops()[grip - box_grips.size()] = offset; },
                          [&](Spring& spring) { spring.velocity = offset / aim_seconds; },
                          [&](Zone& zone) { zone.flow = offset / flow_seconds; }, [](auto&) {}},
               thing.body);
    return thing;
  }
  Footprint footprint = thing.footprint();
  std::visit(Overloaded{[&](Rect& rect) { resize_rect(rect, grip, point, least); },
                        [&](Circle& circle) {
                          circle.radius = std::max(std::abs(point.x - circle.centre.x), least / 2);
                        },
                        [&](Polygon& polygon) {
                          reshape_polygon(polygon.corners, grip, point, is_line(thing) ? 2 : 3);
                        },
                        [](Vec2&) {}},
             footprint);
  thing.set_footprint(footprint);
  return thing;
}

}  // namespace jumplab

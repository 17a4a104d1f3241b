#include "physics/collision/queries.h"

#include <array>
#include <functional>
#include <limits>
#include <queue>
#include <tuple>
#include <vector>

namespace jumplab {
namespace {

template <typename Shape>
std::optional<Obstacle> first_overlapped(const Shape& shape, const Box& bounds,
                                         const Surroundings& around) {
  std::optional<Obstacle> found;
  around.for_each_meeting(bounds, [&](const Obstacle& obstacle) {
    if (obstacle.overlaps(shape) && (!found || obstacle.id() < found->id())) found = obstacle;
  });
  return found || !around.may_meet(ThingKind::slope, bounds) ? found
                                                             : around.slope_around(bounds.centre());
}

template <typename Shape>
std::optional<Hit> first_hit(const Shape& shape, const Box& bounds, Vec2 motion,
                             const Surroundings& around) {
  // Faces win ties, so that the corner hidden in a seam never gives the normal.
  const auto order = [](const Hit& hit) {
    return std::tie(hit.fraction, hit.on_corner, hit.contact.id);
  };
  std::optional<Hit> first;
  around.for_each_meeting(bounds.swept(motion), [&](const Obstacle& obstacle) {
    const auto hit = obstacle.sweep(shape, motion);
    if (hit && (!first || order(*hit) < order(*first))) first = hit;
  });
  return first;
}

// Enough to dig out of a block of about 100 by 100 separate tiles.
constexpr int search_budget = 20'000;

// A region of positions that has not been ruled out, with its point nearest to the start.
struct Candidate {
  Box region;
  Vec2 position;
  double remoteness = 0;

  // Up wins a tie, then left. The rest makes the order total, and so the same in any library.
  auto order() const {
    return std::tuple(remoteness, position.y, position.x, region.left, region.top, region.right,
                      region.bottom);
  }
  bool operator>(const Candidate& other) const { return order() > other.order(); }
};

// It grows with the length, in steps that are too coarse for rounding to tell equal ways apart.
double remoteness_of(Vec2 way, const Rules& rules) {
  return rules.tie > 0 ? std::round(length(way) / rules.tie) : dot(way, way);
}

std::array<Box, 4> parts_outside(const Box& region, const Box& blocked) {
  const double left = std::max(region.left, blocked.left);
  const double right = std::min(region.right, blocked.right);
  return {{{region.left, region.top, blocked.left, region.bottom},
           {blocked.right, region.top, region.right, region.bottom},
           {left, region.top, right, blocked.top},
           {left, blocked.bottom, right, region.bottom}}};
}

// The positions within the walls. Its edges are the wrong way round if the body is too large.
Box room_for(const Box& body, Vec2 position, const Level& level) {
  Box room{-body.left, -body.top, level.size.x - body.right, level.size.y - body.bottom};
  if (level.view == View::side) {
    room.top = -std::numeric_limits<double>::infinity();
    // Leaving through the bottom of the level would be a fall, not a way out.
    room.bottom = std::max(room.bottom, position.y);
  }
  return room;
}

Vec2 least_outside(const Box& room, Vec2 position) {
  for (const Axis axis : {Axis::x, Axis::y}) {
    const bool fits = room.low(axis) <= room.high(axis);
    position[axis] =
        fits ? std::clamp(position[axis], room.low(axis), room.high(axis)) : room.centre()[axis];
  }
  return position;
}

// The first free place in one direction is just past some obstacle.
std::optional<double> way_out(const Box& box, Axis axis, double heading, double most,
                              const Surroundings& around) {
  std::vector<double> distances;
  around.for_each_meeting(box.swept(along(axis, heading * most)), [&](const Obstacle& obstacle) {
    const double distance = obstacle.move_clear_of(box, axis, heading) * heading;
    if (distance > 0 && distance <= most) distances.push_back(distance);
  });
  std::ranges::sort(distances);
  for (const double distance : distances) {
    if (!overlapped_by(box.moved(along(axis, heading * distance)), around)) return distance;
  }
  return std::nullopt;
}

// What a slope blocks is no box, so the way out of one is straight up, sideways or down.
std::optional<Vec2> free_along_an_axis(Vec2 start, const Box& body, const Box& room,
                                       const Surroundings& around) {
  constexpr double farthest = 1e8;
  if (!overlapped_by(body.moved(start), around)) return start;

  std::optional<Vec2> best;
  double shortest = farthest;
  for (const auto& [axis, heading] :
       {std::pair{Axis::y, -1.0}, {Axis::x, -1.0}, {Axis::x, 1.0}, {Axis::y, 1.0}}) {
    const double to_wall =
        heading > 0 ? room.high(axis) - start[axis] : start[axis] - room.low(axis);
    const auto distance =
        way_out(body.moved(start), axis, heading, std::min(to_wall, shortest), around);
    if (!distance || !around.rules().less(*distance, shortest)) continue;
    shortest = *distance;
    best = start + along(axis, heading * shortest);
  }
  return best;
}

// In top view all four ways may end in a wall. Then the rows above and below are tried.
Vec2 along_an_axis(Vec2 start, const Box& body, const Surroundings& around) {
  constexpr int most_rows = 200;
  const Box room = room_for(body, start, around.level());
  start = least_outside(room, start);
  for (int row = 0; row < most_rows; ++row) {
    const int steps = row % 2 == 0 ? row / 2 : -(row + 1) / 2;
    const Vec2 from = least_outside(room, start + Vec2{0, steps * body.height() / 2});
    if (const auto free = free_along_an_axis(from, body, room, around)) return *free;
  }
  return start;
}

// For a body buried too deep to search: the sky is open in side view, and may be in top view.
Vec2 straight_up(Vec2 start, const Box& body, const Surroundings& around) {
  Vec2 position = start;
  while (const auto obstacle = overlapped_by(body.moved(position), around)) {
    if (obstacle->id().kind == ObstacleId::Kind::edge) return start;
    if (obstacle->id().is_slope()) return along_an_axis(start, body, around);
    position.y = obstacle->blocked_positions(body).top;
  }
  return position;
}

}  // namespace

[[gnu::noinline]] std::optional<Contact> first_in_the_way(const Box& box, Axis axis,
                                                          double distance,
                                                          const Surroundings& around) {
  if (distance == 0) return std::nullopt;
  const double heading = sign(distance);
  std::optional<Obstacle> first;
  double first_gap = std::abs(distance);
  const Rules& rules = around.rules();
  around.for_each_meeting(box.swept(along(axis, distance)), [&](const Obstacle& obstacle) {
    const std::optional<double> gap = obstacle.gap_from(box, axis, heading);
    if (!gap) return;
    const bool wins_tie = first && obstacle.id() < first->id();
    if (wins_tie ? !rules.less(first_gap, *gap) : *gap < first_gap - (first ? rules.tie : 0)) {
      first = obstacle;
      first_gap = *gap;
    }
  });
  return first ? std::optional(first->contact_with(box, axis, heading)) : std::nullopt;
}

std::optional<Hit> first_in_the_way(const Box& box, Vec2 motion, const Surroundings& around) {
  return first_hit(box, box, motion, around);
}

std::optional<Hit> first_in_the_way(const Circle& circle, Vec2 motion, const Surroundings& around) {
  return first_hit(circle, circle.bounds(), motion, around);
}

std::optional<Leg> leg_ahead(const Box& box, double heading, const Surroundings& around) {
  const auto order = [&](const Leg& leg) { return std::pair(leg.motion(heading).y, -leg.run); };
  std::optional<Leg> highest;
  around.for_each_meeting(box.grown(2 * skin), [&](const Obstacle& obstacle) {
    const std::optional<Leg> leg = obstacle.leg_under(box, heading);
    if (leg && around.stage().is_floor(leg->normal) &&
        (!highest || order(*leg) < order(*highest))) {
      highest = leg;
    }
  });
  return highest;
}

std::optional<Contact> wall_in_the_way(const Box& box, double distance,
                                       const Surroundings& around) {
  const std::optional<Contact> met = first_in_the_way(box, Axis::x, distance, around);
  const bool is_wall = met && !around.stage().is_floor({met->normal.x, -std::abs(met->normal.y)});
  return is_wall ? met : std::nullopt;
}

std::vector<Obstacle> joined_to(const Obstacle& first, const Box& area,
                                const Surroundings& around) {
  std::vector<Obstacle> joined;
  std::vector<Obstacle> others;
  around.for_each_meeting(area, [&](const Obstacle& one) {
    if (one.id().kind != ObstacleId::Kind::line && one.id().kind != ObstacleId::Kind::one_way) {
      return;
    }
    (one.id().is_of_same_thing(first.id()) ? joined : others).push_back(one);
  });
  for (std::size_t next = 0; next < joined.size(); ++next) {
    const auto is_apart = [&, known = joined[next]](const Obstacle& one) {
      for (const Vec2 a : known.ends()) {
        for (const Vec2 b : one.ends()) {
          if (length(a - b) <= around.stage().lip()) return false;
        }
      }
      return true;
    };
    const auto found = std::partition(others.begin(), others.end(), is_apart);
    joined.insert(joined.end(), found, others.end());
    others.erase(found, others.end());
  }
  return joined;
}

[[gnu::noinline]] std::optional<Obstacle> overlapped_by(const Box& box,
                                                        const Surroundings& around) {
  return first_overlapped(box, box, around);
}

std::optional<Obstacle> overlapped_by(const Circle& circle, const Surroundings& around) {
  return first_overlapped(circle, circle.bounds(), around);
}

// Branch and bound: try the nearest position not yet ruled out. If an obstacle is there, rule out
// all that it blocks. The first free position is then the nearest one.
Vec2 nearest_free_position(Vec2 position, const Box& body, const Surroundings& around) {
  if (!overlapped_by(body.moved(position), around)) return position;

  std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> candidates;
  const Rules& rules = around.rules();
  const auto consider = [&](const Box& part) {
    if (rules.less(part.width(), 0) || rules.less(part.height(), 0)) return;
    const Box region = Box::between(part.top_left(), part.bottom_right());
    const Vec2 nearest = region.nearest_to(position);
    candidates.push({region, nearest, remoteness_of(nearest - position, rules)});
  };

  const Box room = room_for(body, position, around.level());
  consider(room);

  for (int tried = 0; !candidates.empty(); ++tried) {
    if (tried == search_budget) return straight_up(position, body, around);
    const Candidate next = candidates.top();
    candidates.pop();
    const auto obstacle = overlapped_by(body.moved(next.position), around);
    if (!obstacle) return next.position;
    if (obstacle->id().is_slope()) return along_an_axis(position, body, around);
    for (const Box& part : parts_outside(next.region, obstacle->blocked_positions(body))) {
      consider(part);
    }
  }
  return least_outside(room, position);
}

Vec2 nearest_free_position(const Circle& circle, const Surroundings& around) {
  const auto obstacle = overlapped_by(circle, around);
  if (!obstacle) return circle.centre;

  // Off a corner the shortest way is along its normal, which a search by boxes would miss.
  const Vec2 nearest = obstacle->nearest_point(circle.centre);
  const Circle backed_off{nearest + normalized(circle.centre - nearest) * circle.radius,
                          circle.radius};
  if (!overlapped_by(backed_off, around)) return backed_off.centre;
  return nearest_free_position(circle.centre, Circle{{}, circle.radius}.bounds(), around);
}

}  // namespace jumplab

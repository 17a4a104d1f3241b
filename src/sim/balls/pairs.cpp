#include "sim/balls/pairs.h"

#include <algorithm>

#include "sim/box_index.h"

namespace jumplab {
namespace {

// Six equal balls fit around one. Only a heap of overlapping ones has more, and this keeps its
// memory in proportion to their number.
constexpr std::size_t most_pairs_per_ball = 12;

// The smaller ball lists the pair, so a large one may still be touched by any number.
bool lists_pair(std::span<const Ball> balls, std::uint32_t ball, std::uint32_t other) {
  const double radius = balls[ball].body.radius;
  const double other_radius = balls[other].body.radius;
  return radius != other_radius ? radius < other_radius : ball < other;
}

std::optional<BallPair> pair_of(std::span<const Ball> balls, std::uint32_t first,
                                std::uint32_t second, double dt) {
  const Ball& a = balls[first];
  const Ball& b = balls[second];
  if (a.sinking.running() || b.sinking.running()) return std::nullopt;
  const Vec2 offset = b.position - a.position;
  const double reach = a.body.radius + b.body.radius;
  if (dot(offset, offset) <= square(reach + touch_reach(a, dt))) {
    return BallPair{first, second, true};
  }
  if (time_of_impact(offset, b.velocity - a.velocity, reach, dt)) return BallPair{first, second};
  return std::nullopt;
}

}  // namespace

std::vector<BallPair> find_pairs(std::span<const Ball> balls, double dt) {
  std::vector<Box> paths;
  paths.reserve(balls.size());
  for (const Ball& ball : balls) {
    paths.push_back(ball.circle().bounds().swept(ball.velocity * dt).grown(touch_reach(ball, dt)));
  }
  const BoxIndex index(paths);

  std::vector<BallPair> pairs;
  std::vector<BallPair> own;
  for (std::uint32_t ball = 0; ball < balls.size(); ++ball) {
    own.clear();
    index.for_each_meeting(paths[ball], [&](std::uint32_t other, const Box&) {
      if (!lists_pair(balls, ball, other)) return;
      if (const auto pair = pair_of(balls, ball, other, dt)) own.push_back(*pair);
    });
    std::ranges::sort(own, {}, &BallPair::second);
    own.resize(std::min(own.size(), most_pairs_per_ball));
    pairs.insert(pairs.end(), own.begin(), own.end());
  }
  return pairs;
}

std::optional<double> time_of_impact(Vec2 offset, Vec2 velocity, double reach, double dt) {
  const double closing = -dot(offset, velocity);
  const double speed_squared = dot(velocity, velocity);
  const double discriminant = speed_squared * square(reach) - square(cross(offset, velocity));
  if (closing <= 0 || discriminant <= 0) return std::nullopt;
  const double time = (closing - std::sqrt(discriminant)) / speed_squared;
  return time <= dt ? std::optional(std::max(time, 0.0)) : std::nullopt;
}

}  // namespace jumplab

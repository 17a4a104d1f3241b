#include "physics/balls/pairs.h"
#include "physics/balls/phases.h"

namespace jumplab {
namespace {

// A bounce can send a ball into its next neighbour within the same tick.
constexpr int bounce_passes = 4;

double bounce_between(const Ball& a, const Ball& b, const Stage& stage) {
  const double usual = stage.tuning.ball.bounce;
  return std::min(a.body.bounce.value_or(usual), b.body.bounce.value_or(usual));
}

// A ball during one tick's bounces.
struct Bouncing {
  Ball& ball;
  double& since;  // When in the tick it took its present velocity.

  Vec2 position_at(double time, double dt) const {
    return ball.position + ball.drift * dt + ball.velocity * time;
  }

  // The old velocity holds until `time`, which the drift makes up for.
  void take(Vec2 impulse, double time, double dt) const {
    const Vec2 change = impulse / ball.body.mass;
    ball.velocity += change;
    ball.drift -= change * (time / dt);
    since = time;
  }
};

// Returns whether they met.
bool bounce_pair(const Bouncing& first, const Bouncing& second, bool touched_at_start,
                 const Stage& stage) {
  const Ball& a = first.ball;
  const Ball& b = second.ball;
  const auto offset_at = [&](double time) {
    return second.position_at(time, stage.dt) - first.position_at(time, stage.dt);
  };
  const Vec2 velocity = b.velocity - a.velocity;
  double time = std::max(first.since, second.since);
  const bool touching = touched_at_start && time == 0;
  if (!touching) {
    const auto wait =
        time_of_impact(offset_at(time), velocity, a.body.radius + b.body.radius, stage.dt - time);
    if (!wait) return false;
    time += *wait;
  }

  const Vec2 normal = normalized(offset_at(time));
  const double closing = -dot(velocity, normal);
  const bool settles = closing <= settling_speed(a, stage) || closing <= settling_speed(b, stage);
  if (closing <= skin || (settles && touching)) return false;

  const double bounce = settles ? 0 : bounce_between(a, b, stage);
  const Vec2 impulse = normal * ((1 + bounce) * closing / (1 / a.body.mass + 1 / b.body.mass));
  first.take(Vec2{} - impulse, time, stage.dt);
  second.take(impulse, time, stage.dt);
  return true;
}

}  // namespace

void collide_balls(std::span<Ball> balls, std::vector<CachedContact>& contacts, const Stage& stage,
                   const Surroundings& around) {
  const std::vector<BallPair> pairs = find_pairs(balls, stage);
  std::vector<double> since(balls.size());
  bool any_met = true;
  for (int pass = 0; pass < bounce_passes && any_met; ++pass) {
    any_met = false;
    for (const BallPair& pair : pairs) {
      any_met |= bounce_pair({balls[pair.first], since[pair.first]},
                             {balls[pair.second], since[pair.second]}, pair.touching, stage);
    }
  }
  support_piles(balls, pairs, contacts, stage, around);
}

}  // namespace jumplab

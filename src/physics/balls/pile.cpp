#include "physics/balls/pile.h"

#include <algorithm>

#include "physics/balls/step.h"
#include "physics/geometry/geometry.h"

namespace jumplab {
namespace {

constexpr int force_passes = 40;
constexpr int overlap_passes = 12;
constexpr double overlap_undone_per_tick = 0.4;

// Seconds. A small overlap that outlasts this is a jam, and working at it would keep the pile
// shivering.
constexpr double jammed_after = 3;
constexpr double most_jammed_overlap = 0.3;  // Of a radius.

// A ball against another, or against a surface.
struct ContactConstraint {
  std::uint32_t ball = 0;
  ObstacleId on;
  Vec2 normal;  // The way it pushes `ball`.
  double overlap = 0;
  double least_speed = 0;  // At which they must part.
  double lightness = 0;    // One over the ball's mass.
  double other_lightness = 0;
  double impulse = 0;
  double age = 0;

  bool between_balls() const { return on.kind == ObstacleId::Kind::ball; }
};

constexpr auto comes_before = [](const auto& a, const auto& b) {
  return a.ball != b.ball ? a.ball < b.ball : a.on < b.on;
};

// A velocity for each ball, which impulses act on.
class Velocities {
 public:
  explicit Velocities(std::span<const Ball> balls) : balls_(balls), values_(balls.size()) {}

  Vec2& operator[](std::size_t ball) { return values_[ball]; }

  void push(const ContactConstraint& touch, double impulse) {
    values_[touch.ball] += touch.normal * (impulse * touch.lightness);
    if (touch.between_balls()) {
      values_[touch.on.index] -= touch.normal * (impulse * touch.other_lightness);
    }
  }

  // Each touch in turn gets the impulse that it needs, and never pulls. Overshooting carries a
  // load down a deep pile in far fewer passes; the last pass takes the overshoot out.
  void solve(std::span<ContactConstraint> touches, int most_passes) {
    constexpr double overshoot = 1.7;
    constexpr double good_enough = 0.001;  // px/s
    for (int pass = 0; pass < most_passes; ++pass) {
      if (relax(touches, pass == 0 ? 1 : overshoot) < good_enough) break;
    }
    relax(touches, 1);
  }

  double energy() const {
    double sum = 0;
    for (std::size_t ball = 0; ball < values_.size(); ++ball) {
      sum += balls_[ball].body.mass * dot(values_[ball], values_[ball]);
    }
    return sum / 2;
  }

 private:
  // Returns the greatest change in speed.
  double relax(std::span<ContactConstraint> touches, double factor) {
    double greatest = 0;
    for (ContactConstraint& touch : touches) {
      const bool pair = touch.between_balls();
      const double speed =
          dot(values_[touch.ball] - (pair ? values_[touch.on.index] : Vec2{}), touch.normal);
      const double response = touch.lightness + touch.other_lightness;
      const double change =
          std::max(factor * (touch.least_speed - speed) / response, -touch.impulse);
      touch.impulse += change;
      push(touch, change);
      greatest = std::max(greatest, std::abs(change) * response);
    }
    return greatest;
  }

  std::span<const Ball> balls_;
  std::vector<Vec2> values_;
};

double speed_to_close(double gap, const Ball& ball, double dt) {
  return gap > touch_slack(ball.body.radius) ? gap / dt : 0;
}

ContactConstraint touch_between(std::span<const Ball> balls, const BallPair& pair, double dt) {
  const Ball& ball = balls[pair.first];
  const Ball& other = balls[pair.second];
  Vec2 normal = normalized(ball.position - other.position);
  if (normal == Vec2{}) {  // Balls in the very same place fan out by the golden angle.
    const double turns = 0.381966 * (pair.first + 7.0 * pair.second);
    normal = {cos_of_turns(turns), sin_of_turns(turns)};
  }
  const double gap = length(ball.position - other.position) - ball.body.radius - other.body.radius;
  return {pair.first,
          {ObstacleId::Kind::ball, pair.second},
          normal,
          -gap,
          -speed_to_close(gap, ball, dt),
          1 / ball.body.mass,
          1 / other.body.mass};
}

void add_surface_touches(std::vector<ContactConstraint>& touches, Ball& ball, std::uint32_t index,
                         const Stage& stage, const Surroundings& around) {
  const double reach = touch_reach(ball, stage.dt);
  std::vector<Penetration> found;
  around.for_each_meeting(ball.circle().bounds().grown(reach), [&](const Obstacle& obstacle) {
    if (const auto resting = obstacle.resting_contact(ball.circle(), reach)) {
      found.push_back(*resting);
    }
  });
  std::sort(found.begin(), found.end(),
            [](const auto& a, const auto& b) { return a.contact.id < b.contact.id; });
  for (const auto& [contact, depth] : found) {
    const double surface_speed = dot(contact.shift, contact.normal) / stage.dt;
    // It bounces now, because the solver would only stop it.
    if (surface_speed - dot(ball.velocity, contact.normal) > settling_speed(ball, stage)) {
      rebound(ball, contact, stage);
    }
    touches.push_back({index, contact.id, contact.normal, depth,
                       surface_speed - speed_to_close(-depth, ball, stage.dt), 1 / ball.body.mass});
  }
}

// The balls that touch another, in order.
using Piled = std::vector<std::uint32_t>;

Piled piled_in(std::span<const BallPair> pairs) {
  Piled piled;
  for (const BallPair& pair : pairs) {
    if (pair.touching) piled.insert(piled.end(), {pair.first, pair.second});
  }
  std::ranges::sort(piled);
  piled.erase(std::unique(piled.begin(), piled.end()), piled.end());
  return piled;
}

std::vector<ContactConstraint> find_touches(std::span<Ball> balls, std::span<const BallPair> pairs,
                                            const Piled& piled, const Stage& stage,
                                            const Surroundings& around) {
  std::vector<ContactConstraint> touches;
  for (const BallPair& pair : pairs) {
    if (pair.touching) touches.push_back(touch_between(balls, pair, stage.dt));
  }
  for (const std::uint32_t ball : piled) {
    add_surface_touches(touches, balls[ball], ball, stage, around);
  }
  std::sort(touches.begin(), touches.end(), comes_before);
  return touches;
}

// Returns whether there were any.
bool warm_start_from(std::span<ContactConstraint> touches, std::span<const CachedContact> contacts,
                     double dt) {
  bool any = false;
  for (ContactConstraint& touch : touches) {
    const auto last = std::lower_bound(contacts.begin(), contacts.end(), touch, comes_before);
    if (last == contacts.end() || comes_before(touch, *last)) continue;
    touch.age = last->age + dt;
    touch.impulse = last->force * dt;
    any = any || touch.impulse != 0;
  }
  return any;
}

// Each pass of the solver only takes energy away. So the result cannot have gained any, as long as
// the start has not.
void start_from_impulses(Velocities& velocities, std::span<ContactConstraint> touches) {
  Velocities loaded = velocities;
  for (const ContactConstraint& touch : touches) loaded.push(touch, touch.impulse);
  if (loaded.energy() <= velocities.energy()) {
    velocities = std::move(loaded);
  } else {
    for (ContactConstraint& touch : touches) touch.impulse = 0;
  }
}

void add_contact_forces(std::span<Ball> balls, const Piled& piled,
                        std::span<ContactConstraint> touches, std::vector<CachedContact>& contacts,
                        double dt) {
  Velocities velocities(balls);
  const auto take_velocity = [&](std::size_t ball) {
    velocities[ball] = balls[ball].velocity + balls[ball].acceleration() * dt;
  };
  if (warm_start_from(touches, contacts, dt)) {
    for (std::size_t ball = 0; ball < balls.size(); ++ball) take_velocity(ball);
    start_from_impulses(velocities, touches);
  } else {
    std::ranges::for_each(piled, take_velocity);
  }
  velocities.solve(touches, force_passes);

  contacts.clear();
  for (const ContactConstraint& touch : touches) {
    const double force = touch.impulse / dt;
    contacts.push_back({touch.ball, touch.on, force, touch.age});
    balls[touch.ball].force += touch.normal * force;
    if (touch.between_balls()) balls[touch.on.index].force -= touch.normal * force;
  }
}

// The forces stop balls by the tick's end. By their mean velocity they would sink in on the way.
void move_by_last_velocity(std::span<Ball> balls, const Piled& piled,
                           std::span<const CachedContact> contacts, double dt) {
  std::vector<bool> loaded(balls.size());
  for (const CachedContact& cached : contacts) {
    if (cached.force == 0) continue;
    loaded[cached.ball] = true;
    if (cached.on.kind == ObstacleId::Kind::ball) loaded[cached.on.index] = true;
  }
  for (const std::uint32_t ball : piled) {
    if (loaded[ball]) balls[ball].drift += balls[ball].acceleration() * (dt / 2);
  }
}

// Overlap is undone by drift and not by velocity, so a heap spreads out and does not explode.
void add_parting_drift(std::span<Ball> balls, const Piled& piled,
                       std::span<ContactConstraint> touches, double dt) {
  for (ContactConstraint& touch : touches) {
    const double radius = balls[touch.ball].body.radius;
    double excess = touch.overlap - touch_slack(radius);
    if (touch.age > jammed_after) excess -= std::clamp(excess, 0.0, most_jammed_overlap * radius);
    touch.least_speed =
        (touch.between_balls() ? excess : touch.overlap) * overlap_undone_per_tick / dt;
    touch.impulse = 0;
  }
  Velocities drifts(balls);
  drifts.solve(touches, overlap_passes);
  for (const std::uint32_t ball : piled) {
    balls[ball].drift += capped(drifts[ball], balls[ball].body.radius / dt);
  }
}

}  // namespace

void support_piles(std::span<Ball> balls, std::span<const BallPair> pairs,
                   std::vector<CachedContact>& contacts, const Stage& stage,
                   const Surroundings& around) {
  const Piled piled = piled_in(pairs);
  std::vector<ContactConstraint> touches = find_touches(balls, pairs, piled, stage, around);
  if (touches.empty()) return contacts.clear();
  add_contact_forces(balls, piled, touches, contacts, stage.dt);
  if (stage.tuning.world.integrator == Integrator::exact) {
    move_by_last_velocity(balls, piled, contacts, stage.dt);
  }
  add_parting_drift(balls, piled, touches, stage.dt);
}

}  // namespace jumplab

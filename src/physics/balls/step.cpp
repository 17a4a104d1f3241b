#include "physics/balls/step.h"

#include <cmath>

#include "physics/balls/coasting.h"
#include "physics/balls/pairs.h"
#include "physics/collision/queries.h"

namespace jumplab {
namespace {

// A ball wedged in a gap meets its sides without end. Past this it waits for the next tick.
constexpr int max_contacts_per_tick = 8;

// A bounce that would be over within this many ticks is a rest, which is what ends jitter.
constexpr double shortest_bounce_ticks = 2;

// The sweep follows a straight line, though the true path bends. Taking the speed from the distance
// fallen, not from the time, keeps a bounce from gaining or losing energy by that shortcut.
Vec2 velocity_after(Vec2 velocity, Vec2 acceleration, Vec2 moved, double time) {
  const Vec2 by_time = velocity + acceleration * time;
  const Vec2 down = normalized(acceleration);
  const double speed_squared = square(dot(velocity, down)) + 2 * dot(acceleration, moved);
  const double falling = std::copysign(std::sqrt(std::max(speed_squared, 0.0)), dot(by_time, down));
  return by_time + down * (falling - dot(by_time, down));
}

double bounce_off(Vec2 normal, const Ball& ball, const Stage& stage) {
  const BallTuning& tuning = stage.tuning.ball;
  if (stage.view() == View::top) return ball.body.bounce.value_or(tuning.wall_bounce);
  // A corner is part floor and part wall.
  return blend(tuning.wall_bounce, ball.body.bounce.value_or(tuning.bounce), square(normal.y));
}

// Relative to the surface.
double leaving_speed(double surface_speed, Vec2 normal, const Ball& ball, const Stage& stage) {
  const double own_speed = dot(ball.velocity, normal);
  const double arriving = surface_speed - own_speed;
  double leaving = arriving > 0 ? arriving * bounce_off(normal, ball, stage) : -arriving;
  // A ball rattling between a wall and something that closes in would otherwise gain without end.
  if (surface_speed > 0) {
    leaving = std::min(leaving, std::max(std::abs(own_speed) - surface_speed, surface_speed));
  }

  const BallTuning& tuning = stage.tuning.ball;
  const bool on_floor = stage.view() == View::side && -normal.y > std::abs(normal.x);
  return on_floor && leaving < tuning.kick_below ? tuning.kick_speed : leaving;
}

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

// Lets balls bounce off and rest on each other. It changes only their velocity, force and drift;
// they move in `fly`, so no crowd can press one through a solid.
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

void gather_forces(Ball& ball, const Stage& stage, const Surroundings& around) {
  if (ball.sinking.running()) return;
  ball.force += SteadyForces(stage).on(ball);
  add_pit_pull(ball, stage, around);
  if (!stage.level().zones.empty()) ball.drift += stage.flow_at({ball.circle().bounds()});
}

// The player is no solid here: a ball that they pin to a wall must not be put through it.
void leave_solids(Ball& ball, const Surroundings& around) {
  const Vec2 free =
      nearest_free_position(ball.circle(), around.without({ObstacleId::Kind::player}));
  if (free != ball.position) ball.teleport(free);
}

void return_to_start(Ball& ball, const Surroundings& around) {
  ball = Ball(ball.body, ball.start_position, ball.start_velocity);
  leave_solids(ball, around);
}

bool is_crushed(const Ball& ball, const Surroundings& around) {
  bool crushed = false;
  around.for_each_mover_near(ball.circle().bounds(), [&](const Obstacle& mover) {
    crushed = crushed || mover.overlaps(ball.circle());
  });
  return crushed;
}

void bounce_off_springs(Ball& ball, const Stage& stage) {
  const Circle start{ball.previous_position, ball.body.radius};
  const Vec2 motion = ball.position - ball.previous_position;
  std::optional<std::uint32_t> last;
  stage.terrain->index(ThingKind::spring)
      .for_each_meeting(start.bounds().swept(motion), [&](std::uint32_t index, const Box& box) {
        if (Obstacle({}, box).sweep(start, motion) || ball.circle().overlaps(box)) {
          last = std::max(index, last.value_or(index));
        }
      });
  if (last) ball.velocity = stage.level().springs[*last].launch(ball.velocity);
}

bool is_gone(Ball& ball, const Stage& stage, const Surroundings& around) {
  if (stage.view() == View::side) return ball.circle().bounds().top > stage.level().size.y;
  if (ball.sinking.running()) {
    ball.sinking.advance();
  } else if (around.open_pit_at(ball.position)) {
    // It glides about one radius farther while it shrinks.
    ball.velocity = capped(ball.velocity, ball.body.radius / ball_sinking_time);
    ball.sinking.start();
  }
  return ball.sinking.reached(stage.ticks(ball_sinking_time));
}

void take(const Penetration& push, Ball& ball, const Stage& stage, const Surroundings& around,
          std::vector<Contact>& impacts) {
  const Vec2 motion = push.contact.normal * push.depth;
  const auto blocked = first_in_the_way(ball.circle(), motion, around.without(push.contact.id));
  ball.position += motion * (blocked ? blocked->fraction : 1);
  // A pinned ball would gain speed with every tick.
  if (!blocked && rebound(ball, push.contact, stage)) impacts.push_back(push.contact);
}

// Movers, and the player if `around` has them, have taken their place for this tick. They bat the
// ball out of their way, though never through a solid.
void take_pushes(Ball& ball, const Stage& stage, const Surroundings& around,
                 std::vector<Contact>& impacts) {
  std::optional<Penetration> first;
  around.for_each_mover_near(ball.circle().bounds(), [&](const Obstacle& mover) {
    if (around.is_deck(mover.id()) || (first && first->contact.id < mover.id())) return;
    if (const auto push = mover.push_on(ball.circle())) first = push;
  });
  if (first) take(*first, ball, stage, around, impacts);

  if (!around.player()) return;
  if (const auto push = around.player()->push_on(ball.circle())) {
    take(*push, ball, stage, around, impacts);
  }
}

// The two halves of one ball's tick. Balls meet each other between them.
struct BallTick {
  const Stage& stage;
  const Surroundings& around;
  std::vector<Contact>& impacts;
  const Ball* held;
  Vec2 mouse_target;

  Coasting coasting{stage, around, held};
  SteadyForces steady{stage};

  void begin(Ball& ball) const {
    ball.previous_position = ball.position;
    if (!coasting.starts_alone(ball)) return begin_among_things(ball);
    ball.force = steady.on(ball);
  }

  void begin_among_things(Ball& ball) const {
    leave_solids(ball, around.at_tick_start());
    gather_forces(ball, stage, around);
    take_pushes(ball, stage, around, impacts);
    if (is_crushed(ball, around)) return_to_start(ball, around);
    if (&ball == held) pull_by_mouse(ball, mouse_target, stage);
  }

  void end(Ball& ball) const {
    ball.coasted = false;
    fly(ball, stage, around, impacts);
    if (!stage.level().springs.empty()) bounce_off_springs(ball, stage);
    ball.force = ball.drift = {};
    if (&ball != held && is_gone(ball, stage, around)) return_to_start(ball, around);
  }
};

template <typename Visit>
void for_each_batch(std::span<Ball> balls, Visit&& visit) {
  for (std::size_t first = 0; first < balls.size(); first += Coasting::batch_size) {
    visit(balls.subspan(first, std::min(Coasting::batch_size, balls.size() - first)));
  }
}

void step_apart(std::span<Ball> balls, BallTick& tick) {
  for_each_batch(balls, [&](std::span<Ball> batch) {
    for (Ball* const ball : tick.coasting.whole_tick(batch)) {
      tick.begin(*ball);
      tick.end(*ball);
    }
  });
}

void step_together(Balls& balls, BallTick& tick) {
  for (Ball& ball : balls.all) tick.begin(ball);
  collide_balls(balls.all, balls.contacts, tick.stage, tick.around);
  for_each_batch(balls.all, [&](std::span<Ball> batch) {
    for (Ball* const ball : tick.coasting.fly(batch)) tick.end(*ball);
    for (Ball& ball : batch) ball.force = ball.drift = {};
  });
}

}  // namespace

bool rebound(Ball& ball, const Contact& contact, const Stage& stage) {
  const Vec2 normal = contact.normal;
  const double surface_speed = dot(contact.shift, normal) / stage.dt;
  const double arriving = surface_speed - dot(ball.velocity, normal);
  const double pressing = -dot(ball.acceleration(), normal);
  const double leaving = leaving_speed(surface_speed, normal, ball, stage);
  const bool bounces = 2 * leaving >= pressing * shortest_bounce_ticks * stage.dt;
  ball.velocity += normal * (arriving + (bounces ? leaving : 0));
  // The surface is already where the tick ends, so from here the ball moves relative to it.
  ball.drift -= normal * (surface_speed + dot(ball.drift, normal));
  return bounces;
}

void fly(Ball& ball, const Stage& stage, const Surroundings& around,
         std::vector<Contact>& impacts) {
  const Integrator integrator = stage.tuning.world.integrator;
  Vec2 acceleration = ball.acceleration();
  Vec2 support;  // The normal of what it rests on.
  double time_left = stage.dt;

  for (int contacts = 0; contacts < max_contacts_per_tick; ++contacts) {
    const Vec2 last_velocity = ball.velocity + acceleration * time_left;
    const Vec2 own_motion = travel(integrator, ball.velocity, last_velocity, time_left);
    const Vec2 motion = own_motion + ball.drift * time_left;
    const auto hit = first_in_the_way(ball.circle(), motion, around);
    if (!hit) {
      ball.position += motion;
      ball.velocity = last_velocity;
      return;
    }

    const Contact& contact = hit->contact;
    ball.position = contact.point + contact.normal * ball.body.radius;
    ball.velocity = velocity_after(ball.velocity, acceleration, own_motion * hit->fraction,
                                   time_left * hit->fraction);
    time_left *= 1 - hit->fraction;

    if (rebound(ball, contact, stage)) {
      impacts.push_back(contact);
      continue;
    }
    acceleration = ball.acceleration() - contact.normal * dot(ball.acceleration(), contact.normal);
    if (dot(acceleration, support) < -skin) {  // Wedged between two surfaces.
      ball.velocity = contact.shift / stage.dt;
      return;
    }
    support = contact.normal;
  }
}

void Balls::remove(std::size_t index) {
  if (index >= all.size()) return;
  all.erase(all.begin() + static_cast<std::ptrdiff_t>(index));
  contacts.clear();
  if (mouse_joint && mouse_joint->ball == index) mouse_joint.reset();
  if (mouse_joint && mouse_joint->ball > index) --mouse_joint->ball;
}

void step_balls(Balls& balls, const Stage& stage, const Surroundings& around,
                std::vector<Contact>& impacts) {
  impacts.clear();
  if (balls.all.empty()) return;
  BallTick tick{stage, around, impacts,
                balls.mouse_joint ? &balls.all[balls.mouse_joint->ball] : nullptr,
                balls.mouse_joint.value_or(MouseJoint{}).target};
  stage.tuning.ball.collide ? step_together(balls, tick) : step_apart(balls.all, tick);
}

}  // namespace jumplab

#include <cmath>

#include "physics/balls/phases.h"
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

}  // namespace jumplab

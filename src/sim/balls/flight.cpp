#include "sim/balls/flight.h"

#include <cmath>

#include "sim/collision/circle_sweep.h"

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

double leaving_speed(double arriving, Vec2 normal, const Ball& ball, const Stage& stage) {
  const BallTuning& tuning = stage.tuning.ball;
  const double leaving = arriving > 0 ? arriving * bounce_off(normal, ball, stage) : -arriving;
  const bool on_floor = stage.view() == View::side && -normal.y > std::abs(normal.x);
  return on_floor && leaving < tuning.kick_below ? tuning.kick_speed : leaving;
}

}  // namespace

void fly(Ball& ball, const Stage& stage, const Surroundings& around,
         std::vector<Contact>& impacts) {
  const Integrator integrator = stage.tuning.world.integrator;
  const Vec2 free_acceleration = ball.force / ball.body.mass;
  Vec2 acceleration = free_acceleration;
  Vec2 support;
  double time_left = stage.dt;

  for (int contacts = 0; contacts < max_contacts_per_tick; ++contacts) {
    const Vec2 last_velocity = ball.velocity + acceleration * time_left;
    const Vec2 motion = travel(integrator, ball.velocity, last_velocity, time_left);
    const auto found = first_in_the_way(ball.circle(), motion, around);
    if (!found) {
      ball.position += motion;
      ball.velocity = last_velocity;
      return;
    }

    const CircleHit& hit = found->hit;
    ball.position = hit.point + hit.normal * ball.body.radius;
    ball.velocity = velocity_after(ball.velocity, acceleration, motion * hit.fraction,
                                   time_left * hit.fraction);
    time_left *= 1 - hit.fraction;

    const double arriving = -dot(ball.velocity, hit.normal);
    const double pressing = -dot(free_acceleration, hit.normal);
    double leaving = leaving_speed(arriving, hit.normal, ball, stage);
    if (2 * leaving < pressing * shortest_bounce_ticks * stage.dt) {
      leaving = 0;
      acceleration = free_acceleration + hit.normal * pressing;
      if (dot(acceleration, support) < -skin) {  // Wedged between two surfaces.
        ball.velocity = {};
        return;
      }
      support = hit.normal;
    } else {
      impacts.push_back({found->obstacle, hit.point, hit.normal});
    }
    ball.velocity += hit.normal * (arriving + leaving);
  }
}

}  // namespace jumplab

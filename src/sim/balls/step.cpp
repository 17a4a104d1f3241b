#include "sim/balls/step.h"

#include "sim/balls/collisions.h"
#include "sim/balls/flight.h"
#include "sim/balls/pushes.h"
#include "sim/collision/way_out.h"

namespace jumplab {
namespace {

void gather_forces(Ball& ball, const Stage& stage, const Surroundings& around) {
  if (ball.sinking.running()) return;
  add_weight(ball, stage);
  add_wind(ball, stage);
  add_pit_pull(ball, stage, around);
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
    crushed = crushed || (!mover.id.is_one_way() && ball.circle().overlaps(mover.box));
  });
  return crushed;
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

}  // namespace

void Balls::remove(std::size_t index) {
  if (index >= all.size()) return;
  all.erase(all.begin() + static_cast<std::ptrdiff_t>(index));
  loads.clear();
  if (hand && hand->ball == index) hand.reset();
  if (hand && hand->ball > index) --hand->ball;
}

void step_balls(Balls& balls, const Stage& stage, const Surroundings& around,
                std::vector<Contact>& impacts) {
  impacts.clear();
  for (Ball& ball : balls.all) {
    ball.previous_position = ball.position;
    leave_solids(ball, around.at_tick_start());
    gather_forces(ball, stage, around);
    take_pushes(ball, stage, around, impacts);
    if (is_crushed(ball, around)) return_to_start(ball, around);
  }
  Ball* const held = balls.hand ? &balls.all[balls.hand->ball] : nullptr;
  if (held != nullptr) pull_by_hand(*held, balls.hand->target, stage);
  if (stage.tuning.ball.collide) collide_balls(balls.all, balls.loads, stage, around);

  for (Ball& ball : balls.all) {
    fly(ball, stage, around, impacts);
    ball.force = ball.drift = {};
    if (&ball != held && is_gone(ball, stage, around)) return_to_start(ball, around);
  }
}

}  // namespace jumplab

#include "sim/balls/step.h"

#include "sim/balls/flight.h"
#include "sim/collision/way_out.h"

namespace jumplab {
namespace {

void add_weight(Ball& ball, const Stage& stage) {
  if (stage.view() == View::top || !ball.body.gravity) return;
  ball.force.y += ball.body.mass * stage.tuning.jump.gravity * stage.tuning.ball.gravity_scale;
}

void leave_solids(Ball& ball, const Surroundings& around) {
  ball.teleport(nearest_free_position(ball.circle(), around));
}

void return_to_start(Ball& ball, const Surroundings& around) {
  ball.teleport(ball.start_position);
  ball.velocity = ball.start_velocity;
  leave_solids(ball, around);
}

}  // namespace

void step_balls(std::span<Ball> balls, const Stage& stage, const Surroundings& around,
                std::vector<Contact>& impacts) {
  impacts.clear();
  for (Ball& ball : balls) {
    leave_solids(ball, around);
    add_weight(ball, stage);
    fly(ball, stage, around, impacts);
    ball.force = {};
    if (ball.circle().bounds().top > stage.level().size.y) return_to_start(ball, around);
  }
}

}  // namespace jumplab

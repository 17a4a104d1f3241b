#include "physics/balls/step.h"

#include "physics/balls/coasting.h"
#include "physics/balls/phases.h"
#include "physics/collision/queries.h"

namespace jumplab {
namespace {

void gather_forces(Ball& ball, const Stage& stage, const Surroundings& around) {
  if (ball.sinking.running()) return;
  ball.force += SteadyForces(stage).on(ball);
  add_pit_pull(ball, stage, around);
  if (!stage.level().zones.empty()) ball.drift += stage.flow_at(ball.circle().bounds());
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

void take(const Penetration& push, Ball& ball, const Stage& stage, const Surroundings& around,
          std::vector<Contact>& impacts) {
  const Vec2 motion = push.contact.normal * push.depth;
  const auto blocked = first_in_the_way(ball.circle(), motion, around.without(push.contact.id));
  ball.position += motion * (blocked ? blocked->fraction : 1);
  // A pinned ball would gain speed with every tick.
  if (!blocked && rebound(ball, push.contact, stage)) impacts.push_back(push.contact);
}

}  // namespace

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

}  // namespace jumplab

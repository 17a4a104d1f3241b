#include "sim/balls/coasting.h"

#include <bit>
#include <limits>
#include <utility>

#include "sim/balls/forces.h"

namespace jumplab {
namespace {

// Returns the motion.
inline Vec2 accelerate(Ball& ball, Vec2 force, Integrator integrator, double dt) {
  const Vec2 first = ball.velocity;
  ball.velocity = first + force / ball.body.mass * dt;
  return travel(integrator, first, ball.velocity, dt);
}

}  // namespace

Coasting::Coasting(const Stage& stage, const Surroundings& around, const Ball* held)
    : stage_(&stage), held_(held) {
  if (around.player()) {
    player_path_ = around.player()->box.joined(around.player()->box_before()).grown(1);
  }
}

// All are moved as if alone, and those that were not are put back. Which they are cannot be
// predicted, and a branch on it in the first loop would make that four times slower.
template <typename Move>
Coasting::Rest Coasting::move_all(std::span<Ball> batch, Move move) {
  const OpenAir& air = stage_->terrain->open_air();
  const Cells cells = air.cells();

  for (std::size_t index = 0; index < batch.size(); ++index) {
    Ball& ball = batch[index];
    Doubtful& doubtful = doubtful_[index];
    const Vec2 from = ball.position;
    doubtful.ball = &ball;
    doubtful.position = from;
    doubtful.velocity = ball.velocity;
    const Vec2 motion = move(ball);
    doubtful.motion = motion;
    ball.position = from + motion;
    doubtful.had_coasted = std::exchange(ball.coasted, true);

    const Vec2 middle = from + motion / 2;
    const double reach = ball.body.radius + std::max(std::abs(motion.x), std::abs(motion.y)) / 2;
    const bool special = &ball == held_ || ball.sinking.running() ||
                         (player_path_ && player_path_->meets(Box::around(middle, {reach, reach})));
    doubtful.cell = cells.cell_of(middle);
    doubtful.reach = special ? std::numeric_limits<double>::infinity() : reach;
  }
  // In a loop this short, many misses of the cache are waited for at once.
  std::uint64_t doubts = 0;  // A bit for each.
  for (std::size_t index = 0; index < batch.size(); ++index) {
    doubts |=
        static_cast<std::uint64_t>(doubtful_[index].reach >= air.room_in(doubtful_[index].cell))
        << index;
  }

  std::size_t left = 0;
  for (; doubts != 0; doubts &= doubts - 1) {
    const Doubtful& doubtful = doubtful_[static_cast<std::size_t>(std::countr_zero(doubts))];
    if (is_alone(doubtful)) continue;
    doubtful.ball->position = doubtful.position;
    doubtful.ball->velocity = doubtful.velocity;
    doubtful.ball->coasted = doubtful.had_coasted;
    rest_[left++] = doubtful.ball;
  }
  return std::span(rest_).first(left);
}

Coasting::Rest Coasting::whole_tick(std::span<Ball> batch) {
  return move_all(batch,
                  [steady = SteadyForces(*stage_), integrator = stage_->tuning.world.integrator,
                   dt = stage_->dt](Ball& ball) {
                    ball.previous_position = ball.position;
                    return accelerate(ball, steady.on(ball), integrator, dt);
                  });
}

Coasting::Rest Coasting::fly(std::span<Ball> batch) {
  return move_all(batch,
                  [integrator = stage_->tuning.world.integrator, dt = stage_->dt](Ball& ball) {
                    return accelerate(ball, ball.force, integrator, dt) + ball.drift * dt;
                  });
}

[[gnu::flatten]] bool Coasting::is_alone(const Doubtful& doubtful) const {
  const Ball& ball = *doubtful.ball;
  const Box path = Circle{doubtful.position, ball.body.radius}.bounds().swept(doubtful.motion);
  if (&ball == held_ || ball.sinking.running() || (player_path_ && player_path_->meets(path))) {
    return false;
  }
  const Terrain& terrain = *stage_->terrain;
  const Vec2 size = terrain.level().size;
  const bool side = stage_->view() == View::side;
  return path.left > 0 && path.right < size.x && path.bottom < size.y && (side || path.top > 0) &&
         !terrain.solids().any_meeting(path) && !terrain.one_ways().any_meeting(path) &&
         !terrain.mover_paths().any_meeting(path) && (side || !terrain.pits().any_meeting(path));
}

}  // namespace jumplab

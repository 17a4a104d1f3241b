#include "physics/balls/coasting.h"

#include <bit>
#include <utility>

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
    player_path_ =
        around.player()->bounds().joined(around.player()->at_tick_start().bounds()).grown(1);
  }
}

Coasting::Scratch& Coasting::scratch() {
  thread_local Scratch kept;
  return kept;
}

// All are moved as if alone, and those that were not are put back. Which they are cannot be
// predicted, and a branch on it in the first loop would make that four times slower.
template <typename Move>
Coasting::Rest Coasting::move_all(std::span<Ball> batch, Move move) {
  const ClearanceGrid& air = stage_->terrain->clearance();
  const ClearanceGrid::Finder finder = air.finder();

  for (std::size_t index = 0; index < batch.size(); ++index) {
    Ball& ball = batch[index];
    Saved& saved = saved_[index];
    const Vec2 from = ball.position;
    saved.position = from;
    saved.velocity = ball.velocity;
    const Vec2 motion = move(ball);
    ball.position = from + motion;
    saved.had_coasted = std::exchange(ball.coasted, true);

    const Vec2 half = motion / 2;
    saved.cell = ball.sinking.running() ? ClearanceGrid::no_room : finder.cell_of(from + half);
    saved.reach = ball.body.radius + std::max(std::abs(half.x), std::abs(half.y));
  }
  // In a loop this short, many misses of the cache are waited for at once.
  std::uint64_t doubts = 0;  // A bit for each.
  for (std::size_t index = batch.size(); index-- > 0;) {
    doubts = 2 * doubts + (saved_[index].reach >= air.room_in(saved_[index].cell) ? 1 : 0);
  }
  doubts |= near_the_player(batch);
  if (held_ != nullptr && held_ >= batch.data() && held_ <= &batch.back()) {
    doubts |= std::uint64_t{1} << static_cast<std::size_t>(held_ - batch.data());
  }

  std::size_t left = 0;
  for (; doubts != 0; doubts &= doubts - 1) {
    const auto index = static_cast<std::size_t>(std::countr_zero(doubts));
    Ball& ball = batch[index];
    if (is_alone(ball, saved_[index].position)) continue;
    ball.position = saved_[index].position;
    ball.velocity = saved_[index].velocity;
    ball.coasted = saved_[index].had_coasted;
    rest_[left++] = &ball;
  }
  return rest_.first(left);
}

// A bit for each that may be.
std::uint64_t Coasting::near_the_player(std::span<const Ball> batch) const {
  if (!player_path_) return 0;
  const double centre = player_path_->centre().x;
  const double half_width = player_path_->width() / 2;
  std::uint64_t near = 0;
  for (std::size_t index = 0; index < batch.size(); ++index) {
    const Saved& saved = saved_[index];
    if (std::abs(saved.position.x - centre) <= half_width + 2 * saved.reach) {
      near |= std::uint64_t{1} << index;
    }
  }
  return near;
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

[[gnu::flatten]] bool Coasting::is_alone(const Ball& ball, Vec2 from) const {
  constexpr double rounding = 0.001;
  const Box path = Box::between(from, ball.position).grown(ball.body.radius + rounding);
  if (&ball == held_ || ball.sinking.running() || (player_path_ && player_path_->meets(path))) {
    return false;
  }
  const Terrain& terrain = *stage_->terrain;
  const Vec2 size = terrain.level().size;
  const bool side = stage_->view() == View::side;
  return path.left > 0 && path.right < size.x && path.bottom < size.y && (side || path.top > 0) &&
         !terrain.has_any_for_balls(path);
}

}  // namespace jumplab

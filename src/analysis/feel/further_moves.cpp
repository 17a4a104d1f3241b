#include "analysis/feel/further_moves.h"

#include "analysis/feel/motions.h"

namespace jumplab {
namespace {

// Until a press can no longer be a jump from the ground.
Trial past_coyote_time(Trial trial) {
  for (Ticks left = trial.stage().ticks(trial.stage().tuning.jump.coyote) + 2; left > 0; --left) {
    trial.step({});
  }
  return trial;
}

Trial beside_a_wall(const Tuning& tuning) {
  Trial trial(tuning, View::side);
  trial.raise_wall();
  return past_coyote_time(trial);
}

std::optional<double> height_of_jump(const Trial& trial) {
  const std::optional<Apex> apex = rise_of(trial, held_jump_input, trial.patience());
  return apex ? std::optional(apex->height) : std::nullopt;
}

}  // namespace

std::optional<double> dash_length(const Tuning& tuning) {
  if (!tuning.dash.enabled) return std::nullopt;
  Trial trial(tuning, View::side);
  double length = 0;
  const auto is_over = [&] {
    if (trial.player().is<Dashing>()) length = trial.offset().x;
    return !trial.player().is<Dashing>();
  };
  trial.step_until({.move = forward_input.move, .dash = {.pressed = true}}, is_over);
  return length;
}

std::optional<double> air_jump_height(const Tuning& tuning) {
  if (tuning.jump.air_jumps == 0) return std::nullopt;
  Trial trial(tuning, View::side);
  trial.remove_floor();
  return height_of_jump(past_coyote_time(trial));
}

std::optional<double> wall_jump_height(const Tuning& tuning) {
  return tuning.wall.jump ? height_of_jump(beside_a_wall(tuning)) : std::nullopt;
}

// To climb for ever, each jump must come back as near to the wall as it began.
bool climbs_single_wall(const Tuning& tuning) {
  if (!tuning.wall.jump) return false;
  Trial trial = beside_a_wall(tuning);
  const Vec2 start = trial.offset();
  const auto is_higher = [&] { return trial.offset().y < start.y - skin; };
  const auto is_back = [&] { return trial.offset().x >= start.x - skin; };
  trial.step_until(forward_jump_input, [&] { return is_back() || !is_higher(); });
  return is_back() && is_higher();
}

}  // namespace jumplab

#include "analysis/feel/motions.h"

#include <utility>

namespace jumplab {
namespace {

// Room for the highest speed that a tuning may have, for as long as a trial lasts.
constexpr double trial_room = 1e7;

// In side view the floor is at 0, so that a height loses no digits.
Vec2 trial_start(View view) {
  return {16'384, view == View::side ? 0.0 : 16'384.0};
}

Level empty_ground(View view, double tile) {
  return {.view = view, .size = {trial_room, trial_room}, .tile = tile};
}

std::shared_ptr<const Terrain> flat_ground(View view, double tile) {
  Level level = empty_ground(view, tile);
  if (view == View::side) level.solids = {{0, 0, trial_room, trial_room}};
  return std::make_shared<const Terrain>(std::move(level));
}

constexpr double endless_pit = 5e6;

// The pit begins right in front of the box.
double lip_of(const Trial& trial) {
  return trial.stage().upright_body.right;
}

Trial walking_into_pit(const Trial& standing, double width, double gap = 0) {
  Trial trial = at_top_speed(standing);
  trial.dig_pit(lip_of(trial) + gap, width);
  return trial;
}

bool feels_pit(const Trial& trial) {
  return trial.report().pit_samples.any_inside();
}

bool is_lost(const Trial& trial) {
  return !trial.player().alive() || trial.player().pit.stage == PitStage::doomed;
}

// How many ticks of walking the last hop that works comes after.
Ticks last_takeoff(const Trial& standing, double gap) {
  Trial trial = walking_into_pit(standing, endless_pit, gap);
  const auto too_late = [&] {
    Trial hopper = trial;
    hopper.step(forward_jump_input);
    return !hopper.just(Event::hop);
  };
  return trial.step_until(forward_input, too_late).value_or(1) - 1;
}

bool crosses(const Trial& standing, Ticks takeoff, double width, double gap) {
  Trial trial = walking_into_pit(standing, width, gap);
  for (Ticks tick = 0; tick < takeoff; ++tick) trial.step(forward_input);
  const auto is_past = [&] {
    return trial.player().grounded &&
           trial.offset().x + trial.stage().upright_body.left > lip_of(trial) + gap + width;
  };
  trial.step_until(forward_jump_input, [&] { return is_lost(trial) || is_past(); });
  return !is_lost(trial) && is_past();
}

bool gets_back_out(Trial trial) {
  const auto is_out = [&] { return !feels_pit(trial) && trial.player().velocity.x < 0; };
  trial.step_until({.move = {-1, 0}}, [&] { return is_lost(trial) || is_out(); });
  return !is_lost(trial) && is_out();
}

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

Trial::Trial(const Tuning& tuning, View view)
    : stage_(flat_ground(view, tuning.world.tile), tuning),
      solo_(Solo::at(trial_start(view), stage_)),
      top_speed_(view == View::side ? stage_.tuning.run.speed : stage_.tuning.walk.speed) {
  step({});  // Finds the floor.
  if (view == View::top || stage_.drag.ground == 1) return;
  // Drag only ever gets near its limit.
  Trial runner = *this;
  double before = 0;
  runner.step_until(forward_input, [&] {
    return std::exchange(before, runner.player().velocity.x) >=
           runner.player().velocity.x * (1 - 1e-4);
  });
  top_speed_ = before;
}

void Trial::remove_floor() {
  stage_.terrain =
      std::make_shared<const Terrain>(empty_ground(stage_.view(), stage_.level().tile));
}

void Trial::restore_floor() {
  Level level = stage_.level();
  level.solids = {{0, player().position.y, trial_room, trial_room}};
  stage_.terrain = std::make_shared<const Terrain>(std::move(level));
}

void Trial::raise_wall() {
  Level level = empty_ground(stage_.view(), stage_.level().tile);
  level.solids = {{player().position.x + stage_.upright_body.right, -trial_room,
                   stage_.level().tile, 2 * trial_room}};
  stage_.terrain = std::make_shared<const Terrain>(std::move(level));
}

void Trial::dig_pit(double from, double width) {
  Level level = empty_ground(stage_.view(), stage_.level().tile);
  level.pits = {Rect{trial_start(stage_.view()).x + from, 0, width, trial_room}};
  stage_.terrain = std::make_shared<const Terrain>(std::move(level));
}

Vec2 Trial::offset() const {
  return player().position - trial_start(stage_.view());
}

void Trial::flood() {
  Level level = empty_ground(stage_.view(), stage_.level().tile);
  level.zones = {
      {.rect = {0, player().box(stage_).top - 1, trial_room, trial_room}, .water = true}};
  stage_.terrain = std::make_shared<const Terrain>(std::move(level));
}

std::optional<Apex> rise_of(Trial trial, const Input& takeoff, Ticks patience) {
  const double start = trial.offset().y;
  Apex apex;
  for (Input input = takeoff; apex.ticks <= patience; input = input.held_on()) {
    trial.step(input);
    const double height = start - trial.offset().y;
    if (height <= apex.height) return apex;
    apex = {height, apex.ticks + 1};
  }
  return std::nullopt;
}

std::optional<Flight> flight_of(Trial trial, const Input& takeoff) {
  const Vec2 start = trial.offset();
  Flight flight{Vec2{}};
  const auto landed = [&] {
    flight.push_back(trial.offset() - start);
    return trial.player().grounded;
  };
  if (!trial.step_until(takeoff, landed)) return std::nullopt;
  return flight;
}

std::optional<SpeedChange> speeding_up(Trial trial, Ticks patience) {
  const double reached = trial.top_speed() * (1 - 1e-12);  // Capping a vector rounds.
  SpeedChange change{{}};
  while (change.back().speed < reached) {
    if (std::ssize(change) > patience) return std::nullopt;
    trial.step(forward_input);
    if (trial.player().velocity.x <= change.back().speed) return std::nullopt;
    change.push_back({trial.offset().x, trial.player().velocity.x});
  }
  return change;
}

std::optional<SpeedChange> stopping(Trial trial) {
  trial.set_to_top_speed();
  SpeedChange change{{0, trial.top_speed()}};
  while (change.back().speed > 0) {
    if (std::ssize(change) > trial.patience()) return std::nullopt;
    trial.step({});
    if (trial.player().velocity.x >= change.back().speed) return std::nullopt;
    change.push_back({trial.offset().x, trial.player().velocity.x});
  }
  return change;
}

Trial at_top_speed(Trial trial) {
  trial.set_to_top_speed();
  return trial;
}

std::optional<double> widest_hopped_pit(const Trial& standing, double hop_distance) {
  if (standing.top_speed() == 0) return std::nullopt;
  const double stride = standing.top_speed() * standing.stage().dt;

  // The worst run-up just lacks the room before the lip for one more tick of walking.
  const Ticks usual_takeoff = last_takeoff(standing, 0);
  Range gap{0, stride};
  for (int halvings = 0; halvings < 5; ++halvings) {
    const double middle = (gap.min + gap.max) / 2;
    (last_takeoff(standing, middle) > usual_takeoff ? gap.max : gap.min) = middle;
  }
  const Ticks takeoff = std::max(last_takeoff(standing, gap.max) - 1, 0);

  // Any wider, and they land wholly inside it.
  Range width{0, hop_distance + takeoff * stride + standing.stage().upright_body.width()};
  for (int halvings = 0; halvings < 12; ++halvings) {
    const double middle = (width.min + width.max) / 2;
    (crosses(standing, takeoff, middle, gap.max) ? width.min : width.max) = middle;
  }
  return width.min;
}

std::optional<Ticks> ticks_to_turn_back(const Trial& standing) {
  Trial at_lip = walking_into_pit(standing, endless_pit);
  if (!at_lip.step_until(forward_input, [&] { return feels_pit(at_lip); })) return std::nullopt;
  Trial heedless = at_lip;
  const auto until_lost = heedless.step_until(forward_input, [&] { return is_lost(heedless); });
  if (!until_lost) return std::nullopt;

  // `at_lip` has walked `safe + 1` ticks, and is moved up whenever a later turn proves safe.
  if (!gets_back_out(at_lip)) return 0;
  Ticks safe = 0;
  for (Ticks unsafe = *until_lost; unsafe - safe > 1;) {
    const Ticks middle = (safe + unsafe) / 2;
    Trial later = at_lip;
    for (Ticks tick = safe; tick < middle; ++tick) later.step(forward_input);
    if (gets_back_out(later)) {
      safe = middle;
      at_lip = later;
    } else {
      unsafe = middle;
    }
  }
  return safe + 1;
}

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

std::optional<double> wall_climb_height(const Tuning& tuning) {
  if (tuning.wall.climb_speed == 0 || tuning.wall.climb_time == 0) return std::nullopt;
  Trial trial(tuning, View::side);
  trial.raise_wall();
  trial.step({});
  const double from = trial.offset().y;
  double height = 0;
  trial.step_until({.move = {1, -1}}, [&] {
    height = std::max(height, from - trial.offset().y);
    return trial.player().velocity.y >= 0;
  });
  return height;
}

std::optional<double> slide_length(const Tuning& tuning) {
  if (tuning.crouch.height == 0) return std::nullopt;
  Trial trial = at_top_speed(Trial(tuning, View::side));
  if (trial.top_speed() <= tuning.crouch.speed) return 0;
  const auto is_over = [&] { return trial.player().velocity.x <= tuning.crouch.speed + skin; };
  return trial.step_until({.move = {0, 1}}, is_over) ? std::optional(trial.offset().x)
                                                     : std::nullopt;
}

std::optional<double> glide_distance(const Tuning& tuning) {
  if (tuning.glide.fall_speed == 0) return std::nullopt;
  Trial trial = at_top_speed(Trial(tuning, View::side));
  trial.remove_floor();
  const Input input{forward_input.move, {.held = true}};
  if (!trial.step_until(input, [&] { return trial.just(Event::glide); })) return std::nullopt;
  for (Ticks tick = 0; tick < trial.stage().ticks(2); ++tick) trial.step(input);
  return trial.player().velocity.x / trial.player().velocity.y * tuning.world.tile;
}

std::optional<double> bank_height(const Tuning& tuning) {
  if (tuning.swim.speed == 0) return std::nullopt;
  Trial trial(tuning, View::side);
  const double surface = trial.player().box(trial.stage()).top - 1;
  trial.flood();
  const Input up{.move = {0, -1}};
  trial.step(up);
  trial.step_until(up, [&] { return trial.player().velocity.y >= 0; });

  trial.step(held_jump_input);
  if (!trial.just(Event::jump)) return std::nullopt;
  double highest = trial.player().position.y;
  const auto has_peaked = [&] {
    highest = std::min(highest, trial.player().position.y);
    return trial.player().velocity.y >= 0;
  };
  return trial.step_until({}, has_peaked) ? std::optional(surface - highest) : std::nullopt;
}

std::optional<double> dragged_speed(const Tuning& tuning) {
  return tuning.run.drag == 0 ? std::nullopt : std::optional(Trial(tuning, View::side).top_speed());
}

}  // namespace jumplab

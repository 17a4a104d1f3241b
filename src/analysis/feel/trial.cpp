#include "analysis/feel/trial.h"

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

}  // namespace

Trial::Trial(const Tuning& tuning, View view)
    : stage_(flat_ground(view, tuning.world.tile), tuning),
      solo_(Solo::at(trial_start(view), stage_)) {
  step({});  // Finds the floor.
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

double Trial::top_speed() const {
  return stage_.view() == View::side ? stage_.tuning.run.speed : stage_.tuning.walk.speed;
}

}  // namespace jumplab

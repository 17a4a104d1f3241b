#include "support/random_play.h"

#include "files/storage/built_ins.h"
#include "support/rig.h"

namespace jumplab {
namespace {

Level random_small_level(Dice& dice) {
  Level level{.view = dice.chance(0.8) ? View::side : View::top,
              .size = {dice.between(500, 900), dice.between(400, 600)}};
  const auto rect = [&](Vec2 least, Vec2 most) {
    return Rect{dice.between(0, level.size.x - 40), dice.between(40, level.size.y - 40),
                dice.between(least.x, most.x), dice.between(least.y, most.y)};
  };
  const double floor = level.size.y - 32;
  level.spawn = {48, floor - (level.view == View::top ? 24 : 0)};
  level.solids.push_back({0, floor, dice.chance(0.6) ? level.size.x : 160, 32});
  for (int left = 4 + dice.below(9); left > 0; --left) {
    level.solids.push_back(rect({16, 12}, {160, dice.chance(0.3) ? 200.0 : 30.0}));
  }
  for (int left = dice.below(4); left > 0; --left) {
    level.one_ways.push_back(rect({32, 8}, {120, level.view == View::top ? 60.0 : 8.0}));
  }
  for (int left = dice.below(2) * dice.below(3); left > 0; --left) {
    level.movers.push_back({rect({40, 12}, {100, level.view == View::top ? 80.0 : 20.0}),
                            {dice.between(-200, 200), dice.between(-200, 200)},
                            dice.between(2, 6),
                            dice.between(0, 1),
                            dice.chance(0.5)});
  }
  for (int left = dice.below(3); left > 0; --left) level.hazards.push_back(rect({16, 8}, {64, 24}));
  if (level.view == View::side && dice.chance(0.3)) {
    level.pits.emplace_back(Rect{dice.between(120, 400), floor, dice.between(30, 120), 32});
  }
  for (int left = level.view == View::top ? 4 + dice.below(8) : 0; left > 0; --left) {
    level.pits.emplace_back(dice.chance(0.5) ? rect({30, 150}, {100, 600})
                                             : rect({150, 30}, {900, 100}));
  }
  for (int left = dice.below(4); left > 0; --left) {
    level.coins.push_back(rect({1, 1}, {1, 1}).box().centre());
  }
  if (dice.chance(0.2)) level.checkpoints.push_back(rect({1, 1}, {1, 1}).box().centre());
  if (dice.chance(0.7)) level.goal = rect({20, 20}, {40, 60});
  return level;
}

}  // namespace

Start random_small_course(int seed) {
  Dice dice(seed);
  const auto terrain = std::make_shared<const Terrain>(random_small_level(dice));
  const auto names = built_in_names(AssetKind::preset);
  Tuning tuning = preset(
      std::string(names.at(static_cast<std::size_t>(dice.below(static_cast<int>(names.size()))))));
  for (double* value : {&tuning.jump.gravity, &tuning.jump.speed, &tuning.run.speed,
                        &tuning.walk.speed, &tuning.hop.time}) {
    *value *= dice.between(0.85, 1.15);
  }
  return {terrain, tuning, Seed{static_cast<std::uint64_t>(seed)}};
}

std::set<SurfaceId> surfaces_of_random_play(const Course& course, int ticks) {
  Dice dice(1);
  std::set<SurfaceId> stood_on;
  PlayerReport report;
  Solo solo;
  Input input;
  const auto axis = [&] { return dice.below(3) - 1.0; };
  for (int tick = 0; tick < ticks; ++tick) {
    if (tick % 20'000 == 0) solo = Solo::at(course.stage.level().spawn, course.stage);
    input = input.held_on();
    if (dice.chance(0.04)) input.move.x = axis();
    if (dice.chance(0.04)) input.move.y = axis();
    if (dice.chance(input.jump.held ? 0.04 : 0.1)) {
      input.jump = {!input.jump.held, !input.jump.held};
    }
    input.dash.pressed = dice.chance(0.02);
    solo.step(input, course.stage, report);
    if (const auto surface = course.surfaces.under(solo)) stood_on.insert(*surface);
  }
  return stood_on;
}

}  // namespace jumplab

#include "physics/world/world.h"

#include "physics/player/step.h"
#include "physics/player/triggers.h"

namespace jumplab {
namespace {

void take_coins(World& world, const Stage& stage, const PlayerOutcome& outcome, Events& events) {
  // Dying on this tick still leaves a path that was run alive.
  if (!world.previous_player.alive()) return;
  const Box box = world.player.box(stage);
  for_each_coin_touched(box, outcome, *stage.terrain, [&](std::uint32_t coin) {
    if (world.coins_taken[coin]) return;
    world.coins_taken[coin] = true;
    events.add(Event::coin);
  });
}

Surroundings as_balls_see_it(const Surroundings& around, const World& world, const Stage& stage) {
  if (!stage.tuning.ball.collide || !world.player.alive()) return around;
  return around.with_player(world.player.box(stage),
                            world.player.position - world.previous_player.position);
}

}  // namespace

World start_world(const Stage& stage, Seed seed) {
  const Level& level = stage.level();
  World world;
  world.player.progress.respawn_point = level.spawn;
  world.player.random = Random(seed, Random::Stream::player);
  place_player(world.player, level.spawn, stage, Surroundings(stage));
  world.previous_player = world.player;
  world.coins_taken.resize(level.coins.size());
  world.balls.random = Random(seed, Random::Stream::balls);
  std::size_t count = 0;
  for (const BallGroup& group : level.balls) count += static_cast<std::size_t>(group.count);
  world.balls.all.reserve(count);
  for (const BallGroup& group : level.balls) {
    add_balls(world.balls.all, group, level.view, world.balls.random);
  }
  return world;
}

void step(World& world, const Input& input, const Stage& stage, Report& report) {
  ++world.tick;
  world.previous_time = world.time;
  world.time += stage.dt;
  world.previous_player = world.player;
  report.input = input;

  const Surroundings around(stage, world.previous_time, world.time, world.player.level);
  const PlayerOutcome outcome = step_player(world.player, input, stage, around, &report.player);
  take_coins(world, stage, outcome, report.player.events);
  if (outcome.events.has(Event::goal)) world.goal_time = world.time;
  if (outcome.teleported) world.note_teleport();
  step_balls(world.balls, stage, as_balls_see_it(around, world, stage), report.ball_impacts);
}

}  // namespace jumplab

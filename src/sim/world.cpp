#include "sim/world.h"

#include "sim/balls/step.h"
#include "sim/player/step.h"

namespace jumplab {

World start_world(const Stage& stage, Seed seed) {
  World world;
  world.player = spawn_player(stage.level().spawn, Random(seed, Random::Stream::player), stage,
                              Surroundings(*stage.terrain));
  world.previous_player = world.player;
  world.ball_random = Random(seed, Random::Stream::balls);
  for (const BallGroup& group : stage.level().balls) {
    add_balls(world.balls, group, stage.view(), world.ball_random);
  }
  return world;
}

void step(World& world, const Input& input, const Stage& stage, Report& report) {
  ++world.tick;
  world.time += stage.dt;
  world.previous_player = world.player;
  report.input = input;

  const Surroundings around(*stage.terrain);
  step_player(world.player, input, stage, around, report.player);
  if (report.player.teleported) world.note_teleport();
  step_balls(world.balls, stage, around, report.ball_impacts);
}

}  // namespace jumplab

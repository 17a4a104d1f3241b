#include "analysis/feel/arcs.h"

#include "physics/player/actions.h"
#include "physics/world/solo.h"

namespace jumplab {
namespace {

std::vector<Vec2> arc_of(Solo solo, const Stage& stage, Button jump) {
  constexpr double longest_seconds = 3;
  Player& player = solo.player;
  player.velocity = player.facing *
                    (stage.view() == View::side ? stage.tuning.run.speed : stage.tuning.walk.speed);
  std::vector<Vec2> arc{player.position};
  for (Input input{player.facing, jump}; std::ssize(arc) <= stage.ticks(longest_seconds);
       input = input.held_on()) {
    solo.step(input, stage);
    arc.push_back(player.position);
    if (player.grounded || !player.alive()) break;
  }
  return arc;
}

}  // namespace

Arcs arcs_from_player(const Simulation& simulation, const Tuning& tuning) {
  const Player& player = simulation.player();
  if (!player.alive() || !has_footing(player)) return {};
  const Stage stage = simulation.stage().retuned(tuning);
  const Solo solo = Solo::from(simulation, stage);
  Arcs arcs{arc_of(solo, stage, {.held = true, .pressed = true})};
  if (stage.view() == View::side) arcs.tapped = arc_of(solo, stage, {.pressed = true});
  return arcs;
}

}  // namespace jumplab

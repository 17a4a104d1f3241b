#include "physics/player/triggers.h"

namespace jumplab {
namespace {

// Of several, the last in the level's list.
template <typename Counts>
std::optional<std::uint32_t> touched(const BoxIndex& things, const PlayerTick& tick,
                                     bool whole_path, Counts counts) {
  std::optional<std::uint32_t> found;
  if (things.empty()) return found;
  const auto look_along = [&](const Box& path) {
    things.for_each_meeting(path, [&](std::uint32_t index, const Box& box) {
      if (box.overlaps(path) && counts(index)) found = std::max(index, found.value_or(index));
    });
  };
  whole_path ? for_each_box_on_path(tick.box(), tick.outcome, look_along) : look_along(tick.box());
  return found;
}

std::optional<std::uint32_t> touched(const BoxIndex& things, const PlayerTick& tick,
                                     bool whole_path) {
  return touched(things, tick, whole_path, [](std::uint32_t) { return true; });
}

void touch_checkpoint(PlayerTick& tick) {
  const auto checkpoint = touched(tick.stage.terrain->index(ThingKind::checkpoint), tick, true);
  if (!checkpoint || checkpoint == tick.player.progress.checkpoint) return;
  tick.player.progress.checkpoint = checkpoint;
  tick.player.progress.respawn_point = tick.stage.level().checkpoints[*checkpoint];
  tick.outcome.events.add(Event::checkpoint);
}

// From above, hazards lie on the ground and a hop passes over them.
bool touches_hazard(const PlayerTick& tick) {
  const bool top_view = tick.stage.view() == View::top;
  if (top_view && !tick.player.grounded) return false;
  const bool path_was_in_the_air = top_view && tick.player.just_landed;
  const Terrain& terrain = *tick.stage.terrain;
  const auto hurts = [&](std::uint32_t block) {
    return terrain.level().blocks[block].kind == BlockKind::hazard &&
           tick.player.level.has_block(block, terrain, tick.around.time());
  };
  return touched(terrain.index(ThingKind::hazard), tick, !path_was_in_the_air) ||
         touched(terrain.index(ThingKind::block), tick, !path_was_in_the_air, hurts);
}

// A tick may end deep in a spring, so they leave from its face and always go equally far.
void leave_from_face(PlayerTick& tick, const Spring& spring) {
  for (const Axis axis : {Axis::x, Axis::y}) {
    if (spring.velocity[axis] == 0 || spring.velocity[across(axis)] != 0) continue;
    const double back =
        Obstacle({}, spring.rect.box()).move_past(tick.box(), axis, sign(spring.velocity[axis]));
    double most = tick.body().size()[axis] / 2;
    for (const Box& swept : tick.outcome.path.all()) {
      most += swept.size()[axis] - tick.body().size()[axis];
    }
    if (back * spring.velocity[axis] > 0 && std::abs(back) <= most + skin) tick.sweep(axis, back);
  }
}

void touch_spring(PlayerTick& tick) {
  Player& player = tick.player;
  const BoxIndex& springs = tick.stage.terrain->index(ThingKind::spring);
  const std::optional<std::uint32_t> index = touched(springs, tick, true);
  if (index && index != player.spring) {
    const Spring& spring = tick.stage.level().springs[*index];
    leave_from_face(tick, spring);
    tick.refill();
    player.velocity = spring.launch(player.velocity);
    tick.enter(Launched{});
    if (tick.stage.view() == View::side && spring.velocity.y < 0) {
      player.grounded = false;
      player.since(Since::jump_press).stop();  // As an air jump, it would cut the launch short.
    }
    tick.outcome.events.add(Event::spring);
  }
  player.spring = touched(springs, tick, false);
}

void touch_goal(PlayerTick& tick) {
  const std::optional<Rect>& goal = tick.stage.level().goal;
  if (!goal || tick.player.progress.at_goal || !tick.player.level.opens_goal(*tick.stage.terrain)) {
    return;
  }
  for_each_box_on_path(tick.box(), tick.outcome, [&](const Box& path) {
    if (!path.overlaps(goal->box())) return;
    tick.player.progress.at_goal = true;
    tick.outcome.events.add(Event::goal);
  });
}

}  // namespace

void touch_triggers(PlayerTick& tick) {
  Box path = tick.box();
  for (const Box& swept : tick.outcome.path.all()) path = path.joined(swept);
  const auto may_touch = [&](ThingKind kind) { return tick.around.may_meet(kind, path); };

  const Terrain& terrain = *tick.stage.terrain;
  const Player& player = tick.player;

  if (may_touch(ThingKind::checkpoint) && player.alive()) touch_checkpoint(tick);
  if ((may_touch(ThingKind::hazard) || may_touch(ThingKind::block)) && player.alive() &&
      touches_hazard(tick)) {
    tick.die(Death::hurt, Event::hurt);
  }
  if (terrain.has_enemies() && player.alive()) meet_enemies(tick, path);
  if (may_touch(ThingKind::goal) && player.alive()) touch_goal(tick);
  if ((may_touch(ThingKind::spring) || player.spring) && player.alive()) touch_spring(tick);
  if (terrain.has_state()) change_level(tick);
}

}  // namespace jumplab

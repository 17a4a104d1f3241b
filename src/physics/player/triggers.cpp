#include "physics/player/triggers.h"

namespace jumplab {
namespace {

// Of several, the last in the level's list.
std::optional<std::uint32_t> touched(const BoxIndex& things, const PlayerTick& tick,
                                     bool whole_path) {
  std::optional<std::uint32_t> found;
  if (things.empty()) return found;
  const auto look_along = [&](const Box& path) {
    things.for_each_meeting(path, [&](std::uint32_t index, const Box& box) {
      if (box.overlaps(path)) found = std::max(index, found.value_or(index));
    });
  };
  whole_path ? for_each_box_on_path(tick.box(), tick.outcome, look_along) : look_along(tick.box());
  return found;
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
  return touched(tick.stage.terrain->index(ThingKind::hazard), tick, !path_was_in_the_air)
      .has_value();
}

void touch_goal(PlayerTick& tick) {
  const std::optional<Rect>& goal = tick.stage.level().goal;
  if (!goal || tick.player.progress.at_goal) return;
  for_each_box_on_path(tick.box(), tick.outcome, [&](const Box& path) {
    if (!path.overlaps(goal->box())) return;
    tick.player.progress.at_goal = true;
    tick.outcome.events.add(Event::goal);
  });
}

}  // namespace

void touch_triggers(PlayerTick& tick) {
  touch_checkpoint(tick);
  if (touches_hazard(tick)) return tick.die(Life::hurt, Event::hurt);
  touch_goal(tick);
}

}  // namespace jumplab

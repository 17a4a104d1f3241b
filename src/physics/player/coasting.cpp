#include "physics/player/coasting.h"

#include <algorithm>
#include <utility>

#include "physics/player/acceleration.h"
#include "physics/player/actions.h"
#include "physics/player/jump_buffer.h"
#include "physics/player/triggers.h"

namespace jumplab {
namespace {

// The box, and as far around it as the wall moves feel for a wall or the feet for a pit.
Box reach_of(const Player& player, const Stage& stage) {
  constexpr double least = 0.02;
  const WallTuning& wall = stage.tuning.wall;
  if (player.grounded) return player.body(stage).grown(least);
  return player.body(stage).grown(
      least +
      std::max({wall.slide ? stage.tuning.run.speed * stage.dt : 0, wall.jump ? wall.reach : 0,
                wall.ledge_grab
                    ? std::max(player.body(stage).width(), player.body(stage).height()) / 8
                    : 0}));
}

// Whether a move from where they are to `to` meets nothing, and leaves them on any floor they have.
[[gnu::always_inline]] inline bool is_clear(const Player& player, Vec2 to, const Box& reach,
                                            const Stage& stage) {
  const Terrain& terrain = *stage.terrain;
  const Box feet = Box::between(player.position, to);
  const Box area{feet.left + reach.left, feet.top + reach.top, feet.right + reach.right,
                 feet.bottom + reach.bottom};
  const Vec2 size = terrain.level().size;
  if (std::min({area.left, size.x - area.right, size.y - area.bottom}) <= 0) return false;
  if (!player.grounded) return !terrain.has_anything_in(area);

  const ThingKind floor = player.ground.is_one_way() ? ThingKind::one_way : ThingKind::solid;
  int met = 0;
  bool stays_on_it = false;
  terrain.for_each_thing_meeting(area, [&](ThingKind kind, std::uint32_t index, const Box& box) {
    ++met;
    stays_on_it = kind == floor && index == player.ground.index && box.top == player.position.y &&
                  player.body(stage).moved(to).overlaps_on(Axis::x, box);
  });
  return met == 1 && stays_on_it;
}

bool has_plain_floor(const Player& player) {
  return (player.ground.kind == ObstacleId::Kind::solid ||
          player.ground.kind == ObstacleId::Kind::one_way) &&
         !player.is<Dashing>() && player.velocity.y == 0 && player.ground_velocity == Vec2{} &&
         !player.pit.in_contact.running();
}

[[gnu::noinline]] void end_among_things(const PlayerTick& so_far, const Surroundings& whole_level,
                                        const SideMotion& motion) {
  const Neighbourhood near = whole_level.neighbourhood_of(
      so_far.box().swept(motion.by).grown(so_far.stage.level().tile / 8));
  const Surroundings around = whole_level.knowing(near);
  PlayerTick tick{so_far.player,  so_far.input, so_far.stage,    around,
                  so_far.outcome, nullptr,      so_far.was_doing};
  const bool began_on_ground = tick.player.grounded;
  move_side(tick, motion);
  if (tick.player.alive()) touch_triggers(tick);
  forget_stale_press(tick, began_on_ground);
}

}  // namespace

[[gnu::flatten]] bool can_coast(const Player& player, const Input& input, const Stage& stage) {
  return !input.any_pressed() && stage.view() == View::side &&
         (!player.grounded || has_plain_floor(player)) && !player.just_landed && player.alive() &&
         !player.state_info().holds_on && player.wall_side == 0 && !player.spring &&
         !player.since(Since::drop_through_line).running() && player.pit.stage == PitStage::none &&
         buffer_left(player, stage) <= 1 &&
         is_clear(player, player.position, reach_of(player, stage), stage);
}

[[gnu::flatten]] Ticks coast(Player& player, double& time, const Input& input, const Stage& stage,
                             const CoastingLimits& limits, PlayerOutcome& outcome) {
  const Box reach = reach_of(player, stage);
  const Surroundings not_asked(stage);
  PlayerTick tick{player, input, stage, not_asked, outcome, nullptr};
  player.pit.direction = {};

  for (Ticks count = 1;; ++count) {
    const double start_time = std::exchange(time, time + stage.dt);
    const bool was_rising = player.velocity.y < 0;
    tick.was_doing = std::exchange(player.doing, {});
    for (Stopwatch& timer : player.timers) timer.advance();
    if (player.is<Dashing>()) dash(tick);
    if (stage.tuning.wall.cling_time > 0) note_steering_off_wall(tick);
    const SideMotion motion = accelerate<Where::in_the_open>(tick);

    const Vec2 to = player.position + Vec2{motion.by.x, player.grounded ? 0 : motion.by.y};
    if ((player.grounded && motion.by.y <= 0) || !is_clear(player, to, reach, stage)) {
      end_among_things(tick, Surroundings(stage, start_time, time), motion);
      return count;
    }
    player.position = to;
    if (player.grounded) {
      player.velocity.y = 0;
      outcome.blocked = true;
      tick.refill();
    }
    count_dash_in_air(player);
    forget_stale_press(tick, player.grounded);

    const bool stopped =
        player.grounded ? player.velocity.x == 0 : was_rising && player.velocity.y >= 0;
    if (count >= limits.most || stopped || !limits.feet_within.contains(to)) return count;
  }
}

}  // namespace jumplab

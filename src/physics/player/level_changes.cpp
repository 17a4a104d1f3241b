#include <algorithm>

#include "physics/player/triggers.h"

// What the player does to the level's state. It changes only at the end of a tick, so every query
// of one tick sees the same blocks.

namespace jumplab {
namespace {

void take_pickup(PlayerTick& tick, std::uint32_t index) {
  Player& player = tick.player;
  const Terrain& terrain = *tick.stage.terrain;
  if (!player.level.has_pickup(index, terrain, tick.around.time())) return;
  const Pickup& pickup = terrain.level().pickups[index];
  const FlagId flag = terrain.flags().of_pickup(index);
  if (!pickup.set.empty() && !player.level.has(flag)) player.level.add_ability(index);
  player.level.set(flag);
  if (pickup.refill || flag == no_flag) {
    player.level.send_away(ThingKind::pickup, index, tick.around.time());
  }
  if (pickup.refill) player.spent = {};
  tick.outcome.events.add(pickup.refill ? Event::refill : Event::pickup);
}

void take_pickups(PlayerTick& tick) {
  std::vector<std::uint32_t> touched;
  for_each_box_on_path(tick.box(), tick.outcome, [&](const Box& path) {
    tick.stage.terrain->index(ThingKind::pickup)
        .for_each_meeting(path, [&](std::uint32_t index, const Box& box) {
          if (box.overlaps(path)) touched.push_back(index);
        });
  });
  std::ranges::sort(touched);
  for (const std::uint32_t index : touched) take_pickup(tick, index);
}

void count_coins(PlayerTick& tick) {
  const Terrain& terrain = *tick.stage.terrain;
  const FlagTable& flags = terrain.flags();
  LevelState& state = tick.player.level;
  for_each_coin_touched(tick.box(), tick.outcome, terrain, [&](std::uint32_t coin) {
    state.set(flags.of_coin(coin));
    const auto first = std::ranges::lower_bound(state.flags(), flags.of_coin(0));
    if (state.flags().end() - first == std::ssize(terrain.level().coins)) {
      state.set(flags.of_all_coins());
    }
  });
}

bool lies_toward(const Box& block, const PlayerTick& tick, Vec2 way) {
  const Box box = tick.box();
  return block.overlaps(box.moved({4 * skin * sign(way.x), 0})) ||
         block.overlaps(box.moved({0, 4 * skin * sign(way.y)}));
}

bool bears_the_player(const Block& block, const PlayerTick& tick) {
  const Player& player = tick.player;
  const Box box = block.rect.box();
  if (tick.stage.view() == View::top) return player.grounded && box.contains(player.position);
  if (player.grounded) {
    return std::abs(box.top - player.position.y) <= 4 * skin && lies_toward(box, tick, {0, 1});
  }
  const Events doing = player.doing;
  const bool clings = player.is<Hanging>() || doing.has(Event::wall_slide) ||
                      doing.has(Event::wall_cling) || doing.has(Event::wall_climb);
  return clings && block.kind == BlockKind::solid && lies_toward(box, tick, player.facing);
}

// An attack is a choice, so merely standing on a block is none.
bool breaks_now(const Block& block, const PlayerTick& tick) {
  const Box box = block.rect.box();
  if (block.breaks == Breaking::dash) {
    const auto* const dash = std::get_if<Dashing>(&tick.player.state);
    return dash != nullptr && lies_toward(box, tick, dash->direction);
  }
  const bool strikes_down = tick.stage.view() == View::top || tick.input.move.y >= stick_threshold;
  return block.breaks == Breaking::touch &&
         (lies_toward(box, tick, {-1, -1}) || lies_toward(box, tick, {1, strikes_down ? 1.0 : 0}));
}

void wear_block(PlayerTick& tick, std::uint32_t index) {
  const Terrain& terrain = *tick.stage.terrain;
  const Block& block = terrain.level().blocks[index];
  LevelState& state = tick.player.level;
  const double now = tick.around.time();
  if (!state.has_block(index, terrain, now)) return;
  if (breaks_now(block, tick)) {
    state.send_away(ThingKind::block, index, now);
    tick.outcome.events.add(Event::smash);
  } else if (block.crumble && !state.goes_at(ThingKind::block, index, block.returns, now) &&
             bears_the_player(block, tick)) {
    state.send_away(ThingKind::block, index, now + *block.crumble);
    tick.outcome.events.add(Event::crumble);
  }
}

}  // namespace

void hold_off_blocks(Player& player, const Stage& stage) {
  const Box box = player.box(stage);
  std::vector<std::uint32_t> inside;
  stage.terrain->index(ThingKind::block)
      .for_each_meeting(box, [&](std::uint32_t index, const Box& block) {
        if (stage.level().blocks[index].kind == BlockKind::solid && block.overlaps(box)) {
          inside.push_back(index);
        }
      });
  std::ranges::sort(inside);
  player.level.hold_off(std::move(inside));
}

[[gnu::noinline]] void change_level(PlayerTick& tick) {
  const Terrain& terrain = *tick.stage.terrain;
  if (tick.player.alive()) {
    terrain.index(ThingKind::block)
        .for_each_meeting(tick.box().grown(4 * skin),
                          [&](std::uint32_t index, const Box&) { wear_block(tick, index); });
  }
  take_pickups(tick);
  if (terrain.flags().of_all_coins() != no_flag) count_coins(tick);
  hold_off_blocks(tick.player, tick.stage);
}

}  // namespace jumplab

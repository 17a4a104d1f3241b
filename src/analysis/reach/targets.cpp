#include "analysis/reach/targets.h"

namespace jumplab {

bool is_safe(Solo solo, const Stage& stage) {
  const bool rest_is_safe = !stage.terrain->has_enemies() && stage.level().blocks.empty();
  for (Ticks tick = 0; has_foothold(solo.player); ++tick) {
    const bool rests = rest_is_safe && tick > 0 && solo.player.velocity == Vec2{};
    if (tick >= stage.ticks(0.5) || rests) return true;
    solo.step({}, stage);
  }
  return false;
}

Target pickup_target(const Box& box, FlagId flag, const Stage& stage) {
  constexpr Box nowhere{1, 1, 0, 0};
  const auto has_it = [flag, &stage](const Solo& solo, const PlayerOutcome&) {
    return solo.player.level.has(flag) && is_safe(solo, stage);
  };
  return {box, has_it, nowhere};
}

std::vector<Target> pickup_targets(const LevelState& state, const Stage& stage) {
  const Level& level = stage.level();
  const FlagTable& flags = stage.terrain->flags();
  std::vector<Target> targets;
  const auto add = [&](const Box& box, FlagId flag) {
    if (flag != no_flag && !state.has(flag)) targets.push_back(pickup_target(box, flag, stage));
  };
  for (std::size_t index = 0; index < level.pickups.size(); ++index) {
    add(level.pickups[index].rect.box(), flags.of_pickup(index));
  }
  for (std::size_t index = 0; index < level.coins.size(); ++index) {
    add(level.coin_circle(level.coins[index]).bounds(), flags.of_coin(index));
  }
  return targets;
}

Target goal_target(const Stage& stage) {
  Target target{stage.level().goal.value().box()};
  if (!stage.level().goal_needs.empty()) {
    target.test = [](const Solo& solo, const PlayerOutcome&) {
      return solo.player.progress.at_goal;
    };
  }
  return target;
}

}  // namespace jumplab

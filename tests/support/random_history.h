#pragma once

#include "analysis/history/history.h"
#include "support/dice.h"
#include "support/rig.h"

namespace jumplab {

inline Start random_start(Dice& dice) {
  const Level level = dice.level();
  return Rig(level, dice.tuning(), Seed{static_cast<std::uint64_t>(dice.below(1000))})
      .simulation()
      .fresh_start();
}

// Plays random inputs with changes of every kind. Calls `visit(world)` after each tick.
template <typename Visit>
void play_at_random(History& history, Dice& dice, int ticks, Visit&& visit) {
  for (int tick = 0; tick < ticks; ++tick) {
    while (dice.chance(0.03)) {
      history.apply(dice.chance(0.05) ? OpenLevel{std::make_shared<const Start>(random_start(dice))}
                                      : dice.change(history.head().simulation.level().size));
    }
    history.step(dice.input());
    visit(history.head().simulation.world());
  }
}

inline History random_history(int seed, int ticks) {
  Dice dice(seed);
  History history(random_start(dice));
  play_at_random(history, dice, ticks, [](const World&) {});
  return history;
}

}  // namespace jumplab

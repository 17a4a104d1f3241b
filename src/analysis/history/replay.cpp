#include "analysis/history/replay.h"

#include <algorithm>

namespace jumplab {

Verdict verify(const Replay& replay) {
  const Fingerprints& recorded = replay.fingerprints;
  const TickNumber common_ticks =
      std::min<TickNumber>(replay.script.last_tick(), std::ssize(recorded.player));
  Simulation simulation(replay.script.start());
  auto balls = recorded.balls.begin();
  TickNumber balls_same_until = 0;
  Verdict verdict;

  for (TickNumber tick = 1; tick <= common_ticks && !verdict.player_differs_at; ++tick) {
    for (const auto& timed : replay.script.changes_after(tick - 1)) simulation.apply(timed.change);
    simulation.step(replay.script.input_at(tick));
    if (player_hash(simulation) != recorded.player[static_cast<std::size_t>(tick - 1)]) {
      verdict.player_differs_at = tick;
    }

    if (verdict.balls_differ_in || balls == recorded.balls.end() || balls->tick != tick) continue;
    if (balls_hash(simulation) != balls->hash) {
      verdict.balls_differ_in = {balls_same_until + 1, tick};
    }
    balls_same_until = tick;
    ++balls;
  }

  const bool same_length = replay.script.last_tick() == std::ssize(recorded.player);
  if (!verdict.player_differs_at && !same_length) verdict.player_differs_at = common_ticks + 1;
  return verdict;
}

}  // namespace jumplab

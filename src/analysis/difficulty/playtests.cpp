#include "analysis/difficulty/playtests.h"

#include <algorithm>
#include <cmath>

namespace jumplab {

void RealDeaths::add(const Replay& replay) {
  if (!added_.insert(replay.fingerprints.player).second) return;
  const Script& script = replay.script;
  Simulation simulation(script.start());
  std::set<Key> visited{key_of(simulation.level())};
  for (TickNumber tick = 0; tick < script.last_tick(); ++tick) {
    for (const Script::TimedChange& timed : script.changes_after(tick)) {
      simulation.apply(timed.change);
      visited.insert(key_of(simulation.level()));
    }
    // They never touch the player, and may be thousands.
    if (!simulation.balls().empty()) simulation.apply(ClearBalls{});
    const bool was_alive = simulation.player().alive();
    simulation.step(script.input_at(tick + 1));
    if (!was_alive || simulation.player().alive()) continue;
    const Vec2 at = simulation.player().box(simulation.stage()).centre();
    levels_[key_of(simulation.level())].places.push_back(
        simulation.level().bounds().nearest_to(at));
  }
  for (const Key& key : visited) ++levels_[key].replays;
}

const RealDeaths::InLevel* RealDeaths::in(const Level& level) const {
  const auto found = levels_.find(key_of(level));
  return found == levels_.end() ? nullptr : &found->second;
}

// To be early or late every time is a habit that a player learns to allow for, so it is left out.
TimingTest TimingTest::of(std::span<const LogEntry> log, const Stage& stage) {
  constexpr double farthest = 0.4;  // Seconds. A jump that is farther off was not meant for it.
  const double speed = std::max(stage.tuning.run.speed, 1.0);
  std::vector<double> errors;
  for (const Vec2 mark : stage.level().checkpoints) {
    const auto error_of = [&](const LogEntry& entry) { return (entry.at.x - mark.x) / speed; };
    const auto jump = std::find_if(log.rbegin(), log.rend(), [&](const LogEntry& entry) {
      return entry.kind == MarkKind::jump && std::abs(error_of(entry)) < farthest;
    });
    if (jump != log.rend()) errors.push_back(error_of(*jump));
  }
  TimingTest test{static_cast<int>(errors.size())};
  if (test.jumps < least_jumps) return test;
  double mean = 0;
  for (const double error : errors) mean += error / test.jumps;
  double variance = 0;
  for (const double error : errors) variance += square(error - mean) / (test.jumps - 1);
  test.spread = std::sqrt(variance);
  return test;
}

}  // namespace jumplab

#include "analysis/history/playhead.h"

namespace jumplab {

void Playhead::step(const Input& input) {
  simulation.step(input);
  past.observe(simulation);
  tally.observe(simulation);
}

void Playhead::apply(const Change& change) {
  const int teleports = simulation.world().teleports;
  simulation.apply(change);
  tally.observe(change);
  if (simulation.world().teleports != teleports) past = {};
}

void Playhead::follow(const Script& script, const Tuning* tuning) {
  for (const auto& timed : script.changes_after(tick())) {
    if (tuning == nullptr || !std::holds_alternative<Setting>(timed.change)) apply(timed.change);
  }
  if (tuning != nullptr && *tuning != simulation.tuning()) simulation.retune(*tuning);
  step(script.input_at(tick() + 1));
}

std::size_t Playhead::bytes() const {
  constexpr std::size_t small_allocations = 4096;
  const World& world = simulation.world();
  return sizeof(Playhead) + small_allocations + world.balls.all.size() * sizeof(Ball) +
         world.balls.contacts.size() * sizeof(CachedContact) + world.coins_taken.size() / 8 +
         simulation.report().ball_impacts.size() * sizeof(Contact) +
         past.trail().size() * sizeof(RecentPast::TrailPoint) +
         past.touches().size() * sizeof(RecentPast::Touch);
}

}  // namespace jumplab

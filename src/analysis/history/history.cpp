#include "analysis/history/history.h"

namespace jumplab {

History::History(const Start& start, std::size_t budget)
    : budget_(budget), script_(start), head_{Simulation(start)}, snapshots_(head_) {
  take_sample();
}

History::History(const Script& script, std::size_t budget) : History(script.start(), budget) {
  while (true) {
    for (const auto& timed : script.changes_after(last_tick())) apply(timed.change);
    if (last_tick() == script.last_tick()) return;
    step(script.input_at(last_tick() + 1));
  }
}

void History::step(const Input& input) {
  script_.add(input);
  head_.step(input);
  fingerprints_.observe(head_.simulation);
  log_.observe(head_.simulation);
  take_sample();
  snapshots_.offer(head_);
  snapshots_.thin_to(budget_ - std::min(unthinnable_bytes(), budget_ / 2));
}

void History::apply(const Change& change) {
  script_.add(change);
  head_.apply(change);
  log_.observe(change, head_.simulation);
}

void History::cut_after(TickNumber tick) {
  head_ = at(tick);
  script_.cut_after(tick);
  snapshots_.cut_after(tick);
  fingerprints_.cut_after(tick);
  log_.cut_after(tick);
  samples_.resize(static_cast<std::size_t>(tick) + 1);
  sampled_teleports_ = head_.simulation.world().teleports;
}

Playhead History::at(TickNumber tick, const Playhead* nearby) const {
  const Playhead& snapshot = snapshots_.latest_up_to(tick);
  const bool nearer =
      nearby != nullptr && nearby->tick() <= tick && nearby->tick() > snapshot.tick();
  Playhead playhead = nearer ? *nearby : snapshot;
  while (playhead.tick() < tick) playhead.follow(script_);
  return playhead;
}

Replay History::replay() const {
  Replay replay{script_, fingerprints_};
  replay.fingerprints.close(at(last_tick()).simulation);
  return replay;
}

std::size_t History::unthinnable_bytes() const {
  constexpr std::size_t playheads_in_use = 3;  // The head, the one shown, and one being made.
  return playheads_in_use * head_.bytes() + script_.bytes() + log_.bytes() +
         samples_.size() * sizeof(Sample) +
         fingerprints_.player.capacity() * sizeof(std::uint32_t) +
         fingerprints_.balls.capacity() * sizeof(Fingerprints::OfBalls);
}

void History::take_sample() {
  const Simulation& simulation = head_.simulation;
  const int teleports = simulation.world().teleports;
  samples_.push_back({simulation.player().position, simulation.player().velocity,
                      static_cast<float>(simulation.report().player.pit.strength),
                      teleports != sampled_teleports_});
  sampled_teleports_ = teleports;
}

}  // namespace jumplab

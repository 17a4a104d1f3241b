#include "analysis/history/history.h"

#include <algorithm>
#include <cmath>

namespace jumplab {
namespace {

// A seek plays at most this many ticks, or this many ticks of one ball, whichever is less.
constexpr TickNumber longest_gap = 300;
constexpr TickNumber longest_gap_in_ball_ticks = 60'000;

}  // namespace

void Snapshots::offer(const Playhead& playhead) {
  const TickNumber gap = playhead.tick() - kept_.back()->tick();
  if (gap >= longest_gap ||
      gap * std::ssize(playhead.simulation.balls()) >= longest_gap_in_ball_ticks) {
    keep(playhead);
  }
}

void Snapshots::thin_to(std::size_t budget) {
  while (bytes_ > budget && kept_.size() > 1) {
    // The one whose loss leaves the smallest gap for its age.
    const TickNumber now = kept_.back()->tick();
    const auto loss = [&](std::size_t index) {
      const auto gap = static_cast<double>(kept_[index + 1]->tick() - kept_[index - 1]->tick());
      return gap / std::sqrt(static_cast<double>(now - kept_[index]->tick()));
    };
    std::size_t least_missed = 1;
    for (std::size_t index = 2; index + 1 < kept_.size(); ++index) {
      if (loss(index) < loss(least_missed)) least_missed = index;
    }
    drop(least_missed);
  }
}

void Snapshots::cut_after(TickNumber tick) {
  while (kept_.back()->tick() > tick) drop(kept_.size() - 1);
}

const Playhead& Snapshots::latest_up_to(TickNumber tick) const {
  return **(std::ranges::upper_bound(kept_, tick, {}, &Playhead::tick) - 1);
}

void Snapshots::keep(const Playhead& playhead) {
  kept_.push_back(std::make_unique<const Playhead>(playhead));
  bytes_ += playhead.bytes();
}

void Snapshots::drop(std::size_t index) {
  bytes_ -= kept_[index]->bytes();
  kept_.erase(kept_.begin() + static_cast<std::ptrdiff_t>(index));
}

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
  forget_oldest_if_full();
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
  samples_.resize(static_cast<std::size_t>(tick - first_tick_) + 1);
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

void History::forget_oldest_if_full() {
  if (samples_.size() * sizeof(Sample) + log_.bytes() <= budget_ / 3) return;
  const std::ptrdiff_t count = std::ssize(samples_) / 4;
  samples_.erase(samples_.begin(), samples_.begin() + count);
  first_tick_ += count;
  log_.forget_before(first_tick_);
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

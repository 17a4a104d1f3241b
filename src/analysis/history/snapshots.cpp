#include "analysis/history/snapshots.h"

#include <algorithm>
#include <cmath>

namespace jumplab {
namespace {

// A seek plays at most this many ticks, or this many ticks of one ball, whichever is less.
constexpr TickNumber longest_gap = 300;
constexpr TickNumber longest_gap_in_ball_ticks = 60'000;

}  // namespace

Snapshots::Snapshots(const Playhead& start) {
  keep(start);
}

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

}  // namespace jumplab

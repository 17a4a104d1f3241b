#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <vector>

#include "analysis/history/event_log.h"
#include "analysis/history/playhead.h"
#include "analysis/history/replay.h"

namespace jumplab {

// Copies of a run, from which any tick is reached by playing on.
class Snapshots {
 public:
  explicit Snapshots(const Playhead& start) { keep(start); }

  // Keeps a copy if playing from the last one has become slow.
  void offer(const Playhead& playhead);
  // Drops copies until they fit, most of all old ones. The first always stays.
  void thin_to(std::size_t budget);
  void cut_after(TickNumber tick);

  const Playhead& latest_up_to(TickNumber tick) const;
  std::size_t bytes() const { return bytes_; }

 private:
  void keep(const Playhead& playhead);
  void drop(std::size_t index);

  std::vector<std::unique_ptr<const Playhead>> kept_;
  std::size_t bytes_ = 0;
};

// The player after one tick, as plots and paths need them.
struct Sample {
  Vec2 position;
  Vec2 velocity;
  float pit_strength = 0;
  bool teleported = false;  // Since the tick before.
};

inline constexpr std::size_t default_history_budget = std::size_t{256} << 20U;

// A run as it is being played, which can be taken back to any of its ticks.
class History {
 public:
  explicit History(const Start& start, std::size_t budget = default_history_budget);
  // Plays the script to its end.
  explicit History(const Script& script, std::size_t budget = default_history_budget);

  // Both act on the head.
  void step(const Input& input);
  void apply(const Change& change);

  // Makes `tick` the last one, and drops all that came after it.
  void cut_after(TickNumber tick);

  // After the last tick, and after any changes since.
  const Playhead& head() const { return head_; }
  // Right after `tick`. Playing on from `nearby` is tried if that is the shorter way.
  Playhead at(TickNumber tick, const Playhead* nearby = nullptr) const;

  // The samples and the log of earlier ticks are gone. Their inputs stay, for the replay.
  TickNumber first_tick() const { return first_tick_; }
  TickNumber last_tick() const { return script_.last_tick(); }
  const Script& script() const { return script_; }
  const EventLog& log() const { return log_; }
  const Sample& sample(TickNumber tick) const {
    return samples_[static_cast<std::size_t>(tick - first_tick_)];
  }
  Replay replay() const;

  std::size_t bytes() const { return unthinnable_bytes() + snapshots_.bytes(); }
  std::size_t budget() const { return budget_; }

 private:
  std::size_t unthinnable_bytes() const;
  void take_sample();
  void forget_oldest_if_full();

  std::size_t budget_;
  Script script_;
  Playhead head_;
  Snapshots snapshots_;
  Fingerprints fingerprints_;
  EventLog log_;
  TickNumber first_tick_ = 0;
  std::deque<Sample> samples_;  // From the first tick.
  int sampled_teleports_ = 0;
};

}  // namespace jumplab

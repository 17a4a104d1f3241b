#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "physics/base/ticks.h"
#include "physics/player/input.h"
#include "physics/world/simulation.h"

namespace jumplab {

// All that was fed into a run: where it started, each tick's input, and each change in between.
// Playing it again gives the same bits.
class Script {
 public:
  // The input from `first_tick` until the next run of input. A press is on that tick only.
  struct InputRun {
    TickNumber first_tick = 0;
    Input input;
  };

  struct TimedChange {
    TickNumber after_tick = 0;
    Change change;
  };

  explicit Script(Start start) : start_(std::move(start)) {}

  // Both add to the end.
  void add(const Input& input, TickNumber ticks = 1);
  void add(const Change& change);

  // Keeps the ticks up to `tick`, and none of the changes after it.
  void cut_after(TickNumber tick);

  const Start& start() const { return start_; }
  TickNumber last_tick() const { return last_tick_; }
  Input input_at(TickNumber tick) const;
  // The last tick on which the input of `tick` is merely held on.
  TickNumber input_lasts_until(TickNumber tick) const;
  const std::vector<TimedChange>& changes() const { return changes_; }
  std::span<const TimedChange> changes_after(TickNumber tick) const;

  std::size_t bytes() const {
    return inputs_.capacity() * sizeof(InputRun) + changes_.capacity() * sizeof(TimedChange);
  }

 private:
  std::vector<InputRun>::const_iterator run_after(TickNumber tick) const;

  Start start_;
  TickNumber last_tick_ = 0;
  std::vector<InputRun> inputs_;
  std::vector<TimedChange> changes_;
};

// Hashes of what a run's traces would hold, and of nothing else, so that new state inside the
// simulation leaves old replays valid.
struct Fingerprints {
  static constexpr unsigned player_bits = 24;

  struct OfBalls {
    TickNumber tick = 0;
    std::uint64_t hash = 0;

    bool operator==(const OfBalls&) const = default;
  };

  std::vector<std::uint32_t> player;  // One a tick, from tick 1.
  std::vector<OfBalls> balls;         // One a second.

  // Call after each tick.
  void observe(const Simulation& simulation);
  // Call after the last tick, before any change.
  void close(const Simulation& simulation);
  void cut_after(TickNumber tick);

  bool operator==(const Fingerprints&) const = default;
};

std::uint32_t player_hash(const Simulation& simulation);
std::uint64_t balls_hash(const Simulation& simulation);

// A run, with what it takes to tell whether it still plays the same.
struct Replay {
  Script script;
  Fingerprints fingerprints;
};

struct TickRange {
  TickNumber first = 0;
  TickNumber last = 0;

  bool operator==(const TickRange&) const = default;
};

struct Verdict {
  std::optional<TickNumber> player_differs_at;
  std::optional<TickRange> balls_differ_in;

  bool same() const { return !player_differs_at && !balls_differ_in; }
};

// Plays the script, and compares it with the fingerprints.
Verdict verify(const Replay& replay);

}  // namespace jumplab

#pragma once

#include <optional>

#include "analysis/history/fingerprints.h"
#include "analysis/history/script.h"

namespace jumplab {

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

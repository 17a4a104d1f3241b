#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "analysis/history/event_log.h"
#include "analysis/history/replay.h"

// What real play says of difficulty.

namespace jumplab {

// Where playtesters have died, in each level that their replays visit.
class RealDeaths {
 public:
  struct InLevel {
    std::vector<Vec2> places;
    int replays = 0;
  };

  // One that has been added before counts once.
  void add(const Replay& replay);
  void clear() { *this = {}; }
  // A level is known by its name and its size, so that its deaths outlast most edits.
  const InLevel* in(const Level& level) const;

 private:
  using Key = std::tuple<std::string, double, double>;
  static Key key_of(const Level& level) { return {level.name, level.size.x, level.size.y}; }

  std::map<Key, InLevel> levels_;
  std::set<std::vector<std::uint32_t>> added_;  // Their fingerprints.
};

// Of a run along a flat level, with a jump meant at each checkpoint.
struct TimingTest {
  static constexpr int least_jumps = 8;

  int jumps = 0;
  std::optional<double> spread;  // In seconds. None with too few jumps.

  // The last jump near each checkpoint counts.
  static TimingTest of(std::span<const LogEntry> log, const Stage& stage);
};

}  // namespace jumplab

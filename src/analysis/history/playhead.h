#pragma once

#include <array>
#include <optional>
#include <vector>

#include "analysis/explain/recent_past.h"
#include "analysis/history/replay.h"
#include "physics/world/simulation.h"

namespace jumplab {

enum class Assist { coyote, buffer, pit_grace };
inline constexpr std::array assists{Assist::coyote, Assist::buffer, Assist::pit_grace};
inline constexpr auto assist_keys =
    std::to_array<std::string_view>({"coyote", "buffer", "pit_grace"});
inline constexpr auto assist_names =
    std::to_array<std::string_view>({"Coyote time", "The jump buffer", "Pit grace"});

bool can_act(Assist assist, const Level& level);
Tuning without(Assist assist, Tuning tuning);
// Those that the tuning has, and that can act in that level.
std::vector<Assist> assists_of(const Tuning& tuning, const Level& level);
// With no coyote time, no buffer, and pits that pull at once.
Tuning without_assists(Tuning tuning);

// The score of one try at a level, from its start to its goal.
struct Tally {
  // An assist that acted, or a press that the default one would have saved.
  struct CloseCall {
    Assist assist{};
    bool saved = false;
    Vec2 at;
    double time = 0;
  };

  int falls = 0;  // Every death counts.
  std::array<int, assist_names.size()> saves{};
  int near_misses = 0;
  std::optional<CloseCall> latest;
  bool meddled_with = false;  // By anything but the controls and the tuning.

  // Call after each tick, and each change.
  void observe(const Simulation& simulation);
  void observe(const Change& change);
};

// A run at one tick, with all that the window shows of it.
struct Playhead {
  Simulation simulation;
  RecentPast past;
  Tally tally;

  TickNumber tick() const { return simulation.world().tick; }

  void step(const Input& input);
  void apply(const Change& change);

  // The script's next tick, with the changes before it. Given a `tuning`, it keeps to that one and
  // ignores the script's.
  void follow(const Script& script, const Tuning* tuning = nullptr);

  std::size_t bytes() const;
};

// A run from a level's start to its goal, to race against.
struct FinishedRun {
  // None if the script's inputs do not get to the goal.
  static std::optional<FinishedRun> of(const Script& script);

  double seconds = 0;
  std::vector<std::optional<Vec2>> places;  // From tick 0. None while the player is dead.

  // None after its end.
  std::optional<Vec2> place_at(double time) const;
};

}  // namespace jumplab

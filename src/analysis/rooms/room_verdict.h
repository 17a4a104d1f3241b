#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "analysis/reach/reach.h"

namespace jumplab {

// Where a way through a room starts or ends.
struct Spot {
  enum class Kind { spawn, door, goal, coin };

  Kind kind{};
  std::size_t index = 0;

  Box box_in(const Level& level) const;
  bool operator==(const Spot&) const = default;
};

struct RoomWay {
  enum class Finding { found, not_found, unknown };  // The last if the search was cut short.

  Spot from;
  Spot to;
  Finding finding{};
  std::vector<Jump> route;               // The most forgiving. A walk or a coin has none.
  std::shared_ptr<const Course> course;  // Of the route.
  std::vector<Box> surfaces_reached;     // Only if it was not found.

  bool is_found() const { return finding == Finding::found; }
  const Jump* tightest() const;
};

// What a tuning allows in one room: from the spawn and from each door, to the goal and each door.
struct RoomWays {
  static constexpr std::size_t most_doors = 64;  // With more, nothing is searched.

  std::shared_ptr<const Terrain> terrain;
  std::vector<Spot> starts;  // A spawn that is a guess is none of them.
  std::vector<RoomWay> ways;
};

enum class Coins { ignored, searched };

// What a room must do, beyond having its goal found.
struct RoomRules {
  static constexpr Range window_range{1, 1000};

  std::optional<Ticks> min_window;
  bool all_coins = false;

  bool operator==(const RoomRules&) const = default;
};

// One reason for which a room is broken.
struct Fault {
  enum class Kind { lost, not_found, too_tight };

  Kind kind{};
  std::optional<Spot> from;  // None if it was found from nowhere.
  Spot to;
  std::optional<Jump> jump;              // The one that no longer lands, or that is too tight.
  std::shared_ptr<const Course> course;  // That the jump was found on.
};

struct RoomVerdict {
  enum class Kind { ok, broken, unknown };
  static constexpr auto kind_names = std::to_array<std::string_view>({"ok", "broken", "unknown"});
  enum class Unknown { no_start, nothing_to_get_to, too_many_doors, too_large, cut_short };

  Kind kind{};
  std::vector<Fault> faults;
  std::vector<Fault> old_faults;  // Doors that the other tuning did not reach either.
  bool was_broken = false;  // In a comparison: it has faults, but none that the other tuning lacks.
  std::optional<Unknown> unknown;
  std::optional<Ticks> tightest;   // The smallest window on any way's route.
  bool tightest_is_wider = false;  // Than that, since windows are measured only up to a second.

  std::string_view name() const { return kind_names.at(static_cast<std::size_t>(kind)); }
};

struct RoomQuestion {
  Start start;
  std::optional<Tuning> against;
  RoomRules rules;
};

// Judges a room again and again, and keeps its last searches for the next time.
class RoomChecker {
 public:
  Task<RoomVerdict> check(RoomQuestion question, ReachOptions options = {});

 private:
  struct Search {
    Start start;
    Coins coins{};
    std::shared_ptr<const RoomWays> ways;
  };

  Task<std::shared_ptr<const RoomWays>> ways(const Start& start, Coins coins,
                                             const ReachOptions& options);

  std::deque<Search> searches_;  // The last that was used comes first.
};

using RoomProgress = std::function<void(std::size_t room, const RoomVerdict& verdict)>;

// The threads take a room each. `progress` is called from all of them, but one at a time.
std::vector<RoomVerdict> check_rooms(std::span<const RoomQuestion> questions, ReachOptions options,
                                     const RoomProgress& progress);

}  // namespace jumplab

#pragma once

#include <optional>
#include <vector>

#include "analysis/rooms/ways.h"

namespace jumplab {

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
  enum class Unknown { no_start, nothing_to_get_to, too_many_doors, cut_short };

  Kind kind{};
  std::vector<Fault> faults;
  std::vector<Fault> old_faults;  // Doors that the other tuning did not reach either.
  std::optional<Unknown> unknown;
  std::optional<Ticks> tightest;   // The smallest window on any way's route.
  bool tightest_is_wider = false;  // Than that, since windows are measured only up to a second.

  std::string_view name() const { return kind_names.at(static_cast<std::size_t>(kind)); }
};

// `before` is of the same room under another tuning, searched for the same things; or null.
RoomVerdict judge_room(const RoomWays& now, const RoomWays* before, const RoomRules& rules);

}  // namespace jumplab

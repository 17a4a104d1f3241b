#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "physics/level/flags.h"

namespace jumplab {

// The sets of flags that a playthrough has come by. There may be very many, so it explores only
// those that are admitted: first one line to its end, nearest pickup first, and then a few others.
class Inventories {
 public:
  using Id = std::size_t;
  static constexpr Id empty = 0;

  // `ticks` is how long it took to come by it from the start.
  Id add(const Flags& flags, Id from, std::int64_t ticks);
  std::optional<Id> find(const Flags& flags) const;

  // Returns whether there was one. While the game is not won, it goes back more often.
  bool admit_next(bool is_won, FlagId unless_with = no_flag);

  const Flags& operator[](Id id) const { return all_[id].flags; }
  bool is_admitted(Id id) const { return all_[id].turn.has_value(); }

  Id largest() const;  // Of those that are admitted.
  // From the empty one to `id`, and on through the first that was admitted from each.
  std::vector<Id> line_through(Id id) const;

 private:
  struct Inventory {
    Flags flags;
    Id parent = empty;
    std::int64_t ticks = 0;
    std::optional<std::size_t> turn;  // Its place among the admitted.
  };

  std::vector<Inventory> all_{{.turn = 0}};
  std::vector<Id> admitted_{empty};
  int detours_ = 0;
};

}  // namespace jumplab

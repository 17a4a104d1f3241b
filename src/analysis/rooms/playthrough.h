#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "analysis/reach/plan.h"
#include "analysis/rooms/errand.h"
#include "analysis/rooms/inventories.h"

// Follows a game from its start, room by room, wherever the player can go. All positions are the
// layout's.

namespace jumplab {

// One reason for which a room is broken.
struct Fault {
  // A soft lock is at its errand's only start. What is skipped is a pickup that is required.
  enum class Kind { lost, not_found, trapped, too_tight, soft_lock, skipped };

  Kind kind{};
  Errand errand;                               // Its `to` has only what was not found.
  std::shared_ptr<const SearchResult> search;  // That failed.
  std::optional<Way> before;                   // The way that was lost.
  std::optional<Jump> jump;                  // The one that no longer lands, or that is too tight.
  std::shared_ptr<const SearchSpace> space;  // That the jump was found on.
  std::vector<std::string> has;              // The flags of a player who is trapped.
};

struct Playthrough {
  struct Leg {
    std::size_t room = 0;
    Spot from;
    Spot to;
    Way way;
    Way lead_in;                       // To its start, from the last landing before that.
    std::optional<std::size_t> after;  // The leg that led there.
    bool is_progress = false;  // It is the first to a goal, to a room or to a door of no opening.

    bool is_behind_a_block = false;

    // A coin counts from wherever it is got.
    bool goes(std::size_t in, Spot start, Spot end) const {
      return room == in && to == end && (from == start || end.kind == Spot::Kind::coin);
    }
  };

  std::vector<Leg> legs;
  std::vector<Fault> faults;
  std::vector<Errand> misses;  // What a quick look from one way in did not find.
  std::vector<bool> cut_off;   // For each room: whether it lies behind one that blocks the game.
  std::vector<std::optional<Way>> proofs;  // For each room: from a spawn to its goal.
  Inventories inventories;
};

struct PlaythroughOptions {
  bool every_way = false;  // From each way in to each door, and to the coins.
  bool all_coins = false;
  const Playthrough* earlier = nullptr;  // Its ways are tried first. It must outlive the task.
  bool skips_its_misses = false;         // Unless the game needs them.
  SearchLimits limits;
  std::vector<std::string> skipped;  // Rooms that the player is taken to get into, and through.
  FlagId without =
      no_flag;  // With one, it looks only for a way to the goal that keeps clear of it.
  bool ends_at_a_fault = false;  // Then nothing else that it has found is whole.
};

Way followed_by(Way first, const Way& second);

inline constexpr std::size_t most_doors_in_a_room = 64;

Task<Playthrough> play_through(const Layout& layout, const Stage& stage, Seed seed,
                               PlaythroughOptions options);

}  // namespace jumplab

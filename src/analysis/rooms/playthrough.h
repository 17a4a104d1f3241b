#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "analysis/reach/best_first.h"
#include "analysis/reach/plan.h"
#include "analysis/rooms/layout.h"

// Follows a game from its start, room by room, wherever the player can go. All positions are the
// layout's.

namespace jumplab {

// Where a way through a room starts or ends.
struct Spot {
  enum class Kind { spawn, door, goal, coin };

  Kind kind{};
  std::size_t index = 0;

  Box box_in(const Level& level) const;
  auto operator<=>(const Spot&) const = default;  // NOLINT(modernize-use-nullptr)
};

// Some spots of one room, and where to look for ways to them from.
struct Errand {
  std::size_t room = 0;
  Spot from;
  std::vector<Spot> to;
  bool any_will_do = false;
  std::vector<Solo> starts;

  // A door into a neighbour counts once the player has come to the goal, or to safety wholly beyond
  // it. The ways keep clear of all that was guessed.
  SearchProblem problem(const Layout& layout, const Stage& stage, Depth depth) const;
};

// One reason for which a room is broken.
struct Fault {
  enum class Kind { lost, not_found, trapped, too_tight };

  Kind kind{};
  Errand errand;                               // Its `to` has only what was not found.
  std::shared_ptr<const SearchResult> search;  // That failed.
  std::optional<Way> before;                   // The way that was lost.
  std::optional<Jump> jump;                  // The one that no longer lands, or that is too tight.
  std::shared_ptr<const SearchSpace> space;  // That the jump was found on.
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
};

struct PlaythroughOptions {
  bool every_way = false;  // From each way in to each door, and to the coins.
  bool all_coins = false;
  const Playthrough* earlier = nullptr;  // Its ways are tried first. It must outlive the task.
  bool skips_its_misses = false;         // Unless the game needs them.
  SearchLimits limits;
  std::vector<std::string> skipped;  // Rooms that the player is taken to get into, and through.
};

Way followed_by(Way first, const Way& second);

inline constexpr std::size_t most_doors_in_a_room = 64;

Task<Playthrough> play_through(const Layout& layout, const Stage& stage, Seed seed,
                               PlaythroughOptions options);

}  // namespace jumplab

#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "analysis/rooms/room_verdict.h"

namespace jumplab {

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

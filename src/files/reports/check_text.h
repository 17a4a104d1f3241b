#pragma once

#include <memory>
#include <string>
#include <vector>

#include "analysis/rooms/room_verdict.h"

namespace jumplab {

struct CheckedRoom {
  std::string name;
  std::string source;
  std::shared_ptr<const Terrain> terrain;
  std::vector<std::string> omissions;
  RoomVerdict verdict;

  // Those for its verdict, and then one for each omission.
  std::vector<std::string> reasons() const;
};

struct CheckReport {
  std::string subject;  // The names of what was checked,
  std::string tuning;   // with what,
  std::string against;  // and against what, if anything.
  std::vector<CheckedRoom> rooms;

  std::ptrdiff_t count(RoomVerdict::Kind kind) const;
};

// A sentence for each of its faults, or the one for why it is unknown.
std::vector<std::string> reasons_for(const RoomVerdict& verdict, const Level& room);
// As in "tightest jump 7 ticks". Empty if no way needs a press.
std::string tightest_text(const RoomVerdict& verdict);

// As in "Judged with default, against all-moves."
std::string check_heading(const CheckReport& report);
// As in "30 rooms: 21 ok, 9 broken, 0 unknown."
std::string check_summary(const CheckReport& report);
std::string check_text(const CheckReport& report);
std::string check_json(const CheckReport& report);

}  // namespace jumplab

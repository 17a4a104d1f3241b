#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "analysis/rooms/room_verdict.h"
#include "files/art/art.h"

namespace jumplab {

struct CheckedRoom {
  std::string name;
  std::string source;
  Layout::Room room;
  std::vector<std::string> ignored;
  RoomVerdict verdict;
  SharedArt art;
};

// The keys and abilities of rooms that belong together.
struct CheckedGame {
  std::shared_ptr<const Layout> layout;
  std::string source;
  Progression progression;
};

struct CheckReport {
  std::string subject;  // The names of what was checked,
  std::string tuning;   // with what,
  std::string against;  // and against what, if anything.
  std::vector<CheckedRoom> rooms;
  std::vector<CheckedGame> games;  // Only those that have flags.

  std::ptrdiff_t count(RoomVerdict::Kind kind) const;
};

// A sentence or two for each of its faults, or those for why it is unknown.
std::vector<std::string> reasons_for(const RoomVerdict& verdict, const Layout::Room& room);
// A sentence for each of: what would mend it, whether it is cut off, its new ways and what it
// ignored.
std::vector<std::string> remarks_on(const RoomVerdict& verdict, const Level& room,
                                    const std::vector<std::string>& ignored);

// A numbered line for each step, and one for the flags that were not found.
std::vector<std::string> progression_lines(const Progression& progression, const Layout& layout);
// As in "tightest jump 7 ticks". Empty if no way needs a press.
std::string tightest_text(const RoomVerdict& verdict);

std::string check_text(const CheckReport& report);
std::string check_json(const CheckReport& report);

// Gives an SVG element.
using RoomPicture = std::function<std::string(const CheckedRoom&)>;

// One HTML page that needs no other file and has no script. Broken rooms come first.
std::string check_page(const CheckReport& report, const RoomPicture& picture_of);

}  // namespace jumplab

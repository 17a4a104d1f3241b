#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "analysis/difficulty/crowd.h"
#include "analysis/history/playhead.h"
#include "files/reports/check_report.h"
#include "files/text/input_error.h"

namespace jumplab {

// How the same crowd fares without an assist.
struct AssistWorth {
  Assist assist{};
  std::optional<Difficulty> without;
};

struct PlayedRoom {
  CheckedRoom listed;
  std::optional<Difficulty> now;      // None if no way through it was found,
  std::optional<Difficulty> against;  // or if there is no other tuning.
  std::vector<AssistWorth> assists;
};

struct DifficultyReport {
  std::string subject;  // The names of what was played,
  std::string tuning;   // with what,
  std::string against;  // and against what, if anything.
  CrowdOptions options;
  std::vector<PlayedRoom> rooms;
};

// As in "72%". Only none and all are 0% and 100%.
std::string percent_text(double share);
// As in "0.25". Only none is 0.00.
std::string mean_text(double mean);
// As in "regular", or else "55 ms".
std::string skill_text(Skill skill);
// A name, or a spread in milliseconds.
Skill parse_skill(std::string_view text, const Place& place);
// As in "Coyote time saves 3 deaths in 10".
std::string worth_text(const AssistWorth& worth, const Difficulty& with);
// As in "Harder than with default: 30 deaths in 100 runs, where default has 20".
std::string change_text(const std::optional<Difficulty>& now,
                        const std::optional<Difficulty>& before, std::string_view name_before);
// Whether it stands out from the rooms on each side of it. Each is the share of first tries.
bool is_a_spike(std::span<const std::optional<double>> first_tries, std::size_t room);

std::string difficulty_text(const DifficultyReport& report);
std::string difficulty_json(const DifficultyReport& report);
// `picture_of` gives an SVG element.
std::string difficulty_page(const DifficultyReport& report,
                            const std::function<std::string(const PlayedRoom&)>& picture_of);

}  // namespace jumplab

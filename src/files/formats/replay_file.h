#pragma once

#include <string>
#include <string_view>

#include "analysis/history/replay.h"
#include "files/formats/tuning_file.h"

namespace jumplab {

Replay read_replay(std::string_view text, const std::string& source,
                   const PresetFinder& find_preset);

// Throws if the file would be too large to open again.
std::string write_replay(const Replay& replay);
// Throws if a replay of so many ticks could not be saved.
void check_replay_length(TickNumber ticks);

// One line: that it plays as recorded, or where it does not.
std::string verdict_text(const Verdict& verdict, const Replay& replay);

}  // namespace jumplab

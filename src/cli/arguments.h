#pragma once

#include <optional>
#include <string>
#include <vector>

#include "storage/setup.h"

namespace jumplab {

enum class ExitStatus { fine = 0, check_failed = 1, bad_input = 2 };

// The command line as it was typed. Values are parsed later, so that their errors read like
// those from a file.
struct Arguments {
  using Text = std::optional<std::string>;

  bool none_given = false;
  Text level;
  Text tuning;
  std::vector<std::string> settings;
  Text seed;
  Text tape;
  Text ticks;
  Text trace;
  Text size;
  Text panels;
  Text overlay;
  Text tab;
  Text ui_scale;
  Text output;
  Text record;
  Text history;
  std::vector<std::string> files;
};

SetupRequest setup_request(const Arguments& arguments);
// Takes a replay in place of the level.
Setup setup_to_show(const Arguments& arguments, std::optional<LoadedLevel> fallback_level = {});
std::optional<TickNumber> requested_ticks(const Arguments& arguments);

}  // namespace jumplab

#pragma once

#include <string>

#include "files/text/input_error.h"
#include "physics/level/level.h"
#include "physics/level/things.h"

namespace jumplab {

inline constexpr int level_format = 1;

Level read_level(std::string text, const std::string& source);

// From a table on one line, with the keys of [[balls]].
BallGroup parse_ball_group(std::string_view text, const Place& place);

// Tells a level file from a tuning file, which is TOML too.
bool looks_like_level(std::string text, const std::string& source);

// Reads back as exactly this level.
std::string write_level(const Level& level);

class TomlTable;
// Gives it those of its keys that the table has, which may have the `other_keys` too.
void change_keys(Thing& thing, const TomlTable& table, std::vector<std::string_view> other_keys);

// On one line, as in "{at = [300, 80], radius = 4}".
std::string write_ball_group(const BallGroup& group);

}  // namespace jumplab

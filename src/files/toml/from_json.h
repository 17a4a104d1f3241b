#pragma once

#include <string_view>

#include "files/toml/reader.h"

namespace jumplab {

bool is_json_object(std::string_view text);

// A small JSON object as a TOML table, so that one reader serves both. Its values know no lines.
toml::table table_from_json(std::string_view text, const Place& origin);

}  // namespace jumplab

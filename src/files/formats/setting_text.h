#pragma once

#include <string>
#include <string_view>

#include "files/text/input_error.h"
#include "physics/tuning/parameter.h"

// Single tuning values as text.
namespace jumplab {

const Parameter& parse_key(std::string_view key, const Place& place);
Value parse_value(const Parameter& parameter, std::string_view text, const Place& place);

// "KEY=VALUE" or "KEY VALUE".
Setting parse_setting(std::string_view text, const Place& place);

// As TOML. It reads back exactly.
std::string value_text(const Parameter& parameter, const Value& value);

// What may be given, as in "0 to 60" or "true, false".
std::string allowed_text(const Parameter& parameter);

}  // namespace jumplab

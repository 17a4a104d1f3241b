#pragma once

#include <cmath>
#include <cstdint>
#include <nlohmann/json.hpp>

namespace jumplab {

using JsonOutput = nlohmann::ordered_json;

// The library would write 300 as 300.0.
inline JsonOutput json_number(double number) {
  const bool whole = number == std::trunc(number) && std::abs(number) < 1e16;
  return whole ? JsonOutput(static_cast<std::int64_t>(number)) : JsonOutput(number);
}

// A file's name need not be UTF-8.
inline std::string json_text(const JsonOutput& json) {
  return json.dump(2, ' ', false, JsonOutput::error_handler_t::replace) + '\n';
}

}  // namespace jumplab

#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "files/text/input_error.h"
#include "physics/tuning/parameter.h"

namespace jumplab {

const Parameter& parse_key(std::string_view key, const Place& place);
Setting parse_value(const Parameter& parameter, std::string_view text, const Place& place,
                    int tick_rate = 60);

// "KEY=VALUE" or "KEY VALUE".
Setting parse_setting(std::string_view text, const Place& place);

// As TOML. It reads back exactly.
std::string value_text(const Parameter& parameter, const Value& value);
std::string value_text(const Setting& setting);

// What may be given, as in "0 to 60" or "true, false".
std::string allowed_text(const Parameter& parameter);

inline constexpr int tuning_format = 1;

struct TuningFile {
  Tuning tuning;
  std::string description;  // One line on how it feels; may be empty.
  std::string base;         // The preset that it started from; may be empty.

  bool operator==(const TuningFile&) const = default;
};

// Gives the preset that a file names as its `base`, or throws.
using PresetFinder = std::function<Tuning(std::string_view name, const Place& place)>;

// From TOML, or from the same as JSON.
TuningFile read_tuning(std::string text, const std::string& source,
                       const PresetFinder& find_preset);

// Lists every key. `line_end` may give a comment to put after each.
std::string write_tuning(const TuningFile& file,
                         const std::function<std::string(const Parameter&)>& line_end = {});

}  // namespace jumplab

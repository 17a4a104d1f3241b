#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "formats/input_error.h"
#include "sim/tuning.h"

namespace jumplab {

struct TuningFile {
  Tuning tuning;
  std::string description;  // One line on how it feels; may be empty.

  bool operator==(const TuningFile&) const = default;
};

// Gives the preset that a file names as its `base`, or throws.
using PresetFinder = std::function<Tuning(std::string_view name, const Place& place)>;

TuningFile read_tuning(std::string text, const std::string& source,
                       const PresetFinder& find_preset);

// Lists every key.
std::string write_tuning(const TuningFile& file);

}  // namespace jumplab

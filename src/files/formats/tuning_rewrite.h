#pragma once

#include <string>

#include "files/formats/tuning_file.h"

namespace jumplab {

// As write_tuning, but into the text of an earlier tuning file, whose comments, order and layout
// stay. If that text is not a tuning, only its comments do.
std::string rewrite_tuning(std::string earlier, const TuningFile& file,
                           const PresetFinder& find_preset);

}  // namespace jumplab

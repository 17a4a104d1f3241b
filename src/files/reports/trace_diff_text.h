#pragma once

#include <string>

#include "files/reports/trace_diff.h"

namespace jumplab {

std::string diff_text(const TraceDiff& diff);
std::string diff_json(const TraceDiff& diff);

}  // namespace jumplab

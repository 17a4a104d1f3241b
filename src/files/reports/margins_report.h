#pragma once

#include <functional>
#include <string>
#include <vector>

#include "analysis/rooms/margins.h"

namespace jumplab {

struct MarginsReport {
  std::string tuning;
  WorldTuning world;
  std::vector<Margin> margins;  // Of figures.
  std::vector<RoomId> left_out;
  std::function<std::string(const RoomId&)> name_of;
};

std::string margins_text(const MarginsReport& report);
std::string margins_json(const MarginsReport& report);

}  // namespace jumplab

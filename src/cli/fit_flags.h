#pragma once

#include <array>
#include <string_view>

#include "analysis/feel/figure.h"

namespace jumplab {

struct FitFlag {
  Figure figure;
  std::string_view name;
};

inline constexpr auto fit_flags = std::to_array<FitFlag>({
    {Figure::jump_height, "--height"},
    {Figure::time_to_apex, "--time-to-apex"},
    {Figure::tap_height, "--tap-height"},
    {Figure::jump_distance, "--distance"},
    {Figure::time_to_top_speed, "--time-to-top-speed"},
    {Figure::stop_distance, "--stop-distance"},
});

}  // namespace jumplab

#pragma once

#include <array>
#include <optional>

#include "scene/overlay/layers.h"

namespace jumplab {

enum class Tab { tune, inspect, log, level };
inline constexpr auto tab_names =
    std::to_array<std::string_view>({"Tune", "Inspect", "Log", "Level"});

inline constexpr auto ui_scales = std::to_array<double>({1, 1.25, 1.5, 2, 2.5, 3});

// How the user wants the window to look. None of it reaches the simulation.
struct Preferences {
  bool panels = true;
  Tab tab = Tab::tune;
  OverlaySettings overlay;
  double ui_scale = 1;
  bool plots = false;
  bool interpolate = true;
  std::optional<int> frame_cap;  // Frames a second; else the display's rate.
};

}  // namespace jumplab

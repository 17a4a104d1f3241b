#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "physics/geometry/geometry.h"
#include "session/settings/bindings.h"
#include "session/settings/layers.h"
#include "session/settings/presentation.h"

namespace jumplab {

enum class Tab { tune, compare, reach, inspect, log, level };
inline constexpr auto tab_names =
    std::to_array<std::string_view>({"Tune", "A/B", "Reach", "Inspect", "Log", "Level"});

inline constexpr auto ui_scales = std::to_array<double>({1, 1.25, 1.5, 2, 2.5, 3});

// What the window had open, each as a built-in name or a whole path. One is empty if it was not
// open, or was the usual one.
struct LastOpened {
  std::string project;
  std::string level;
  std::string tuning;
  std::string tuning_b;

  bool operator==(const LastOpened&) const = default;
};

// How the user wants the window to be. None of it reaches the simulation.
struct Preferences {
  static constexpr std::size_t most_recent_files = 10;

  std::optional<Vec2> window_size;  // While it is neither maximised nor full screen.
  bool maximised = false;
  std::optional<double> ui_scale;  // Else the desktop's.
  bool panels = true;
  bool rooms = true;  // Whether they are listed, where there are several.
  Tab tab = Tab::tune;
  std::map<std::string, bool>
      sections;  // Whether each is open, of those that the user has folded or opened.
  OverlaySettings overlay;
  bool plots = false;
  bool interpolate = true;
  std::optional<int> frame_cap;  // Frames a second; else the display's rate.
  bool ghost_rejoins = true;
  Presentation presentation;
  Bindings bindings;
  std::vector<std::string> recent_files;  // The latest first.
  LastOpened last_opened;

  bool on_tab(Tab which) const { return panels && tab == which; }
  bool shows_rooms() const { return panels && rooms; }
  bool shows_reach() const { return on_tab(Tab::reach) || overlay.shows(Layer::reach); }
  void note_recent(const std::string& path);

  bool operator==(const Preferences&) const = default;
};

// `theirs`, with what has changed from `before` to `after`. Two windows keep each other's choices
// so.
Preferences with_changes(Preferences theirs, const Preferences& before, const Preferences& after);

}  // namespace jumplab

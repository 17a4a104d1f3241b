#pragma once

#include <functional>

#include "analysis/explain/recent_past.h"
#include "analysis/feel/measure.h"
#include "analysis/history/what_if.h"
#include "session/settings/preferences.h"
#include "window/scene/canvas.h"
#include "window/scene/moment.h"
#include "window/scene/overlay.h"
#include "window/scene/shapes.h"

namespace jumplab {

// The part of the screen that shows the level.
struct Viewport {
  Box area;
  double ui_scale = 1;
  bool has_strips = true;

  // Where the camera puts the level: clear of the HUD.
  Box frame() const;
};

struct SceneSource {
  const Moment& moment;
  const RecentPast& past;
  const OverlaySettings& overlay;
  const EventLog* log = nullptr;
  const FuturePath* future = nullptr;
  const Inspection* inspection = nullptr;
  Arcs arcs;
  const Ghost* ghost = nullptr;
  std::string_view ghost_name;
  std::function<void(Canvas&)> more_marks;
  bool zoomed = false;
  std::string badge;  // How time is passing, unless it is in the usual way.
};

// The level alone, under the editor's `marks`.
void build_editor_scene(Scene& scene, const Moment& moment,
                        const std::function<void(Canvas&)>& marks, const Viewport& viewport,
                        const Projection& projection);

// Refills `scene`, whose memory is used again.
void build_scene(Scene& scene, const SceneSource& source, const Viewport& viewport,
                 const Projection& projection);

}  // namespace jumplab

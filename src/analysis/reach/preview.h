#pragma once

#include <optional>
#include <set>

#include "analysis/reach/reach.h"

namespace jumplab {

// An earlier result in which the jumps from some surfaces have been searched anew. It is ready long
// before a whole search, but what it says was reached is still as it was.
struct ReachPreview {
  Reach reach;
  std::set<SurfaceId> fresh;
};

// For the surfaces in `view`, under another tuning. None if it is cancelled, or if that tuning cuts
// the level into other surfaces. `earlier` must outlive the task.
Task<std::optional<ReachPreview>> preview_reach(const Reach& earlier, Tuning tuning, Box view,
                                                std::function<bool()> cancelled);

}  // namespace jumplab

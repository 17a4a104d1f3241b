#pragma once

#include "physics/level/level.h"
#include "window/scene/projection.h"

namespace jumplab {

enum class PreviewLabels { hidden, shown };

// The whole level in plain colours, as large as it fits into `area`. Returns where that put it.
Projection paint_level_preview(const Level& level, const Box& area, PreviewLabels labels);

}  // namespace jumplab

#pragma once

#include "analysis/history/event_log.h"

namespace jumplab {

// Each kind has a shape as well as a colour.
void paint_mark(MarkKind kind, Vec2 centre);

}  // namespace jumplab

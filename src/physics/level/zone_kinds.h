#pragma once

#include <optional>

#include "physics/level/zone.h"

namespace jumplab {

// The zones that the editor offers ready-made. The physics knows none of them.
enum class ZoneKind { ice, mud, water, wind, belt };

Zone ready_made(ZoneKind kind, const Rect& rect, double tile);

// The one that a zone is most like, by what it does. So one that was typed looks right too.
std::optional<ZoneKind> kind_of(const Zone& zone, double tile);

}  // namespace jumplab

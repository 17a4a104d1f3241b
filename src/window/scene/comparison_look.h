#pragma once

#include "analysis/feel/arcs.h"
#include "analysis/history/ghost.h"
#include "window/scene/canvas.h"
#include "window/scene/moment.h"

// What would happen, beside what does.
namespace jumplab {

void draw_arcs(Canvas& canvas, const Moment& moment, const Arcs& arcs);
void draw_ghost(Canvas& canvas, const Moment& moment, const Ghost& ghost, std::string_view name);

}  // namespace jumplab

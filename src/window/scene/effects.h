#pragma once

#include "analysis/explain/recent_past.h"
#include "window/scene/canvas.h"
#include "window/scene/moment.h"

// Each is worked out anew from the last second of the run. So they hold no state, look the same
// after a seek, and cannot touch the simulation.

namespace jumplab {

void draw_player_with_effects(Canvas& canvas, const Moment& moment, const RecentPast& past);

void draw_dust(Canvas& canvas, const Moment& moment, const RecentPast& past);
void draw_dash_trail(Canvas& canvas, const Moment& moment, const RecentPast& past);

// How much flatter the last landing makes the body now, as a share of its height.
double landing_squash(const Moment& moment, const RecentPast& past);

// In level pixels.
Vec2 shake_of(const Moment& moment, const RecentPast& past);

}  // namespace jumplab

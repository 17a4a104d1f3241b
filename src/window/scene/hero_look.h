#pragma once

#include "analysis/explain/recent_past.h"
#include "window/scene/canvas.h"
#include "window/scene/moment.h"

namespace jumplab {

// What the player is doing, as far as it shows.
struct Posture {
  Pose pose = Pose::idle;
  double seconds = 0;   // That a looping animation goes by.
  double progress = 0;  // From 0 to 1, through a pose that has an end.
  double stride = 0;    // In whole steps of both legs.
  Vec2 pace;            // The velocity, as shares of the top speed and of a jump's.
};

// Without a `past`, there is no landing, skid or air jump.
Posture posture_of(const Moment& moment, const RecentPast* past);

// The user's hero or the built-in one, in `box`, which is the hitbox as the effects have bent it.
void draw_hero(Canvas& canvas, const Moment& moment, const Posture& posture, const Box& box,
               double opacity);

}  // namespace jumplab

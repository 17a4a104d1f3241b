#pragma once

#include "analysis/feel/measure.h"
#include "window/ui/feel/handles.h"

// Their axes hold still during a drag, and fit the new figures after it.
namespace jumplab {

// The full and the tapped jump at top speed, over a grid of tiles.
class JumpPicture {
 public:
  void draw(UiContext& ui, const Feel& feel);

 private:
  Handles handles_;
  Vec2 extent_{1, 1};
};

// Speed over the time of speeding up, and over the distance of stopping.
class RunPicture {
 public:
  void draw(UiContext& ui, const Feel& feel, Figure time_to_speed, Figure stop_distance);

 private:
  Handles handles_;
  double seconds_shown_ = 1;
  double distance_shown_ = 1;
};

}  // namespace jumplab

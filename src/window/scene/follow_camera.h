#pragma once

#include <optional>

#include "window/scene/canvas.h"
#include "window/scene/moment.h"

namespace jumplab {

// Closes the same share of the gap in the same time at any frame rate. With no time, it cuts.
template <typename T>
T eased(T value, T target, double half_life, std::optional<double> seconds) {
  return seconds && half_life > 0 ? blend(target, value, std::exp2(-*seconds / half_life)) : target;
}

// Where the middle of a view that follows the player should be.
class FollowCamera {
 public:
  // With no `seconds`, it cuts to the player.
  Vec2 update(const Moment& moment, Vec2 half_view, std::optional<double> seconds);

  // The overlay's layer.
  void draw(Canvas& canvas, const Moment& moment) const;

 private:
  Box dead_zone(const Moment& moment) const;

  Vec2 anchor_;   // The dead zone lies around it, and the player's middle pushes it along.
  Vec2 heading_;  // The way that they last went at some speed.
  Vec2 lead_;
  Vec2 focus_;
};

}  // namespace jumplab

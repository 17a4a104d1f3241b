#pragma once

#include <optional>

#include "window/scene/canvas.h"
#include "window/scene/moment.h"
#include "window/scene/shapes.h"

namespace jumplab {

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

// Shows the level, or the room that the player is in: whole if it is small enough, and otherwise
// by following them.
class Camera {
 public:
  // `frame` is the part of the screen to fill, and `seconds` the time since the last call.
  void update(const Moment& moment, const Box& frame, double seconds);

  // What a game shows at once, in level pixels. Without one, the camera chooses.
  void set_viewport(std::optional<Vec2> size) { viewport_ = size; }
  // Pixel art is at its best at a whole scale.
  void prefer_whole_scales(bool prefers) { prefers_whole_ = prefers; }
  // In its place, for a view that stays where the user has put it.
  void hold(const Box& frame);

  // None while the level is shown whole.
  const std::optional<FollowCamera>& follow_camera() const { return follow_camera_; }
  const Projection& projection() const { return projection_; }
  Box visible() const { return projection_.to_level(frame_); }

  // These take the camera over, until `reset_zoom`. Places are on the screen.
  void zoom_about(Vec2 place, double factor);
  void pan(Vec2 by);
  // Pans to a point of the level, unless it is well in view.
  void bring_into_view(Vec2 point);
  void zoom_on_player(double zoom) { lens_ = {zoom}; }
  void reset_zoom() { lens_.reset(); }
  // The whole level, or as much as can be told apart.
  void show_whole(const Level& level);
  bool zoomed() const { return lens_.has_value(); }

 private:
  struct Lens {
    double zoom = 1;
    std::optional<Vec2> centre;  // Else it stays on the player.
  };

  double zoom_for(Vec2 size) const;
  void look_through(const Projection& projection);
  // Returns whether that is another than before.
  bool enter_room(const Moment& moment, bool cut);
  void slide(const Projection& before, bool begins, std::optional<double> seconds);
  void fit(const Moment& moment, std::optional<double> seconds);
  void follow(const Moment& moment, std::optional<double> seconds);

  Projection projection_;
  Box frame_;
  std::optional<Lens> lens_;
  std::optional<Vec2> viewport_;
  bool prefers_whole_ = false;
  Box room_;
  // What is left of the slide from the room before.
  Vec2 slide_offset_;
  double slide_zoom_ = 1;
  double extra_sky_ = 0;  // Level pixels by which the view has eased out for a high jump.
  std::optional<FollowCamera> follow_camera_;
  const Terrain* terrain_ = nullptr;
  Vec2 level_size_;
  int teleports_ = 0;
};

}  // namespace jumplab

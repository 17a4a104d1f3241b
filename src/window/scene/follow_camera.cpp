#include "window/scene/follow_camera.h"

namespace jumplab {
namespace {

bool keeps_level(const Moment& moment) {
  return moment.look.stays_level && moment.level().view == View::side;
}

}  // namespace

Vec2 FollowCamera::update(const Moment& moment, Vec2 half_view, std::optional<double> seconds) {
  const double tile = moment.level().tile;
  const Vec2 player = moment.player_box().centre();
  if (!seconds) *this = {};
  anchor_ = seconds ? anchor_ + player - dead_zone(moment).nearest_to(player) : player;
  if (keeps_level(moment) && moment.player().grounded && moment.world().previous_player.grounded) {
    anchor_.y = player.y;
  }

  Vec2 velocity = moment.player_velocity();
  if (moment.level().view == View::side) velocity.y = 0;
  if (length(velocity) > 3 * tile) heading_ = normalized(velocity);
  const double aspect =
      std::min(half_view.y / half_view.x, 1.0);  // There is less room to lead up and down.
  lead_ = eased(lead_, Vec2{heading_.x, heading_.y * aspect} * (moment.look.look_ahead * tile), 0.5,
                seconds);

  // From the side, what matters is more often above than under the ground.
  const Vec2 raised{0, moment.level().view == View::side ? -1.5 * tile : 0};
  // However smooth it is, the player never gets to the edge of the view.
  focus_ = Box::around(player, half_view * 0.8)
               .nearest_to(eased(focus_, anchor_ + lead_ + raised, moment.look.smoothing, seconds));
  return focus_;
}

void FollowCamera::draw(Canvas& canvas, const Moment& moment) const {
  canvas.box(dead_zone(moment), {.stroke = palette::pull.faded(0.7)});
  canvas.arrow(anchor_, anchor_ + lead_, palette::pull, 1.5);
  canvas.dot(focus_, 5, {palette::none, palette::text, 1.5});
}

// A level camera has all of the zone's height above the ground, and follows a fall at once.
Box FollowCamera::dead_zone(const Moment& moment) const {
  const Vec2 half_size =
      Vec2{moment.look.dead_zone_width, moment.look.dead_zone_height} * (moment.level().tile / 2);
  return Box::around(anchor_ - Vec2{0, keeps_level(moment) ? half_size.y : 0}, half_size);
}

}  // namespace jumplab

#include "window/scene/camera.h"

#include <utility>

namespace jumplab {
namespace {

constexpr Vec2 most_tiles_shown_whole{42, 30};
constexpr Vec2 tiles_shown_following{28, 18};
constexpr double least_zoom = 0.25;
constexpr double most_zoom = 128;
constexpr double most_extra_sky = 0.8;  // As a share of the usual view's height.

// Closes the same share of the gap in the same time at any frame rate. With no time, it cuts.
template <typename T>
T eased(T value, T target, double half_life, std::optional<double> seconds) {
  return seconds && half_life > 0 ? blend(target, value, std::exp2(-*seconds / half_life)) : target;
}

bool keeps_level(const Moment& moment) {
  return moment.look.stays_level && moment.level().view == View::side;
}

double zoom_to_fit(Vec2 size, const Box& frame) {
  return std::min(frame.width() / size.x, frame.height() / size.y);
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
  // There is less room to lead up and down.
  const double aspect = std::min(half_view.y / half_view.x, 1.0);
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

void Camera::update(const Moment& moment, const Box& frame, double seconds) {
  const bool cut =
      moment.stage().terrain.get() != terrain_ || moment.world().teleports != teleports_;
  // A change of roles makes the level anew, and the user is still looking at the same place.
  if (moment.level().size != level_size_ && terrain_ != nullptr) reset_zoom();
  level_size_ = moment.level().size;
  frame_ = frame;
  terrain_ = moment.stage().terrain.get();
  teleports_ = moment.world().teleports;

  const std::optional<double> easing_time = cut ? std::nullopt : std::optional(seconds);
  const Projection before = projection_;
  const bool entered = enter_room(moment, cut);
  const Vec2 most = viewport_.value_or(most_tiles_shown_whole * moment.level().tile);
  if (room_.width() <= most.x && room_.height() <= most.y) {
    follow_camera_.reset();
    fit(moment, easing_time);
  } else {
    follow(moment, easing_time);
  }
  slide(before, entered, easing_time);
  if (!lens_) return;
  // Too close to see all of the player, it shows their leading foot, where collisions are decided.
  const Box body = moment.player_box();
  const bool fits =
      body.height() * lens_->zoom < frame.height() && body.width() * lens_->zoom < frame.width();
  const Vec2 foot{moment.player().facing.x < 0 ? body.left : body.right, body.bottom};
  projection_ =
      Projection::centring(lens_->centre.value_or(fits ? body.centre() : foot), frame, lens_->zoom);
}

void Camera::hold(const Box& frame) {
  if (!lens_ || !lens_->centre) look_through(projection_);
  frame_ = frame;
  projection_ = Projection::centring(lens_->centre.value_or(Vec2{}), frame, lens_->zoom);
}

void Camera::show_whole(const Level& level) {
  constexpr double least_pixels_a_tile = 3;
  const double whole = zoom_to_fit(level.size + Vec2{2, 2} * level.tile, frame_);
  const double least = least_pixels_a_tile / level.tile;
  const Vec2 centre = whole >= least ? level.size / 2 : projection_.to_level(frame_.centre());
  look_through(
      Projection::centring(centre, frame_, std::clamp(whole, least, std::max(least, most_zoom))));
}

void Camera::zoom_about(Vec2 place, double factor) {
  const double zoom = std::clamp(projection_.zoom * factor, std::min(least_zoom, projection_.zoom),
                                 std::max(most_zoom, projection_.zoom));
  look_through({zoom, place - projection_.to_level(place) * zoom});
}

void Camera::pan(Vec2 by) {
  look_through({projection_.zoom, projection_.origin + by});
}

void Camera::bring_into_view(Vec2 point) {
  if (!frame_.contains(projection_.to_screen(point))) {
    look_through(Projection::centring(point, frame_, projection_.zoom));
  }
}

// A whole scale must not make what is to be shown much smaller.
double Camera::zoom_for(Vec2 size) const {
  constexpr double least_share = 0.66;
  const double zoom = zoom_to_fit(size, frame_);
  return prefers_whole_ && std::floor(zoom) >= least_share * zoom ? std::floor(zoom) : zoom;
}

void Camera::look_through(const Projection& projection) {
  projection_ = projection;
  lens_ = {projection.zoom, projection.to_level(frame_.centre())};
}

// Between rooms it stays on the last one, unless they are far from it.
bool Camera::enter_room(const Moment& moment, bool cut) {
  const Level& level = moment.level();
  const Vec2 player = moment.player_box().centre();
  const auto found = std::ranges::find_if(
      level.rooms, [&](const NamedArea& room) { return room.rect.box().contains(player); });
  const bool in_none = found == level.rooms.end();
  const Box kept = in_none ? room_.grown(4 * level.tile) : room_;
  if (!cut && kept.contains(player) && room_ != level.bounds()) return false;
  const Box room = in_none ? level.bounds() : found->rect.box();
  return std::exchange(room_, room) != room;
}

void Camera::slide(const Projection& before, bool begins, std::optional<double> seconds) {
  constexpr double half_life = 0.07;
  const Vec2 centre = projection_.to_level(frame_.centre());
  if (begins) {
    slide_offset_ = before.to_level(frame_.centre()) - centre;
    slide_zoom_ = before.zoom / projection_.zoom;
  }
  slide_offset_ = eased(slide_offset_, {}, half_life, seconds);
  slide_zoom_ = eased(slide_zoom_, 1.0, half_life, seconds);
  if (slide_offset_ == Vec2{} && slide_zoom_ == 1) return;
  projection_ =
      Projection::centring(centre + slide_offset_, frame_, projection_.zoom * slide_zoom_);
}

void Camera::fit(const Moment& moment, std::optional<double> seconds) {
  const Level& level = moment.level();
  const double usual_height = frame_.height() / zoom_for(viewport_.value_or(room_.size()));
  const double usual_top = room_.centre().y - usual_height / 2;

  double wanted = 0;
  if (level.view == View::side) {
    constexpr double look_ahead = 0.12;  // Seconds, to make up for the easing.
    const double head =
        moment.player_box().top + std::min(moment.player_velocity().y, 0.0) * look_ahead;
    wanted = std::clamp(usual_top - (head - level.tile / 2), 0.0, usual_height * most_extra_sky);
  }
  extra_sky_ = eased(extra_sky_, wanted, wanted > extra_sky_ ? 0.06 : 0.3, seconds);
  projection_ = Projection::centring(room_.centre() - Vec2{0, extra_sky_ / 2}, frame_,
                                     frame_.height() / (usual_height + extra_sky_));
}

void Camera::follow(const Moment& moment, std::optional<double> seconds) {
  const Level& level = moment.level();
  double zoom = zoom_for(viewport_.value_or(tiles_shown_following * level.tile));
  if (prefers_whole_ && !viewport_ && zoom > 1) zoom = std::round(zoom);
  const Vec2 half_view = frame_.size() / (2 * zoom);
  const Vec2 player = moment.player_box().centre();

  if (!follow_camera_) follow_camera_.emplace();
  Vec2 centre = follow_camera_->update(moment, half_view, seconds);
  for (const Axis axis : {Axis::x, Axis::y}) {
    const double slack = std::max(room_.size()[axis] / 2 - half_view[axis], 0.0);
    centre[axis] =
        std::clamp(centre[axis], room_.centre()[axis] - slack, room_.centre()[axis] + slack);
  }
  // The sky is open, so the view goes up with a player who would leave it.
  if (level.view == View::side) centre.y = std::min(centre.y, player.y + half_view.y * 0.8);
  projection_ = Projection::centring(centre, frame_, zoom);
}

}  // namespace jumplab

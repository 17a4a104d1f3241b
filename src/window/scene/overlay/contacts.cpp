#include "window/scene/inspection.h"
#include "window/scene/overlay/overlay.h"

namespace jumplab {

void draw_contacts(Canvas& canvas, const Moment& moment, const RecentPast& past) {
  const auto left_of = [&](double time) {
    return 1 - square(std::max(moment.time() - time, 0.0) / RecentPast::contact_seconds);
  };
  for (const RecentPast::Touch& touch : past.touches()) {
    const Colour colour = palette::contact.faded(left_of(touch.time));
    const Contact& contact = touch.contact;

    // A lasting touch slides along with the blended picture of the player.
    const bool lasting = touch.by_player && touch.time == moment.world().time;
    const Vec2 lag = lasting ? moment.player_position() - moment.player().position : Vec2{};
    Vec2 point = contact.point + lag - contact.normal * dot(lag, contact.normal);

    if (const std::optional<Box> box = bounds_of(contact.id, moment)) {
      if (contact.id.is_mover()) point = box->nearest_to(point);
      // Only the player's, and only as it begins, or the floor would be outlined for ever.
      if (touch.by_player && left_of(touch.began) > 0) {
        outline_obstacle(canvas, moment, contact.id,
                         palette::contact.faded(0.8 * left_of(touch.began)), 1.5);
      }
    }
    canvas.dot(point, 3, {colour});
    canvas.arrow(point, point + contact.normal * (16 * canvas.point()), colour, 1.5);
  }
}

}  // namespace jumplab

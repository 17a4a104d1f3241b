#include "window/scene/inspection.h"
#include "window/scene/overlay/overlay.h"

namespace jumplab {

void draw_contacts(Canvas& canvas, const Moment& moment, const RecentPast& past) {
  for (const RecentPast::Touch& touch : past.touches()) {
    const double age = (moment.time() - touch.time) / RecentPast::contact_seconds;
    const Colour colour = palette::contact.faded(1 - square(std::max(age, 0.0)));
    const Contact& contact = touch.contact;

    // A lasting touch slides along with the blended picture of the player.
    const bool lasting = touch.by_player && touch.time == moment.world().time;
    const Vec2 lag = lasting ? moment.player_position() - moment.player().position : Vec2{};
    Vec2 point = contact.point + lag - contact.normal * dot(lag, contact.normal);

    if (const std::optional<Box> box = bounds_of(contact.id, moment)) {
      if (contact.id.is_mover()) point = box->nearest_to(point);
      outline_obstacle(canvas, moment, contact.id, colour.faded(touch.by_player ? 0.8 : 0.45), 1.5);
    }
    canvas.dot(point, 3, {colour});
    canvas.arrow(point, point + contact.normal * (16 * canvas.point()), colour, 1.5);
  }
}

}  // namespace jumplab

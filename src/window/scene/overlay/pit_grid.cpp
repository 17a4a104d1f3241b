#include <fmt/format.h>

#include "physics/collision/surroundings.h"
#include "window/scene/overlay/overlay.h"

namespace jumplab {
namespace {

void draw_samples(Canvas& canvas, const Moment& moment) {
  // The tick's own samples were taken before it moved, so they would trail the picture.
  const PitSamples samples(moment.player_box(), moment.stage(),
                           Surroundings(moment.stage(), moment.time(), moment.time()));
  const double radius = std::clamp(0.4 * samples.step().x / canvas.point(), 0.9, 2.6);
  const Paint clear{.stroke = palette::sample_clear};
  const Paint in_pit{.fill = palette::sample_in_pit, .stroke = palette::sample_in_pit};
  for (std::size_t index = 0; index < samples.count(); ++index) {
    const bool inside = samples.inside(index);
    canvas.dot(samples.point(index), inside ? radius + 0.5 : radius, inside ? in_pit : clear);
  }
}

}  // namespace

void draw_pit_grid(Canvas& canvas, const Moment& moment) {
  const Player& player = moment.player();
  if (moment.level().pits.empty() || !player.alive()) return;
  if (player.grounded) draw_samples(canvas, moment);
  if (player.pit.stage == PitStage::none) return;

  const PitEffect& effect = moment.simulation.report().player.pit;
  const Box box = moment.player_box();
  constexpr double arrow_seconds = 0.7;
  canvas.arrow(box.centre(),
               box.centre() + capped(effect.pull * arrow_seconds, 3 * moment.level().tile),
               palette::pull, 2.5);
  const bool below = player.pit.direction.y < 0;  // Clear of the arrow.
  const double gap = 8 * canvas.point();
  canvas.tag(fmt::format("{} {:.2f} s{}", name_of(player.pit.stage),
                         moment.stage().seconds(player.pit.in_contact.ticks()),
                         effect.teetering ? " · teetering" : ""),
             {box.centre().x, below ? box.bottom + gap : box.top - gap},
             below ? anchor::top : anchor::bottom, overlay_tag_in(palette::pull));
}

}  // namespace jumplab

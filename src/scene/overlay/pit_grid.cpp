#include <fmt/core.h>

#include "scene/overlay/overlay.h"

namespace jumplab {
namespace {

void draw_samples(Canvas& canvas, const Moment& moment) {
  // The tick's own samples were taken before it moved, so they would trail the picture.
  const PitSamples samples(moment.player_box(), moment.stage());
  const double radius = std::clamp(0.45 * samples.step().x / canvas.point(), 1.2, 2.6);
  const Paint clear{
      .fill = palette::background.faded(0.7), .stroke = palette::sample_clear, .stroke_width = 1.3};
  const Paint in_pit{.fill = palette::sample_in_pit, .stroke = palette::sample_in_pit};
  for (std::size_t index = 0; index < samples.count(); ++index) {
    canvas.dot(samples.point(index), radius, samples.inside(index) ? in_pit : clear);
  }
}

}  // namespace

void draw_pit_grid(Canvas& canvas, const Moment& moment) {
  const Player& player = moment.player();
  if (moment.level().pits.empty() || !player.alive()) return;
  if (player.grounded) draw_samples(canvas, moment);
  if (player.pit.stage == PitStage::none) return;

  const PitReading& reading = moment.simulation.report().player.pit;
  const Box box = moment.player_box();
  constexpr double arrow_seconds = 0.7;
  canvas.arrow(box.centre(),
               box.centre() + capped(reading.pull * arrow_seconds, 3 * moment.level().tile),
               palette::pull, 2.5);
  const bool below = player.pit.direction.y < 0;  // Clear of the arrow.
  const double gap = 8 * canvas.point();
  canvas.tag(
      fmt::format("{}{} {:.2f} s", name_of(player.pit.stage), reading.teetering ? " · teeter" : "",
                  moment.stage().seconds(player.pit.in_contact.ticks())),
      {box.centre().x, below ? box.bottom + gap : box.top - gap},
      below ? anchor::top : anchor::bottom, overlay_tag_in(palette::pull));
}

}  // namespace jumplab

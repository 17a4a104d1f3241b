#include "window/scene/crowd_look.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "window/scene/overlay.h"

namespace jumplab {
namespace {

Colour colour_of(const TroubleSpot& spot) {
  return spot.deaths >= spot.falls ? palette::hazard : palette::changed;
}

}  // namespace

void draw_heat_map(Canvas& canvas, const Difficulty& found, double tile, double opacity) {
  constexpr int rings = 3;
  for (const TroubleSpot& spot : found.heat) {
    if (!canvas.visible().grown(tile).contains(spot.at)) continue;
    // By the root, so that one run in fifty shows, and one in two is as bright as it gets.
    const double heat = std::min(std::sqrt(2 * (spot.deaths + spot.falls)), 1.0);
    for (int ring = 1; ring <= rings; ++ring) {
      canvas.circle({spot.at, tile * (0.5 + heat) * ring / rings},
                    {colour_of(spot).faded(opacity * 0.22 * std::sqrt(heat))});
    }
  }
}

void draw_trouble_spots(Canvas& canvas, const Difficulty& found, double tile) {
  constexpr std::size_t most = 5;
  for (const TroubleSpot& spot : std::span(found.spots).first(std::min(found.spots.size(), most))) {
    const double count = std::max(spot.deaths, spot.falls);
    if (count < 0.02 || !canvas.visible().grown(-tile).contains(spot.at - Vec2{0, tile})) continue;
    canvas.tag(
        fmt::format("{:.2f} {} a run", count, spot.deaths >= spot.falls ? "deaths" : "falls"),
        spot.at - Vec2{0, tile}, anchor::bottom, overlay_tag_in(palette::text));
  }
}

void draw_ghosts(Canvas& canvas, const Difficulty& found, Ticks tick, const Box& body) {
  for (const RecordedRun& run : found.recorded) {
    if (tick >= std::ssize(run.trail)) continue;
    const RunTick& now = run.trail[static_cast<std::size_t>(tick)];
    const Colour colour = now.alive ? palette::ghost : palette::hazard;
    canvas.box(body.moved(now.position), {colour.faded(0.12), colour.faded(0.55)},
               body.width() / 4);
  }
}

void draw_ghosts_of_movers(Canvas& in_level, const Stage& stage, double time) {
  stage.terrain->index(ThingKind::mover)
      .for_each_meeting(in_level.visible(), [&](std::uint32_t index, const Box&) {
        const Mover& mover = stage.level().movers[index];
        const Colour colour = mover.hurts ? palette::enemy : palette::ghost;
        in_level.box(mover.box_at(time), {colour.faded(0.15), colour.faded(0.5)});
      });
}

void draw_real_deaths(Canvas& canvas, std::span<const Vec2> deaths) {
  Canvas on_anything = canvas.with_halos();
  const double arm = 5 * canvas.point();
  for (const Vec2 at : deaths) {
    if (!canvas.visible().contains(at)) continue;
    for (const Vec2 way : {Vec2{arm, arm}, Vec2{arm, -arm}}) {
      on_anything.line(at - way, at + way, palette::text, 2);
    }
  }
}

}  // namespace jumplab

#include <algorithm>
#include <array>
#include <span>

#include "window/scene/overlay/overlay.h"

namespace jumplab {
namespace {

struct MoveMark {
  Event move;
  std::string_view label;
  Colour colour;
};

// Where moves overlap, the first gives the path its colour.
constexpr auto move_marks = std::to_array<MoveMark>({
    {Event::dash, "dash", {0xf0abfc}},
    {Event::wall_jump, "wall jump", {0xfdba74}},
    {Event::wall_cling, "cling", {0xfca5a5}},
    {Event::wall_slide, "wall slide", {0xfdba74}},
    {Event::spring, "spring", {0xf9a8d4}},
    {Event::climb, "climb", {0xfdba74}},
    {Event::air_jump, "air jump", {0xa5b4fc}},
    {Event::corner_nudge, "nudge", {0xfde047}},
    {Event::side_nudge, "side nudge", {0xfde047}},
    {Event::corner_slide, "corner slide", {0xfde047}},
    {Event::ledge_grab, "ledge grab", {0xfdba74}},
    {Event::ledge_climb, "up", {0xfdba74}},
    {Event::fast_fall, "fast fall", {0xc4b5fd}},
    {Event::drop, "drop", {0xa5b4fc}},
    {Event::hold, "hold", {0x86efac}},
    {Event::release_cut, "cut", {0xfca5a5}},
    {Event::release_cap, "cap", {0xfca5a5}},
    {Event::apex_hang, "apex hang", {0xfde047}},
    {Event::fall_gravity, "fall gravity", {0xc4b5fd}},
    {Event::run_bonus, "run bonus", {0x86efac}},
    {Event::boost, "boost", {0x86efac}},
    {Event::overspeed, "overspeed", {0x5eead4}},
});

}  // namespace

void draw_moves(Canvas& canvas, const Moment& moment, const RecentPast& past) {
  const auto opacity_of = [&](const RecentPast::TrailPoint& step) {
    return 2.5 * (1 - (moment.time() - step.time) / RecentPast::trail_seconds);
  };
  const std::span marks(move_marks);
  for (const RecentPast::TrailPoint& step : past.trail()) {
    const auto lasting = std::ranges::find_if(
        marks, [&](const MoveMark& mark) { return step.doing.has(mark.move); });
    if (lasting == marks.end()) continue;
    const Vec2 end = step.time > moment.time() ? moment.player_position() : step.position;
    canvas.line(step.from, end, lasting->colour.faded(opacity_of(step)), 3);
  }

  // The names come after all of the path, which would else be drawn across them.
  for (const RecentPast::TrailPoint& step : past.trail()) {
    const double opacity = opacity_of(step);
    for (const MoveMark& mark : move_marks) {
      if (!step.events.has(mark.move)) continue;
      const Colour colour = mark.colour.faded(opacity);
      canvas.dot(step.from, 5, {.stroke = colour, .stroke_width = 1.5});
      canvas.tag(std::string(mark.label), step.from + Vec2{8, 4} * canvas.point(), {},
                 {Font::mono, 11, colour, palette::plate.faded(opacity)});
    }
  }
}

}  // namespace jumplab

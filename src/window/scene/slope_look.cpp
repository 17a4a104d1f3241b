#include "physics/collision/queries.h"
#include "window/scene/in_view.h"
#include "window/scene/looks.h"
#include "window/scene/scenery/colours.h"

namespace jumplab {
namespace {

void draw_band(Canvas& canvas, Vec2 left, Vec2 right, double depth, Colour colour) {
  canvas.gradient({left, right, right + Vec2{0, depth}, left + Vec2{0, depth}}, colour, colour);
}

// Only what can be stood on has an edge, so that a face which is too steep looks it.
void draw_solid_slope(Canvas& canvas, const Moment& moment, const Slope& slope) {
  const SceneryColours& colours = colours_of(moment.level());
  const std::vector<Strip> strips = cut_into_strips(slope.outline.corners);
  const double turf = moment.sized(moment.level().scenery == Scenery::lab ? 3 : 7);
  for (const Strip& strip : strips) {
    canvas.gradient({strip.top_left, strip.top_right, strip.bottom_right, strip.bottom_left},
                    colours.solid, colours.solid);
  }
  canvas.outline(slope.outline.corners, true, colours.solid, 1);  // Gradients have hard edges.

  const Surroundings around = Surroundings(moment.stage()).without_movers();
  for (const Strip& strip : strips) {
    const Vec2 run = strip.top_right - strip.top_left;
    const Vec2 up = normalized({run.y, -run.x});
    const bool is_floor = moment.level().view == View::top || moment.stage().is_floor(up);
    const Vec2 just_above = (strip.top_left + strip.top_right) / 2 + up * moment.sized(0.5);
    if (!is_floor || overlapped_by(Box::around(just_above, {skin, skin}).grown(2 * skin), around)) {
      continue;
    }
    draw_band(canvas, strip.top_left, strip.top_right, turf / std::max(-up.y, 0.6),
              colours.solid_edge);
    canvas.line(strip.top_left, strip.top_right, colours.solid_edge, 1.2);
  }
}

// With slats, as a one-way platform has them.
void draw_line(Canvas& canvas, const Moment& moment, const Slope& slope) {
  const SceneryColours& colours = colours_of(moment.level());
  for (std::size_t edge = 0; edge < slope.edge_count(); ++edge) {
    const std::pair<Vec2, Vec2> ends = slope.edge(edge);
    const Box box = Box::between(ends.first, ends.second);
    if (box.width() == 0 || !box.meets(canvas.visible())) continue;
    const auto at = [&](double x) {
      return blend(ends.first, ends.second, (x - ends.first.x) / (ends.second.x - ends.first.x));
    };
    const double gap = std::min(moment.sized(1.5), box.width() / 4);
    for_each_piece(box, Axis::x, std::max(moment.sized(11), 3 * canvas.point()), canvas.visible(),
                   [&](const Box& slat) {
                     draw_band(canvas, at(slat.left + gap), at(slat.right - gap), moment.sized(8),
                               colours.plank);
                   });
  }
  canvas.outline(slope.outline.corners, false, colours.plank_edge,
                 std::max(moment.sized(3) / canvas.point(), 1.0));
}

}  // namespace

void draw_slopes(Canvas& canvas, const Moment& moment) {
  for (const std::uint32_t index :
       in_view(moment.stage().terrain->index(ThingKind::slope), canvas.visible())) {
    const Slope& slope = moment.level().slopes[index];
    (slope.one_way ? draw_line : draw_solid_slope)(canvas, moment, slope);
  }
}

}  // namespace jumplab

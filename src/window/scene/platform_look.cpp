#include "physics/collision/queries.h"
#include "window/scene/looks.h"
#include "window/scene/scenery/scenery.h"

namespace jumplab {
namespace {

void draw_block(Canvas& canvas, const Moment& moment, const Box& box, Colour fill, Colour edge) {
  const double trim = moment.sized(3);
  canvas.box(box, {fill}, trim);
  canvas.box({box.left, box.top, box.right, std::min(box.top + trim, box.bottom)}, {edge}, trim);
}

// Slats with gaps between them say "you can pass through this" without relying on colour.
void draw_slats(Canvas& canvas, const Moment& moment, const Box& box, Colour fill, Colour edge) {
  const double gap = moment.sized(1.5);
  const bool top_view = moment.level().view == View::top;
  if (top_view) {
    canvas.box(box, {.fill = palette::backdrop, .stroke = edge, .stroke_width = 1.5}, 2 * gap);
  }
  for_each_piece(box, Axis::x, moment.sized(11), canvas.visible(), [&](const Box& slat) {
    canvas.box({slat.left + gap, slat.top, slat.right - gap, slat.bottom}, {fill}, gap);
  });
  if (!top_view) {
    canvas.box({box.left, box.top, box.right, std::min(box.top + 2 * gap, box.bottom)}, {edge},
               gap);
  }
}

bool touches_another(const Box& box, const BoxIndex& solids, const Box& view) {
  int count = 0;
  solids.for_each_meeting(box.cut_to(view), [&](std::uint32_t, const Box&) { ++count; });
  return count > 1;
}

void draw_track(Canvas& canvas, const Mover& mover, Colour colour) {
  const Vec2 start = mover.rect.box().centre();
  std::vector<Vec2> track{start};
  for (const Vec2 stop : mover.stops()) track.push_back(start + stop);
  for (const Vec2 point : track) canvas.dot(point, 2.5, {colour});
  canvas.outline(std::move(track), mover.loop, colour, 1);
}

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

std::vector<Range> open_top_of(const Box& box, const Terrain& terrain, const Box& view) {
  const Box top{std::max(box.left, view.left), box.top, std::min(box.right, view.right), box.top};
  std::vector<Range> covered;
  terrain.index(ThingKind::solid).for_each_meeting(top, [&](std::uint32_t, const Box& other) {
    if (other.top < box.top) covered.push_back({other.left, other.right});
  });
  std::ranges::copy(spans_of_slopes_on(top, terrain), std::back_inserter(covered));
  std::ranges::sort(covered, {}, &Range::min);
  std::vector<Range> open;
  double from = box.left;
  for (const Range& cover : covered) {
    if (cover.min > from) open.push_back({from, cover.min});
    from = std::max(from, cover.max);
  }
  if (from < box.right) open.push_back({from, box.right});
  return open;
}

// Solids that touch look like one: no seams, and an edge only where one can stand.
void draw_solids(Canvas& canvas, const Moment& moment) {
  const BoxIndex& solids = moment.index(ThingKind::solid);
  const Box view = canvas.visible();
  const double trim = moment.sized(3);
  const std::vector<std::uint32_t> shown = boxes_in_view(ThingKind::solid, moment, view);
  const SceneryColours& colours = colours_of(moment.level());
  const bool dressed = moment.level().scenery != Scenery::lab;
  const double turf = dressed && moment.level().view == View::side ? moment.sized(7) : trim;
  const bool detailed = trim > canvas.point() / 2;
  for (const std::uint32_t solid : shown) {
    const Box box = moment.level().solids[solid].box();
    canvas.box(box, {colours.solid}, detailed && !touches_another(box, solids, view) ? trim : 0);
  }
  for (std::size_t index = 0; detailed && index < shown.size(); ++index) {
    const Box box = moment.level().solids[shown[index]].box();
    for (const Range& open : open_top_of(box, *moment.stage().terrain, view)) {
      canvas.box({open.min, box.top, open.max, std::min(box.top + turf, box.bottom)},
                 {colours.solid_edge}, trim);
    }
  }
}

void draw_one_ways(Canvas& canvas, const Moment& moment) {
  for (const std::uint32_t one_way : boxes_in_view(ThingKind::one_way, moment, canvas.visible())) {
    draw_slats(canvas, moment, moment.level().one_ways[one_way].box(),
               colours_of(moment.level()).plank, colours_of(moment.level()).plank_edge);
  }
}

void draw_movers(Canvas& canvas, const Moment& moment) {
  const SceneryColours& colours = colours_of(moment.level());
  const auto movers = boxes_in_view(ThingKind::mover, moment, canvas.visible());
  for (const std::uint32_t index : movers) {
    draw_track(canvas, moment.level().movers[index], colours.mover_edge.faded(0.3));
  }
  for (const std::uint32_t index : movers) {
    const Mover& mover = moment.level().movers[index];
    if (mover.hurts) {
      draw_enemy(canvas, moment, mover);
    } else {
      (mover.one_way ? draw_slats : draw_block)(
          canvas, moment, moment.box_of(mover), colours.mover,
          mover.bounce > 0 ? palette::spring : colours.mover_edge);
    }
  }
}

void draw_ladders(Canvas& canvas, const Moment& moment) {
  const Colour wood = colours_of(moment.level()).plank_edge.faded(0.75);
  for (const std::uint32_t index : boxes_in_view(ThingKind::ladder, moment, canvas.visible())) {
    const Box box = moment.level().ladders[index].box();
    const double rail = std::min(moment.sized(3), box.width() / 6);
    for (const double left : {box.left + rail, box.right - 2 * rail}) {
      canvas.box({left, box.top, left + rail, box.bottom}, {wood});
    }
    for_each_piece(box, Axis::y, std::max(moment.sized(12), 3 * canvas.point()), canvas.visible(),
                   [&](const Box& step) {
                     canvas.box(
                         {box.left + 2 * rail, step.top, box.right - 2 * rail, step.top + rail},
                         {wood});
                   });
  }
}

// The arrow shows which way it throws, and grows with how hard.
void draw_springs(Canvas& canvas, const Moment& moment) {
  for (const std::uint32_t index : boxes_in_view(ThingKind::spring, moment, canvas.visible())) {
    const Spring& spring = moment.level().springs[index];
    const Box box = spring.rect.box();
    canvas.box(box,
               {.fill = palette::spring.faded(0.3), .stroke = palette::spring, .stroke_width = 1.5},
               moment.sized(3));

    const Vec2 way = normalized(spring.velocity);
    const Vec2 aside = Vec2{-way.y, way.x} * moment.sized(7);
    const Vec2 face = box.nearest_to(box.centre() + way * length(box.size()));
    const int chevrons =
        std::clamp(static_cast<int>(length(spring.velocity) / moment.sized(400)), 1, 3);
    for (int chevron = 0; chevron < chevrons; ++chevron) {
      const Vec2 tip = face + way * moment.sized(9 + 7 * chevron);
      const Vec2 base = tip - way * moment.sized(5);
      canvas.outline({base - aside, tip, base + aside}, false,
                     palette::spring.faded(0.9 - 0.25 * chevron), 2);
    }
  }
}

void draw_slopes(Canvas& canvas, const Moment& moment) {
  for (const std::uint32_t index : boxes_in_view(ThingKind::slope, moment, canvas.visible())) {
    const Slope& slope = moment.level().slopes[index];
    (slope.one_way ? draw_line : draw_solid_slope)(canvas, moment, slope);
  }
}

}  // namespace jumplab

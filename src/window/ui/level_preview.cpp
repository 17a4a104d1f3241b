#include "window/ui/level_preview.h"

#include "physics/level/things.h"
#include "session/editor/grips.h"
#include "window/scene/looks.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

Colour preview_colour(ThingKind kind) {
  switch (kind) {
    case ThingKind::slope:
    case ThingKind::solid: return palette::solid_edge;
    case ThingKind::zone: return palette::trail.faded(0.25);
    case ThingKind::spring: return palette::spring;
    case ThingKind::mover:
    case ThingKind::ladder:
    case ThingKind::one_way: return palette::mover_edge;
    case ThingKind::pit: return palette::pit_rim;
    case ThingKind::hazard: return palette::hazard;
    case ThingKind::coin: return palette::coin;
    case ThingKind::checkpoint: return palette::checkpoint;
    case ThingKind::spawn: return palette::player;
    case ThingKind::door: return palette::door;
    case ThingKind::room: return palette::none;
    case ThingKind::goal:
    case ThingKind::sign:
    case ThingKind::station:
    case ThingKind::balls: break;
  }
  return palette::text.faded(0.6);
}

void paint_slope(const Slope& slope, const Projection& view) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto at = [&](Vec2 point) { return im(view.to_screen(point)); };
  if (slope.one_way) {
    for (std::size_t index = 0; index < slope.edge_count(); ++index) {
      list.AddLine(at(slope.edge(index).first), at(slope.edge(index).second),
                   im(preview_colour(ThingKind::one_way)));
    }
    return;
  }
  for (const Strip& strip : cut_into_strips(slope.outline.corners)) {
    list.AddQuadFilled(at(strip.top_left), at(strip.top_right), at(strip.bottom_right),
                       at(strip.bottom_left), im(preview_colour(ThingKind::slope)));
  }
}

}  // namespace

Projection paint_level_preview(const Level& level, const Box& area, PreviewLabels labels) {
  const Vec2 size = area.size();
  const Projection view = Projection::centring(
      level.size / 2, area, std::min(size.x / level.size.x, size.y / level.size.y));
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto fill = [&](const Box& box, Colour colour) {
    const Box cut = box.cut_to(view.to_screen(level.bounds()).grown(px(2)));
    list.AddRectFilled(im(cut.top_left()), im(cut.bottom_right()), im(colour));
  };
  fill(view.to_screen(level.bounds()), palette::background);

  // Beyond that they are a few pixels each.
  const auto most_of_a_kind = static_cast<std::size_t>(size.x * size.y / 4) + 1;
  const auto depth = [](ThingKind kind) { return info_of(kind).depth; };
  auto kinds = values_of<ThingKind>;
  std::ranges::sort(kinds, {}, depth);
  for (const ThingKind kind : kinds) {
    const std::size_t count = count_of(kind, level);
    for (std::size_t index = 0; index < count; index += 1 + count / most_of_a_kind) {
      if (kind == ThingKind::slope) {
        paint_slope(level.slopes[index], view);
        continue;
      }
      const Box box = view.to_screen(pick_box(thing_at({kind, index}, level), level));
      const double least =
          depth(kind) >= depth(ThingKind::goal) ? std::min<double>(px(3), size.x / 100) : 0.5;
      fill(box.joined(Box::around(box.centre(), {least, least})), preview_colour(kind));
    }
  }
  for (const auto& [name, place] :
       {std::pair{"spawn", std::optional(level.spawn)},
        {"goal", level.goal ? std::optional(level.goal->box().centre()) : std::nullopt}}) {
    if (place && labels == PreviewLabels::shown) {
      paint_text(name, area.grown(-px(20)).nearest_to(view.to_screen(*place) - Vec2{0, px(20)}),
                 anchor::centre, palette::text);
    }
  }
  return view;
}

}  // namespace jumplab

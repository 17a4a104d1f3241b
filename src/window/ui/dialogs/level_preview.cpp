#include "physics/level/things.h"
#include "session/editor/grips.h"
#include "window/scene/projection.h"
#include "window/ui/dialogs/roles_dialog.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

Colour preview_colour(ThingKind kind) {
  switch (kind) {
    case ThingKind::slope:
    case ThingKind::solid: return palette::solid_edge;
    case ThingKind::zone: return palette::trail.faded(0.25);
    case ThingKind::spring:
    case ThingKind::ladder:
    case ThingKind::one_way: return palette::mover_edge;
    case ThingKind::pit: return palette::pit_rim;
    case ThingKind::hazard: return palette::hazard;
    case ThingKind::coin: return palette::coin;
    case ThingKind::checkpoint: return palette::checkpoint;
    case ThingKind::spawn: return palette::player;
    case ThingKind::door: return palette::door;
    case ThingKind::room: return palette::none;
    case ThingKind::mover:
    case ThingKind::goal:
    case ThingKind::sign:
    case ThingKind::station:
    case ThingKind::balls: break;
  }
  return palette::text.faded(0.6);
}

}  // namespace

void draw_level_preview(const Level& level, Vec2 size) {
  ImGui::Dummy(im(size));
  const Box area = last_item_box();
  const Projection view = Projection::centring(
      level.size / 2, area, std::min(size.x / level.size.x, size.y / level.size.y));
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto fill = [&](const Box& box, Colour colour) {
    const Box cut = box.cut_to(area);
    list.AddRectFilled(im(cut.top_left()), im(cut.bottom_right()), im(colour));
  };
  fill(view.to_screen(level.bounds()), palette::background);

  constexpr std::size_t most_of_a_kind = 30'000;  // Beyond that they are less than a pixel each.
  const auto depth = [](ThingKind kind) { return info_of(kind).depth; };
  auto kinds = values_of<ThingKind>;
  std::ranges::sort(kinds, {}, depth);
  for (const ThingKind kind : kinds) {
    const std::size_t count = count_of(kind, level);
    for (std::size_t index = 0; index < count; index += 1 + count / most_of_a_kind) {
      const Box box = view.to_screen(pick_box(thing_at({kind, index}, level), level));
      const double least = depth(kind) >= depth(ThingKind::goal) ? px(3) : 0.5;
      fill(box.joined(Box::around(box.centre(), {least, least})), preview_colour(kind));
    }
  }
  for (const auto& [name, place] :
       {std::pair{"spawn", std::optional(level.spawn)},
        {"goal", level.goal ? std::optional(level.goal->box().centre()) : std::nullopt}}) {
    if (place) {
      paint_text(name, area.grown(-px(20)).nearest_to(view.to_screen(*place) - Vec2{0, px(20)}),
                 anchor::centre, palette::text);
    }
  }
}

}  // namespace jumplab

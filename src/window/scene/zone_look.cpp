#include "physics/level/zone_kinds.h"
#include "window/scene/in_view.h"
#include "window/scene/looks.h"
#include "window/scene/scenery/scenery.h"

namespace jumplab {
namespace {

Colour colour_of(std::optional<ZoneKind> kind) {
  constexpr auto colours =
      std::to_array<Colour>({{0xbae6fd}, {0xa16207}, {0x3b82f6}, {0xcbd5e1}, {0xfbbf24}});
  return kind ? colours.at(static_cast<std::size_t>(*kind)) : palette::ghost;
}

// Each kind has a mark of its own, so that none is told by colour alone.
void draw_mark(Canvas& canvas, std::optional<ZoneKind> kind, Vec2 at, Vec2 way, double size) {
  const Colour colour = colour_of(kind).faded(0.8);
  const Vec2 ahead = way * size;
  const Vec2 aside{-ahead.y, ahead.x};
  if (!kind) return canvas.dot(at, 1.2, {colour.faded(0.45)});
  switch (*kind) {
    case ZoneKind::ice: return canvas.line(at - ahead + aside, at + ahead - aside, colour, 1.2);
    case ZoneKind::mud: return canvas.circle({at, size * 0.7}, {.stroke = colour});
    case ZoneKind::water:
      return canvas.outline({at - ahead * 1.5, at - ahead / 2 + aside / 2,
                             at + ahead / 2 - aside / 2, at + ahead * 1.5},
                            false, colour.faded(0.7), 1.2);
    case ZoneKind::wind: return canvas.line(at - ahead * 2, at + ahead * 2, colour.faded(0.5), 1.2);
    case ZoneKind::belt:
      return canvas.outline({at - ahead / 2 - aside, at + ahead / 2, at - ahead / 2 + aside}, false,
                            colour, 2);
  }
}

void draw_zone(Canvas& canvas, const Moment& moment, const Zone& zone) {
  const Box box = zone.rect.box();
  const std::optional<ZoneKind> kind = kind_of(zone, moment.level().tile);
  canvas.box(box, {colour_of(kind).faded(kind == ZoneKind::wind || !kind ? 0.07 : 0.28)});
  if (moment.level().tile < 10 * canvas.point()) return;

  // The marks drift with the flow, on a grid that has a whole number of rows and columns in the
  // zone.
  const auto fitted = [&](double side) {
    return side / std::max(std::round(side / moment.sized(28)), 1.0);
  };
  const Vec2 cell{fitted(box.width()), fitted(box.height())};
  const Vec2 origin =
      box.top_left() + (moment.look.reduced_motion ? Vec2{} : zone.flow * moment.time());
  const double size = std::min(moment.sized(4), std::min(cell.x, cell.y) * 0.35);
  const Vec2 way = zone.flow == Vec2{} ? Vec2{1, 0} : normalized(zone.flow);
  for_each_cell(
      box.cut_to(canvas.visible()).moved(Vec2{} - origin), cell, [&](Vec2 corner, Random& random) {
        const double scatter = kind == ZoneKind::belt ? 0 : 0.3;
        const Vec2 at = origin + corner + cell / 2 +
                        Vec2{random.between(-scatter, scatter), random.between(-scatter, scatter)} *
                            (std::min(cell.x, cell.y) - 2 * size);
        if (box.grown(-size).contains(at)) draw_mark(canvas, kind, at, way, size);
      });
}

}  // namespace

void draw_zones(Canvas& canvas, const Moment& moment) {
  for (const std::uint32_t index :
       in_view(moment.stage().terrain->index(ThingKind::zone), canvas.visible())) {
    draw_zone(canvas, moment, moment.level().zones[index]);
  }
}

}  // namespace jumplab

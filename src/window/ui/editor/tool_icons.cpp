#include "window/ui/editor/tool_icons.h"

namespace jumplab {
namespace {

constexpr Colour stone = palette::one_way_edge;

void draw_brush_icon(Canvas& canvas, std::optional<Tool::Brush> brush) {
  if (!brush) {
    canvas.polygon({{6, 2}, {19, 14}, {6, 20}}, palette::text);
    return canvas.line({12, 14}, {16, 22}, palette::text, 3);
  }
  if (brush == Tool::Brush::paint) {
    canvas.line({21, 3}, {11, 13}, palette::block, 3.5);
    return canvas.polygon({{9, 11}, {13, 15}, {9, 21}, {2, 22}, {4, 15}}, palette::text);
  }
  canvas.polygon({{14, 3}, {22, 11}, {16, 17}, {8, 9}}, palette::spring);
  canvas.polygon({{8, 9}, {16, 17}, {12, 21}, {6, 21}, {1, 16}}, palette::text);
}

void draw_pennant(Canvas& canvas, Colour colour) {
  canvas.line({7, 2}, {7, 22}, palette::text_soft, 2);
  canvas.polygon({{8, 2}, {21, 7.5}, {8, 13}}, colour);
}

void draw_chequers(Canvas& canvas) {
  canvas.line({4, 2}, {4, 22}, palette::text_soft, 2);
  for (const Vec2 at : {Vec2{5, 2}, {13, 2}, {9, 6}, {17, 6}, {5, 10}, {13, 10}}) {
    canvas.box(Box{0, 0, 4, 4}.moved(at), {palette::text});
  }
}

void draw_rungs(Canvas& canvas) {
  for (const double x : {6, 18}) canvas.line({x, 1}, {x, 23}, palette::block, 2);
  for (const double y : {6, 12, 18}) canvas.line({6, y}, {18, y}, palette::block, 2);
}

}  // namespace

void draw_icon(Canvas& canvas, Tool tool) {
  if (!tool.draws) return draw_brush_icon(canvas, tool.brush);
  switch (*tool.draws) {
    case ThingKind::solid: return canvas.box({2, 5, 22, 20}, {stone}, 2);
    case ThingKind::one_way:
      canvas.box({2, 9, 22, 12}, {stone}, 1);
      return canvas.arrow({12, 23}, {12, 1}, palette::text, 1.5);
    case ThingKind::slope: return canvas.polygon({{2, 20}, {22, 4}, {22, 20}}, stone);
    case ThingKind::ladder: return draw_rungs(canvas);
    case ThingKind::mover:
      canvas.box({4, 6, 20, 12}, {palette::mover_edge}, 2);
      canvas.arrow({12, 18}, {23, 18}, palette::text, 1);
      return canvas.arrow({12, 18}, {1, 18}, palette::text, 1);
    case ThingKind::block:
      canvas.box({4, 4, 20, 20}, {palette::block}, 2);
      return canvas.outline({{13, 4}, {10, 10}, {14, 14}, {11, 20}}, false, palette::backdrop, 1.5);
    case ThingKind::hazard:
      canvas.polygon({{1, 20}, {6.5, 6}, {12, 20}}, palette::hazard);
      return canvas.polygon({{12, 20}, {17.5, 6}, {23, 20}}, palette::hazard);
    case ThingKind::pit:
      canvas.box({5, 6, 19, 20}, {palette::pit});
      return canvas.outline({{0, 6}, {5, 6}, {5, 20}, {19, 20}, {19, 6}, {24, 6}}, false,
                            palette::pit_rim, 2);
    case ThingKind::spring:
      canvas.box({3, 3, 21, 6}, {palette::spring}, 1);
      return canvas.outline({{7, 7}, {17, 11}, {7, 14}, {17, 18}, {7, 21}}, false, palette::spring,
                            2);
    case ThingKind::zone:
      canvas.box({2, 3, 22, 21}, {palette::trail.faded(0.3)}, 2);
      return canvas.outline({{4, 13}, {8, 10}, {12, 13}, {16, 10}, {20, 13}}, false, palette::trail,
                            2);
    case ThingKind::balls:
      canvas.circle({{8, 15}, 6}, {palette::balls[0]});
      return canvas.circle({{18, 7}, 4}, {palette::balls[1]});
    case ThingKind::spawn:
      canvas.box({5, 3, 19, 21}, {palette::player}, 5);
      for (const double x : {11.0, 15.5}) canvas.circle({{x, 9}, 1.3}, {palette::backdrop});
      return canvas.box({5, 13, 19, 15.5}, {palette::scarf});
    case ThingKind::goal: return draw_chequers(canvas);
    case ThingKind::checkpoint: return draw_pennant(canvas, palette::checkpoint);
    case ThingKind::coin:
      return canvas.circle({{12, 12}, 7}, {palette::coin, palette::coin_rim, 2});
    case ThingKind::pickup:
      return canvas.polygon({{12, 2}, {20, 12}, {12, 22}, {4, 12}}, palette::crystal);
    case ThingKind::door:
      canvas.box({6, 2, 18, 22}, {palette::door.faded(0.3), palette::door, 1.5}, 3);
      return canvas.circle({{15, 13}, 1.3}, {palette::door});
    case ThingKind::room:
      canvas.box({1, 5, 14, 19}, {.stroke = palette::text_soft, .stroke_width = 1.5});
      return canvas.box({13, 9, 23, 19}, {.stroke = palette::text_soft, .stroke_width = 1.5});
    case ThingKind::sign: return canvas.text("Aa", {12, 12}, anchor::centre, {Font::bold, 15});
    case ThingKind::station:
      canvas.polygon({{6.5, 12}, {17.5, 12}, {12, 23}}, palette::contact);
      canvas.circle({{12, 9}, 6.3}, {palette::contact});
      return canvas.circle({{12, 9}, 2.5}, {palette::backdrop});
  }
}

}  // namespace jumplab

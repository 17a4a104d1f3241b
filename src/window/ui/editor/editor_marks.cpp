#include <fmt/format.h>

#include "window/scene/hud.h"
#include "window/scene/overlay.h"
#include "window/ui/editor/editor_panel.h"

namespace jumplab {
namespace {

void mark_thing(Canvas& canvas, const Thing& thing, const Level& level, const Paint& paint) {
  const Footprint footprint = thing.footprint();
  if (const auto* circle = std::get_if<Circle>(&footprint)) return canvas.circle(*circle, paint);
  if (const auto* polygon = std::get_if<Polygon>(&footprint)) {
    return canvas.outline(polygon->corners, !is_line(thing), paint.stroke, paint.stroke_width);
  }
  canvas.box(pick_box(thing, level), paint);
  if (const auto* mover = std::get_if<Mover>(&thing.body)) {
    const Box start = mover->rect.box();
    std::vector<Vec2> track{start.centre()};
    for (const Vec2 stop : mover->stops()) {
      canvas.box(start.moved(stop), {.stroke = paint.stroke.faded(0.4)});
      track.push_back(start.centre() + stop);
    }
    canvas.outline(std::move(track), mover->loop, paint.stroke.faded(0.6), 1);
  }
}

// What play does not show.
void mark_unseen(Canvas& canvas, const Level& level) {
  canvas.box(level.bounds(), {.stroke = palette::text_dim.faded(0.6)});
  for (const Station& station : level.stations) {
    canvas.dot(station.at, 4, {palette::none, palette::trail, 1.5});
    canvas.tag(station.name, station.at + Vec2{0, 8 * canvas.point()}, anchor::top,
               overlay_tag_in(palette::trail));
  }
  for (const NamedArea& room : level.rooms) {
    if (!room.rect.box().meets(canvas.visible())) continue;
    canvas.box(room.rect.box(), {.stroke = palette::door.faded(0.4)});
    canvas.tag(room.name, room.rect.box().cut_to(canvas.visible()).top_left(), {},
               overlay_tag_in(palette::door));
  }
  for (const BallGroup& group : level.balls) {
    canvas.box(group.area.box(), {.stroke = palette::balls.front().faded(0.35)});
  }
  for (const Sign& sign : level.signs) {
    if (sign.text.empty()) {
      canvas.tag("empty sign", sign.at, anchor::centre, overlay_tag_in(palette::text_dim));
    }
  }
}

void mark_grip(Canvas& canvas, const Grip& grip) {
  if (grip.does == Grip::Does::aim) {
    return canvas.dot(grip.at, 6, {palette::text, palette::accent, 2});
  }
  const double arm = 4 * canvas.point();
  if (grip.does == Grip::Does::resize) {
    return canvas.box(Box::around(grip.at, {arm, arm}), {palette::text, palette::backdrop});
  }
  for (const Axis axis : {Axis::x, Axis::y}) {
    canvas.line(grip.at - along(axis, arm), grip.at + along(axis, arm), palette::text, 2);
  }
}

void mark_preview(Canvas& canvas, const Editor& editor) {
  const std::vector<Thing> things = editor.preview();
  for (const Thing& thing : things) {
    mark_thing(canvas, thing, editor.level(), {palette::accent.faded(0.25), palette::accent, 1.5});
  }
  if (things.size() != 1 || things.front().extent().size() == Vec2{}) return;
  const Box box = things.front().extent();
  const Vec2 tiles = box.size() / editor.level().tile;
  canvas.tag(fmt::format("{:.4g} × {:.4g} tiles", tiles.x, tiles.y),
             {box.centre().x, box.top - 8 * canvas.point()}, anchor::bottom,
             overlay_tag_in(palette::accent));
}

void draw_editor_hud(Canvas& canvas, const Editor& editor, std::optional<Vec2> pointer,
                     const ControlNames& names) {
  Canvas screen = canvas.in_points();
  draw_hud_strips(screen);
  draw_badge(screen, fmt::format("{} plays  ·  {} from the pointer  ·  Right-click deletes  ·  "
                                 "Right-drag pans  ·  F1 keys",
                                 names.keys_of(CommandId::play_from_spawn),
                                 names.keys_of(CommandId::play_from_pointer)));
  if (!pointer) return;
  const Vec2 at = editor.grid().nearest(*pointer);
  const double tile = editor.level().tile;
  screen.text(fmt::format("x {:g}  y {:g}   tile {:g}, {:g}", at.x, at.y, at.x / tile, at.y / tile),
              {14, hud_strip_height / 2}, anchor::left, {Font::mono, 13, palette::text_soft});
}

}  // namespace

void mark_viewport(Canvas& canvas, Vec2 size, const Level& level) {
  const Vec2 slack{std::max(level.size.x - size.x, 0.0), std::max(level.size.y - size.y, 0.0)};
  const Vec2 centre = Box::around(level.size / 2, slack / 2).nearest_to(canvas.visible().centre());
  const Box frame = Box::around(centre, size / 2);
  canvas.box(frame, {.stroke = palette::future.faded(0.7), .stroke_width = 1.5});
  canvas.tag(fmt::format("viewport, {:g} × {:g} px", size.x, size.y), {frame.right, frame.top},
             {1, 1}, overlay_tag_in(palette::future));
}

void mark_unsafe_respawns(Canvas& canvas, const std::vector<UnsafeRespawn>& respawns) {
  for (const UnsafeRespawn& respawn : respawns) {
    canvas.dot(respawn.at, 9, {palette::none, palette::error, 2});
    canvas.tag("unsafe respawn", respawn.at - Vec2{0, 14 * canvas.point()}, anchor::bottom,
               overlay_tag_in(palette::error));
  }
}

void draw_editor_marks(Canvas& canvas, const Editor& editor, std::optional<Vec2> pointer,
                       const ControlNames& names) {
  const Level& level = editor.level();
  mark_unseen(canvas, level);
  for (const ThingId id : editor.selection()) {
    mark_thing(canvas, thing_at(id, level), level, {palette::none, palette::changed, 1.5});
  }
  if (!editor.dragging()) {
    for (const Grip& grip : editor.grips()) {
      if (editor.grip_works(grip)) mark_grip(canvas, grip);
    }
    if (pointer && editor.tool.draws) {
      mark_thing(canvas, drawn_thing(editor.tool, *pointer, *pointer, editor.grid(), level), level,
                 {.stroke = palette::accent.faded(0.35)});
      canvas.dot(editor.grid().nearest(*pointer), 2.5, {palette::accent});
    }
  }
  mark_preview(canvas, editor);
  const Colour brush = editor.tool.brush == Tool::Brush::erase ? palette::error : palette::accent;
  for (const Rect& rect : editor.brushed(pointer)) {
    canvas.box(rect.box(), {brush.faded(0.3), brush});
  }
  if (const auto box = editor.selection_box()) {
    canvas.box(*box, {palette::changed.faded(0.08), palette::changed});
  }
  draw_editor_hud(canvas, editor, pointer, names);
}

}  // namespace jumplab

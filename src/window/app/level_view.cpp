#include "window/app/level_view.h"

#include <fmt/format.h>

#include "session/run/run.h"
#include "window/scene/effects.h"
#include "window/scene/looks.h"
#include "window/ui/editor/editor_panel.h"

namespace jumplab {
namespace {

// Each room of a world gets the colour of the key or the ability that opens it.
void draw_order_of_rooms(Canvas& canvas, const RoomList& rooms) {
  for (const RoomList::Location& location : rooms.in_open_level()) {
    const JudgedRoom& judged = rooms.rooms()[location.room];
    const Progression::Step* const step = judged.opened_by();
    const Box box = judged.room->level().bounds().moved(location.corner);
    if (step == nullptr || !box.meets(canvas.visible())) continue;
    const Colour colour = colour_of_flag(step->flag, *judged.room->layout->terrain);
    canvas.box(box.grown(-2 * canvas.point()), {colour.faded(0.08), colour.faded(0.6), 1.5});
    if (box.width() < 160 * canvas.point()) continue;
    canvas.tag("after " + step->name, box.top_left() + Vec2{6, 6} * canvas.point(), {},
               overlay_tag_in(colour));
  }
}

}  // namespace

void LevelView::move_camera(Duration elapsed) {
  const Workbench& bench = ui_->bench;
  Camera& camera = ui_->camera;
  const LoadedProject* const project = ui_->session.project.open();
  const ArtLook* const art = moment().art;
  std::optional<Vec2> shown = project != nullptr ? project->project.viewport : std::nullopt;
  if (!shown && art != nullptr) shown = art->art()->rooms.front().drawing->viewport;
  camera.set_viewport(shown);
  camera.prefer_whole_scales(art != nullptr);
  const Levels& levels = bench.document().levels();
  const auto edited = bench.mode().editing() ? std::optional(levels.open_index()) : std::nullopt;
  const bool is_new = std::exchange(framed_level_, edited) != edited;
  if (std::exchange(ui_->shell.fit_view_due, false)) {
    edited ? camera.show_whole(ui_->editor.level()) : camera.reset_zoom();
  }
  if (bench.mode().in_game() || (is_new && !edited)) camera.reset_zoom();
  // On a large level the editor opens where the player was.
  if (!edited || (is_new && !levels.open_had(bench.simulation().stage().terrain))) {
    camera.update(moment(), viewport.frame(), in_seconds(elapsed));
  } else if (is_new) {
    camera.update({bench.simulation()}, viewport.frame(), 0);
  }
  if (std::exchange(ui_->shell.whole_view_due, false)) {
    camera.show_whole(bench.simulation().level());
  }
  if (edited) camera.hold(viewport.frame());
  ui_->shell.zoomed = camera.zoomed();
}

void LevelView::paint(const std::optional<Card>& menu) {
  switch (scope_of(ui_->bench.mode())) {
    case in_lab: ui_->roles.wanted() ? show_candidates() : show_lab(); break;
    case in_editor: show_editor(); break;
    case in_game: show_game(menu); break;
  }
  painter_->paint(scene_, *ImGui::GetBackgroundDrawList());

  ui_->signs.clear();
  if (ui_->messages.notices().empty() && ui_->messages.question() == nullptr) return;
  const std::vector<std::optional<Box>> places = painter_->label_places(scene_);
  auto place = places.begin();
  for (const Shape& shape : scene_.shapes) {
    const auto* const label = std::get_if<Label>(&shape);
    if (label == nullptr) continue;
    if (!label->is_tag && label->style.colour.visible()) ui_->signs.push_back(place->value());
    ++place;
  }
}

Moment LevelView::moment() {
  const Workbench& bench = ui_->bench;
  const bool editing = bench.mode().editing();
  const Start start{bench.document().levels().open().current, bench.document().tuning(),
                    bench.simulation().fresh_start().seed};
  if (!editing) edited_start_.reset();
  if (editing && (!edited_start_ || edited_start_->stage().terrain != start.terrain ||
                  edited_start_->tuning() != start.tuning)) {
    edited_start_.emplace(start);
    ui_->unsafe_respawns = find_unsafe_respawns(edited_start_->stage());
  }
  Moment moment{editing ? *edited_start_ : bench.simulation(),
                ui_->preferences.interpolate ? bench.run().blend() : 1,
                ui_->session.project.presentation().in_effect(), &ui_->names, ui_->shown_pixels()};
  Showing showing = ui_->preferences.showing;
  if (editing && showing == Showing::art) showing = Showing::both;
  if (bench.mode().in_game()) showing = Showing::art;
  if (showing != Showing::boxes) moment.hero = ui_->wardrobe.hero();
  moment.show(art_for(moment.stage().terrain), showing);
  return moment;
}

ArtLook* LevelView::art_for(const SharedLevel& level) {
  Wardrobe& wardrobe = ui_->wardrobe;
  const SharedArt& art = wardrobe.art_for(level);
  if (std::exchange(wardrobe_revision_, wardrobe.revision()) != wardrobe.revision() || !art) {
    art_.reset();
  }
  if (!art) return nullptr;
  if (art_ && (art_->art() == art || art_->follow_edit(art, level->level()))) return &*art_;

  art_ = ArtLook(art, level->level(), wardrobe.images());
  wardrobe.images().drop_unused();
  if (art_note_ == art_->note()) return &*art_;
  ui_->messages.take_back(art_note_);
  art_note_ = art_->note();
  if (!art_note_.empty()) ui_->messages.tell(art_note_, Notice::Kind::warning);
  return &*art_;
}

void LevelView::show_editor() {
  const auto marks = [&](Canvas& canvas) {
    ui_->reach.draw(canvas, 0);
    ui_->ghosts.draw(canvas, edited_start_.value().stage());
    if (const LoadedProject* const project = ui_->session.project.open();
        project != nullptr && project->project.viewport) {
      mark_viewport(canvas, *project->project.viewport, ui_->editor.level());
    }
    mark_unsafe_respawns(canvas, ui_->unsafe_respawns);
    draw_editor_marks(canvas, ui_->editor, ui_->shell.pointer, ui_->names);
  };
  build_editor_scene(scene_, moment(), marks, viewport, ui_->camera.projection());
}

// With no overlay, since the user is looking for one thing in the whole level.
void LevelView::show_candidates() {
  const auto rings = [&](Canvas& canvas) {
    for (const Candidate& one : ui_->roles.candidates()) {
      const Box box = one.box.grown(5 * canvas.point());
      canvas.box(box, {.stroke = palette::accent, .stroke_width = 2}, 8 * canvas.point());
    }
  };
  build_editor_scene(scene_, moment(), rings, viewport, ui_->camera.projection());
}

void LevelView::show_game(const std::optional<Card>& menu) {
  const Game& game = ui_->bench.game();
  std::string note = game.assists_on ? "" : "No coyote time, buffer or pit grace";
  if (!game.counts()) note += note.empty() ? "Practice" : "  ·  Practice";
  if (const BlindTest* const test = ui_->bench.blind_test()) {
    note = fmt::format(
        "Feel {}  ·  {} swaps{}{}", test->number_of(ui_->bench.document().tunings().open_slot()),
        ui_->shell.keys_of(CommandId::swap_tunings), note.empty() ? "" : "  ·  ", note);
  }
  if (const std::string slowdown = slowdown_text(ui_->bench.run(), ui_->bench.frame_budget);
      !slowdown.empty()) {
    note = slowdown;
  }
  std::string hint = ui_->pad_used_last ? "Start: menu" : "Esc: menu  ·  Tab: lab";
  // The demo's signs teach the keys, and a designer's room may have none.
  if (const LoadedProject* project = ui_->session.project.open();
      project != nullptr && project->project.playtest) {
    const bool dashes = ui_->bench.simulation().tuning().dash.enabled &&
                        ui_->bench.simulation().level().view == View::side;
    hint = ui_->names.filled_in(fmt::format("{{move}}: move  ·  {{jump}}: jump  ·  {}{}",
                                            dashes ? "{dash}: dash  ·  " : "", hint));
  }
  if (menu) hint.clear();
  build_play_scene(scene_, {moment(), ui_->bench.run().shown(), game.best(), note, hint, menu},
                   viewport, shaken_projection());
}

void LevelView::show_lab() {
  const Run& run = ui_->bench.run();
  const std::optional<FuturePath> future = run.future();
  const std::string slowdown = slowdown_text(run, ui_->bench.frame_budget);
  const auto more_marks = [&](Canvas& canvas) {
    if (ui_->preferences.overlay.enabled) draw_order_of_rooms(canvas, ui_->rooms);
    ui_->reach.draw(canvas, moment().time());
    ui_->fault.draw(canvas);
    ui_->ghosts.draw(canvas, run.simulation().stage());
    if (const auto* trace = ui_->session.trace.shown()) {
      draw_game_trace(canvas, {trace->game.positions, trace->lab, trace->gap.parting,
                               run.shown().tick() - trace->ticks_before,
                               run.simulation().stage().upright_body});
    }
    if (ui_->camera.follow_camera() && ui_->preferences.overlay.shows(Layer::camera)) {
      ui_->camera.follow_camera()->draw(canvas, moment());
    }
  };
  build_scene(scene_,
              {.moment = moment(),
               .past = run.shown().past,
               .overlay = ui_->preferences.overlay,
               // A loop plays ticks that the log knows nothing of.
               .log = run.playback() == Playback::loop ? nullptr : &run.history().log(),
               .future = future ? &*future : nullptr,
               .inspection = ui_->preferences.on_tab(Tab::inspect) ? &ui_->inspection : nullptr,
               .arcs = future || ui_->preferences.shows_reach() || ui_->fault.look() ||
                               ui_->preferences.shows_crowd()
                           ? Arcs{}
                           : arcs_from_player(run.simulation(), run.open_tuning()),
               .ghost = run.ghost() ? &*run.ghost() : nullptr,
               .ghost_name = name_of(other_than(ui_->bench.document().tunings().open_slot())),
               .more_marks = more_marks,
               .zoomed = ui_->camera.zoomed(),
               .badge = slowdown.empty() ? run_status(run, ui_->shell.shortcuts) : slowdown},
              viewport, shaken_projection());
}

// A still picture is for looking closely, and must line up with the pointer.
Projection LevelView::shaken_projection() {
  Projection projection = ui_->camera.projection();
  if (!ui_->bench.run().paused() && !ui_->camera.zoomed()) {
    projection.origin += shake_of(moment(), ui_->bench.run().shown().past) * projection.zoom;
  }
  return projection;
}

}  // namespace jumplab

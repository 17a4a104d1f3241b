// The three pictures of a level: in the lab, in the editor and as a game.

#include "session/run/run_status.h"
#include "window/app/app.h"
#include "window/scene/effects.h"
#include "window/scene/play/play_scene.h"
#include "window/ui/editor/editor_marks.h"

namespace jumplab {

void App::paint_level() {
  if (bench_.editing()) {
    show_editor();
  } else if (bench_.play().on()) {
    show_game();
  } else {
    show_lab();
  }
  painter_.paint(scene_, *ImGui::GetBackgroundDrawList());
}

void App::show_editor() {
  const auto marks = [&](Canvas& canvas) {
    reach_.draw(canvas, 0);
    draw_editor_marks(canvas, bench_.editor(), ui_.pointer_in_level());
  };
  build_editor_scene(scene_, moment(), marks, viewport_, camera_.projection());
}

void App::show_game() {
  const PlayMode& play = bench_.play();
  std::string note = play.assists_on ? "" : "No coyote time, buffer or pit grace";
  if (!play.counts()) note += note.empty() ? "Practice" : "  ·  Practice";
  if (const std::string slowdown = slowdown_text(bench_.run(), bench_.frame_budget());
      !slowdown.empty()) {
    note = slowdown;
  }
  const char* const hint = pad_used_last_ ? "Start: menu" : "Esc: menu  ·  Tab: lab";
  build_play_scene(scene_,
                   {moment(), bench_.run().shown(), play.best(), note, menus_.shown() ? "" : hint,
                    menus_.card()},
                   viewport_, shaken_projection());
}

void App::show_lab() {
  const Run& run = bench_.run();
  const std::optional<FuturePath> future = run.future();
  const std::string slowdown = slowdown_text(run, bench_.frame_budget());
  const auto more_marks = [&](Canvas& canvas) {
    reach_.draw(canvas, moment().time());
    if (camera_.follow_camera() && preferences_.overlay.shows(Layer::camera)) {
      camera_.follow_camera()->draw(canvas, moment());
    }
  };
  build_scene(scene_,
              {.moment = moment(),
               .past = run.shown().past,
               .overlay = preferences_.overlay,
               // A loop plays ticks that the log knows nothing of.
               .log = run.mode() == Run::Mode::loop ? nullptr : &run.history().log(),
               .future = future ? &*future : nullptr,
               .inspection = preferences_.on_tab(Tab::inspect) ? &inspection_ : nullptr,
               .arcs = future || preferences_.shows_reach()
                           ? Arcs{}
                           : arcs_from_player(run.simulation(), run.open_tuning()),
               .ghost = run.ghost() ? &*run.ghost() : nullptr,
               .ghost_name = name_of(other_than(bench_.document().tunings().open_slot())),
               .more_marks = more_marks,
               .zoomed = camera_.zoomed(),
               .badge = slowdown.empty() ? run_status(run) : slowdown},
              viewport_, shaken_projection());
}

// A still picture is for looking closely, and must line up with the pointer.
Projection App::shaken_projection() {
  Projection projection = camera_.projection();
  if (!bench_.run().paused() && !camera_.zoomed()) {
    projection.origin += shake_of(moment(), bench_.run().shown().past) * projection.zoom;
  }
  return projection;
}

}  // namespace jumplab

#include "window/ui/timeline/timeline.h"

#include <fmt/format.h>

#include "window/ui/panels.h"
#include "window/ui/timeline/plots.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

// In points.
constexpr double transport_height = 38;
constexpr double overview_height = 12;
constexpr double marks_height = 30;
constexpr Range plot_heights{14, 24};
constexpr double label_width = 92;

// The part of `lane` between two ticks.
Box part_of(const Box& lane, const TimeAxis& axis, TickNumber first, TickNumber last) {
  return Box{axis.place(first), lane.top, axis.place(last), lane.bottom}.cut_to(lane);
}

void begin_area(UiContext& ui, const char* name, const Box& box) {
  ImGui::SetCursorScreenPos(im(box.top_left()));
  ImGui::InvisibleButton(name, im(box.size()),
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
  ui.landmarks.mark(name);
}

void draw_overview(UiContext& ui, const Box& box, double first_shown, double span_shown) {
  const Run& run = ui.bench.run();
  const TimeAxis axis{box.left, box.right, 0,
                      std::max(static_cast<double>(run.history().last_tick()), span_shown)};
  begin_area(ui, "overview", box);
  if (ImGui::IsItemActive()) ui.run.seek(axis.tick_at(ImGui::GetMousePos().x));
  tooltip("The whole run. Drag to go to any part of it.");

  const Box bar{box.left, box.top + px(3), box.right, box.bottom - px(4)};
  paint_box(bar, palette::control, px(2));
  paint_box(part_of(bar, axis, std::llround(first_shown), std::llround(first_shown + span_shown)),
            palette::control_active, px(2));
  const double cursor = axis.place(run.shown().tick());
  paint_box({cursor - px(2), bar.top - px(1), cursor + px(2), bar.bottom + px(1)}, palette::text,
            px(2));
}

// Returns the mark under the pointer.
const LogEntry* paint_marks(const EventLog& log, const TimeAxis& axis, const Box& lane) {
  const Vec2 pointer = vec(ImGui::GetMousePos());
  const LogEntry* pointed = nullptr;
  double nearest = px(8);
  for (const LogEntry& entry : log.between(axis.first_tick(), axis.last_tick())) {
    // Explanations get a row of their own, since they share their ticks with jumps and landings.
    const bool explains = entry.explains_a_press() || entry.kind == MarkKind::change;
    const Vec2 centre{axis.place(entry.tick), blend(lane.top, lane.bottom, explains ? 0.27 : 0.72)};
    paint_mark(entry.kind, centre);
    if (length(centre - pointer) > nearest) continue;
    nearest = length(centre - pointer);
    pointed = &entry;
  }
  return pointed;
}

// A strip for the ticks of a game's trace, which turns red where that parts from the lab.
void paint_game_trace(const TraceComparer::Comparison& trace, const TimeAxis& axis,
                      const Box& lane) {
  const Box strip{lane.left, lane.bottom - px(3), lane.right, lane.bottom};
  const TickNumber last = trace.ticks_before + std::ssize(trace.game.positions);
  paint_box(part_of(strip, axis, trace.ticks_before, last), palette::game_trace);
  if (!trace.gap.parting) return;
  const TickNumber parting = trace.ticks_before + *trace.gap.parting;
  paint_box(part_of(strip, axis, parting, last), palette::error);
  const double x = axis.place(parting);
  paint_box(Box{x - px(1.5), lane.top, x + px(1.5), lane.bottom}.cut_to(lane), palette::error);
}

}  // namespace

double Timeline::height(const Preferences& preferences) {
  // In a low window the plots give way to the level.
  const double plots =
      std::clamp<double>(0.12 * ImGui::GetIO().DisplaySize.y, px(plot_count * plot_heights.min),
                         px(plot_count * plot_heights.max));
  return px(transport_height + overview_height + marks_height + 8) +
         (preferences.plots ? std::round(plots) : 0);
}

void Timeline::draw(UiContext& ui, const Box& area) {
  const double margin = px(12);
  place_next_window(area);
  ImGui::Begin("timeline", nullptr,
               fixed_window | ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse |
                   ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::SetCursorScreenPos(im(area.top_left() + Vec2{margin, px(8)}));
  draw_transport(ui);

  const Run& run = ui.bench.run();
  const Box rest{area.left + margin, area.top + px(transport_height), area.right - margin,
                 area.bottom - px(8)};
  const Box track{rest.left + px(label_width), rest.top + px(overview_height), rest.right,
                  rest.bottom};
  draw_overview(ui, {track.left, rest.top, track.right, track.top}, first_shown_,
                run.simulation().stage().ticks(seconds_shown_));
  draw_track(ui, track);
  paint_text(fmt::format("tick {}", run.shown().tick()), {rest.left, track.top + px(3)},
             anchor::left, palette::text);
  paint_text(run.in_past() ? fmt::format("of {}", run.history().last_tick()) : "the latest",
             {rest.left, track.top + px(20)}, anchor::left, palette::text_dim);
  ImGui::End();
}

void Timeline::draw_track(UiContext& ui, const Box& track) {
  const Run& run = ui.bench.run();
  const History& history = run.history();
  const TimeAxis axis = scroll_to_cursor(run, track);
  const Box lane{track.left, track.top, track.right, track.top + px(marks_height)};
  const TickNumber cursor = run.shown().tick();

  paint_box(lane, palette::background, px(3));
  paint_box(part_of(lane, axis, 0, history.last_tick()), palette::control, px(3));
  if (ui.preferences.plots) {
    paint_plots(history, axis,
                {track.left - px(label_width), lane.bottom + px(2), track.right, track.bottom},
                cursor, ui.bench.run().playback() == Playback::loop, ui.shown_pixels());
  }
  if (run.marked()) {
    paint_box(part_of(track, axis, run.marked()->first - 1, run.marked()->last),
              palette::future.faded(0.18));
  }
  if (const auto* trace = ui.session.trace.shown()) paint_game_trace(*trace, axis, lane);
  const LogEntry* const pointed = paint_marks(history.log(), axis, lane);
  paint_box({axis.place(cursor) - px(1), track.top, axis.place(cursor) + px(1), track.bottom},
            palette::text);

  begin_area(ui, "timeline", track);
  work_track(ui, axis, pointed);
}

void Timeline::work_track(UiContext& ui, const TimeAxis& axis, const LogEntry* pointed_mark) {
  const ImGuiIO& io = ImGui::GetIO();
  // A little past either end, so that holding the pointer there scrolls.
  const TickNumber pointed =
      axis.tick_at(std::clamp<double>(io.MousePos.x, axis.left - px(6), axis.right + px(6)));

  if (ImGui::IsItemActivated()) {
    marking_from_ =
        ImGui::IsMouseDown(ImGuiMouseButton_Right) ? std::optional(pointed) : std::nullopt;
    ui.run.seek(pointed_mark != nullptr ? pointed_mark->seek_tick() : pointed);
  } else if (ImGui::IsItemActive() && marking_from_) {
    ui.run.mark(
        TickRange{std::min(*marking_from_, pointed) + 1, std::max(*marking_from_, pointed)});
  } else if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(2))) {
    ui.run.seek(pointed);
  } else if (pointed_mark != nullptr) {
    tooltip(pointed_mark->text_scaled(ui.shown_pixels()),
            fmt::format("Tick {}. Click to go there.", pointed_mark->tick));
  } else {
    tooltip("Drag to go back in time.", "Right-drag marks a range to loop. The wheel zooms.");
  }
  if (ImGui::IsItemHovered()) {
    seconds_shown_ = std::clamp(seconds_shown_ * std::exp2(-io.MouseWheel / 3.0), 1.0, 120.0);
  }
}

TimeAxis Timeline::scroll_to_cursor(const Run& run, const Box& track) {
  const double span = run.simulation().stage().ticks(seconds_shown_);
  const auto cursor = static_cast<double>(run.shown().tick());
  const double margin = span / 50;
  first_shown_ =
      std::min(first_shown_, static_cast<double>(run.history().last_tick()) + margin - span);
  first_shown_ = std::max(std::clamp(first_shown_, cursor + margin - span, cursor), 0.0);
  return {track.left, track.right, first_shown_, span};
}

}  // namespace jumplab

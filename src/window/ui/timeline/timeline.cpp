#include "window/ui/timeline/timeline.h"

#include <fmt/format.h>

#include "analysis/history/history.h"
#include "window/ui/menu_items.h"
#include "window/ui/panels.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

// In points.
constexpr double transport_height = 38;
constexpr double overview_height = 12;
constexpr double marks_height = 30;
constexpr Range plot_heights{14, 24};
constexpr double label_width = 92;

constexpr int plot_count = 5;

struct Series {
  std::string_view name;
  double (*of)(const Sample&);
  Colour colour;
  bool grows_downward = false;  // As in the level, so that a jump looks like one.
  bool is_in_pixels = true;
};

const std::array<Series, plot_count> plotted{{
    {"x", [](const Sample& sample) { return sample.position.x; }, palette::trail},
    {"y", [](const Sample& sample) { return sample.position.y; }, palette::trail, true},
    {"vx", [](const Sample& sample) { return sample.velocity.x; }, palette::velocity},
    {"vy", [](const Sample& sample) { return sample.velocity.y; }, palette::velocity, true},
    {"pit", [](const Sample& sample) -> double { return sample.pit_strength; }, palette::pull,
     false, false},
}};

void paint_series(const Series& series, const History& history, const TimeAxis& axis,
                  const Box& lane) {
  const TickNumber last = std::min(axis.last_tick(), history.last_tick());
  const auto stride = std::max<TickNumber>(std::llround(axis.span / (2 * lane.width())), 1);
  // A multiple of the stride, so that scrolling does not shimmer.
  const TickNumber first =
      (std::max(axis.first_tick(), history.first_tick()) + stride - 1) / stride * stride;
  if (first > last) return;

  Range range{series.of(history.sample(first)), series.of(history.sample(first))};
  for (TickNumber tick = first; tick <= last; tick += stride) {
    const double value = series.of(history.sample(tick));
    range = {std::min(range.min, value), std::max(range.max, value)};
  }
  const auto height_of = [&](double value) {
    const double share =
        range.max - range.min > skin ? (value - range.min) / (range.max - range.min) : 0.5;
    return blend(lane.top, lane.bottom, series.grows_downward ? share : 1 - share);
  };

  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (range.min < 0 && range.max > 0) {
    paint_box({lane.left, height_of(0), lane.right, height_of(0) + 1}, palette::solid);
  }
  const auto stroke = [&] { list.PathStroke(im(series.colour), ImDrawFlags_None, px(1.25)); };
  for (TickNumber tick = first; tick <= last; tick += stride) {
    if (history.sample(tick).teleported) stroke();
    list.PathLineTo(im(Vec2{axis.place(tick), height_of(series.of(history.sample(tick)))}));
  }
  stroke();
}

// x, y, vx, vy and pit strength, one above the other in `area`, each with its value at `cursor`
// written left of the axis.
void paint_plots(const History& history, const TimeAxis& axis, const Box& area, TickNumber cursor,
                 bool looping, double shown_pixels) {
  const double height = area.height() / plot_count;
  double top = area.top;
  for (const Series& series : plotted) {
    const Box lane{axis.left, top + px(1), axis.right, top + height - px(1)};
    paint_box(lane, palette::background);
    paint_text(series.name, {area.left, lane.centre().y}, anchor::left, series.colour);
    const double value =
        series.of(history.sample(cursor)) * (series.is_in_pixels ? shown_pixels : 1);
    if (!looping) {
      paint_text(fmt::format("{:.5g}", std::round(value * 100) / 100 + 0.0),
                 {axis.left - px(8), lane.centre().y}, anchor::right, palette::text);
    }
    paint_series(series, history, axis,
                 {lane.left, lane.top + px(2), lane.right, lane.bottom - px(2)});
    top += height;
  }
  if (looping) {
    paint_text("As played, not as looped", {axis.left + px(6), area.top}, {}, palette::changed);
  }
}

void explain_command(const UiContext& ui, CommandId id) {
  tooltip(command(id).help, fmt::format("Key: {}", ui.shell.keys_of(id)));
}

// `picture` is read left to right: '<' and '>' are triangles, '(' and ')' chevrons, and '|' a bar.
void paint_icon(std::string_view picture) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImU32 colour = im(palette::text);
  const double size = px(5);
  const auto width_of = [&](char part) { return part == '|' ? size : 1.6 * size; };
  Vec2 pen = last_item_box().centre();
  for (const char part : picture) pen.x -= width_of(part) / 2;

  for (const char part : picture) {
    const Vec2 middle = pen + Vec2{width_of(part) / 2, 0};
    const double way = part == '>' || part == ')' ? 1 : -1;
    const auto at = [&](double x, double y) { return im(middle + Vec2{x, y} * (size * way)); };
    const std::array chevron{at(-0.5, -1), at(0.5, 0), at(-0.5, 1)};
    if (part == '|') {
      list.AddRectFilled(at(0.27, 1), at(-0.27, -1), colour);
    } else if (part == '<' || part == '>') {
      list.AddTriangleFilled(at(-0.8, -1), at(0.8, 0), at(-0.8, 1), colour);
    } else {
      list.AddPolyline(chevron.data(), chevron.size(), colour, ImDrawFlags_None, px(2));
    }
    pen.x += width_of(part);
  }
}

void icon_button(UiContext& ui, std::string_view name, std::string_view picture, CommandId id) {
  const IdScope scope(name);
  if (ImGui::Button("##icon", {px(28), 0})) ui.shell.post(id);
  ui.landmarks.mark(name, "button");
  paint_icon(picture);
  explain_command(ui, id);
  ImGui::SameLine(0, px(3));
}

void command_button(UiContext& ui, const std::string& label, CommandId id, bool lit = false) {
  if (button(ui, label, 0, lit)) ui.shell.post(id);
  explain_command(ui, id);
  ImGui::SameLine(0, px(3));
}

void draw_speed_menu(UiContext& ui) {
  const Run& run = ui.bench.run();
  if (option_button(fmt::format("{:g}×###speed", run.speed()), run.speed() != 1, px(52))) {
    ImGui::OpenPopup("speeds");
  }
  ui.landmarks.mark("Speed", "menu");
  tooltip("How fast time passes. Ticks stay the same.", "Keys: - and =");
  if (ImGui::BeginPopup("speeds")) {
    for (const double speed : run_speeds) {
      const std::string label = fmt::format("{:g}×", speed);
      if (menu_item(ui, label, "", speed == run.speed())) ui.run.set_speed(speed);
    }
    ImGui::EndPopup();
  }
  ImGui::SameLine(0, px(3));
}

// At the right end of the row.
void draw_performance(const UiContext& ui) {
  const FrameBudget& frame_budget = ui.bench.frame_budget;
  if (ui.bench.run().paused() || frame_budget.frames_a_second() == 0) return;
  const std::string figures =
      fmt::format("{:.0f} fps  ·  tick {:.2f} ms", frame_budget.frames_a_second(),
                  std::chrono::duration<double, std::milli>(frame_budget.time_a_tick()).count());
  const float room = ImGui::GetContentRegionAvail().x;
  if (text_width(figures) > room) return;
  paint_text(figures, {ImGui::GetCursorScreenPos().x + room, last_item_box().centre().y},
             anchor::right, palette::text_dim);
}

void gap() {
  ImGui::SameLine(0, px(12));
}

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

// The row of buttons that move through time.
void draw_transport(UiContext& ui) {
  const Run& run = ui.bench.run();
  icon_button(ui, "Previous mark", "|<", CommandId::previous_mark);
  icon_button(ui, "Tick back", "(", CommandId::step_back);
  icon_button(ui, "Pause", run.paused() ? ">" : "||", CommandId::pause);
  icon_button(ui, "Tick forward", ")", CommandId::step_forward);
  icon_button(ui, "Next mark", ">|", CommandId::next_mark);
  draw_speed_menu(ui);
  if (button(ui, "Plots", 0, ui.preferences.plots)) ui.preferences.plots = !ui.preferences.plots;
  tooltip("Position, velocity and pit strength, under the timeline.");

  gap();
  command_button(ui, "In", CommandId::mark_in);
  command_button(ui, "Out", CommandId::mark_out);
  if (run.marked()) {
    command_button(ui, "Loop", CommandId::loop, run.playback() == Playback::loop);
    if (button(ui, "Unmark")) ui.run.mark(std::nullopt);
    ImGui::SameLine(0, px(3));
  }

  if (!run.in_past() && run.playback() != Playback::watch) return draw_performance(ui);
  gap();
  command_button(ui, "Watch", CommandId::watch, run.playback() == Playback::watch && !run.paused());
  command_button(ui, "Play on", CommandId::play_on);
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
  paint_box(part_of(lane, axis, history.first_tick(), history.last_tick()), palette::control,
            px(3));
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

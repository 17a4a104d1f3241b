#include <fmt/format.h>

#include "window/ui/menu_items.h"
#include "window/ui/panels.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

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

}  // namespace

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

}  // namespace jumplab

#include <fmt/format.h>

#include "session/run/ball_tools.h"
#include "window/ui/panels.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

std::string with_thousands(std::size_t count) {
  std::string digits = std::to_string(count);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

void draw_summary(UiContext& ui) {
  const LoadedLevel loaded = ui.bench.document().level();
  const Level& level = loaded.level();
  const float width = ImGui::GetContentRegionAvail().x;
  text(elided(level.name.empty() ? loaded.origin.name() : level.name, width - px(20)),
       palette::text, Font::bold);
  if (!level.description.empty()) paragraph(level.description, palette::text_soft);
  paragraph(
      fmt::format("{:g} × {:g} px, in tiles of {:g} px", level.size.x, level.size.y, level.tile),
      palette::text_dim);

  if (button(ui, "Restart")) ui.shell.post(CommandId::restart);
  if (level.next.empty()) return;
  ImGui::SameLine();
  if (button(ui, "Next level")) ui.opener.open_next_level();
}

void draw_ball_controls(UiContext& ui) {
  const Simulation& simulation = ui.bench.simulation();
  if (!section(ui, "Balls", true, with_thousands(simulation.balls().size()) + " in play")) return;
  const float width = share_of_line(4);
  for (const auto& [label, count] : {std::pair{"+1", 1}, {"+100", 100}, {"+1,000", 1000}}) {
    if (button(ui, label, width)) ui.run.add_balls(balls_near_player(count, simulation));
    ImGui::SameLine();
  }
  if (button(ui, "Clear", width)) ui.run.apply(ClearBalls{});

  const Parameter& collide = *find_parameter("ball.collide");
  bool on = simulation.tuning().ball.collide;
  if (ImGui::Checkbox("Collide", &on)) ui.tuner.set({&collide, on});
  ui.landmarks.mark("Collide");
  tooltip(collide.help);
  if (simulation.level().view == View::top) return;

  const Parameter& kick_below = *find_parameter("ball.kick_below");
  bool kicks = simulation.tuning().ball.kick_below > 0;
  ImGui::SameLine(0, px(20));
  if (ImGui::Checkbox("Keep bouncing", &kicks)) {
    const Tuning usual = Tuning().for_tile(simulation.tuning().world.tile);
    ui.tuner.set({&kick_below, kicks ? usual.ball.kick_below : 0.0});
  }
  ui.landmarks.mark("Keep bouncing");
  tooltip("Tired balls are kicked up again. Off, they come to rest.");
}

void draw_mouse_list() {
  for (const auto& [gesture, meaning] : {std::pair{"Double-click", "Add a ball"},
                                         {"Drag a ball", "Hold it; let go to fling it"},
                                         {"Right-click a ball", "Remove it"},
                                         {"Right-click", "Drop the player there"},
                                         {"Wheel", "Zoom; the View menu fits again"},
                                         {"Middle-drag", "Pan"}}) {
    text(gesture, palette::accent);
    ImGui::SameLine(px(136));
    paragraph(meaning);
  }
}

}  // namespace

void draw_level_panel(UiContext& ui) {
  draw_summary(ui);
  ImGui::Spacing();
  draw_ball_controls(ui);
  ImGui::Spacing();
  if (section(ui, "The mouse in the level", true)) draw_mouse_list();
}

}  // namespace jumplab

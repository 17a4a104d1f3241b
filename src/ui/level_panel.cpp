#include "ui/level_panel.h"

#include <fmt/core.h>

#include "ui/key_list.h"
#include "ui/widgets/basics.h"
#include "workbench/ball_tools.h"

namespace jumplab {
namespace {

void draw_summary(UiContext& ui) {
  const LoadedLevel loaded = ui.bench.document().level();
  const Level& level = loaded.level();
  const float width = ImGui::GetContentRegionAvail().x;
  text(elided(level.name.empty() ? loaded.origin.name : level.name, width - px(20)), palette::text,
       Font::bold);
  if (!level.description.empty()) paragraph(level.description, palette::text_soft);
  paragraph(
      fmt::format("{:g} × {:g} px, in tiles of {:g} px", level.size.x, level.size.y, level.tile),
      palette::text_dim);

  if (button(ui, "Restart")) ui.bench.restart();
  if (level.next.empty()) return;
  ImGui::SameLine();
  if (button(ui, "Next level")) ui.bench.open_next_level();
}

void draw_ball_controls(UiContext& ui) {
  const Simulation& simulation = ui.bench.simulation();
  if (!section("Balls", true)) return;
  const float width = (ImGui::GetContentRegionAvail().x - 3 * ImGui::GetStyle().ItemSpacing.x) / 4;
  for (const auto& [label, count] : {std::pair{"+1", 1}, {"+100", 100}, {"+1,000", 1000}}) {
    if (button(ui, label, width)) ui.bench.add_balls(balls_near_player(count, simulation));
    ImGui::SameLine();
  }
  if (button(ui, "Clear", width)) ui.bench.apply(ClearBalls{});

  const Parameter& collide = *find_parameter("ball.collide");
  bool on = simulation.tuning().ball.collide;
  if (ImGui::Checkbox("Collide", &on)) ui.bench.set({&collide, on});
  ui.landmarks.mark("Collide");
  tooltip(collide.help);
  const Box row = last_item_box();
  paint_text(fmt::format("{} in play", simulation.balls().size()),
             {row.left + ImGui::GetContentRegionAvail().x, row.centre().y}, anchor::right,
             palette::text_soft);
}

}  // namespace

void draw_level_panel(UiContext& ui) {
  draw_summary(ui);
  ImGui::Spacing();
  draw_ball_controls(ui);
  ImGui::Spacing();
  if (section("The mouse in the level", true)) draw_mouse_list();
}

}  // namespace jumplab

#include "ui/level_mouse.h"

#include "ui/widgets/basics.h"
#include "workbench/ball_tools.h"

namespace jumplab {
namespace {

void grab_or_add(Workbench& bench, Vec2 point, std::optional<std::size_t> ball) {
  if (!ball && bench.add_balls(one_ball_at(point, bench.simulation().level()))) {
    ball = bench.simulation().balls().size() - 1;
  }
  if (ball) bench.apply(Hand{*ball, point});
}

void remove_or_drop_player(Workbench& bench, Vec2 point, std::optional<std::size_t> ball) {
  if (ball) return bench.apply(RemoveBall{*ball});
  bench.apply(PlacePlayer{point - bench.simulation().stage().body.centre()});
}

}  // namespace

void handle_level_mouse(UiContext& ui, const Box& area) {
  // A window with no look of its own: through it, ImGui settles who has the mouse.
  place_next_window(area);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::Begin("level", nullptr,
               fixed_window | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar |
                   ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleVar();
  const bool hovered = ImGui::IsWindowHovered();
  ImGui::End();

  Workbench& bench = ui.bench;
  const Vec2 point = ui.projection.to_level(area.nearest_to(vec(ImGui::GetMousePos())));
  if (const std::optional<Hand> hand = bench.simulation().world().balls.hand) {
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
      bench.apply(ReleaseBall{});
    } else if (hand->target != point) {
      bench.apply(Hand{hand->ball, point});
    }
    return;
  }
  if (!hovered) return;

  // Balls move, so a near miss counts.
  const auto ball = ball_at(point, px(10) / ui.projection.zoom, bench.simulation());
  if (ball) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) grab_or_add(bench, point, ball);
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) remove_or_drop_player(bench, point, ball);
}

}  // namespace jumplab

#include "window/ui/level_mouse.h"

#include <cmath>

#include "files/text/input_limits.h"
#include "session/run/ball_tools.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

void grab_or_add(UiContext& ui, Vec2 point, std::optional<std::size_t> ball) {
  if (!ball && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) &&
      ui.run.add_balls(one_ball_at(point, ui.bench.simulation().level()))) {
    ball = ui.bench.simulation().balls().size() - 1;
  }
  if (ball) ui.run.apply(MouseJoint{*ball, point});
}

void remove_or_drop_player(UiContext& ui, Vec2 point, std::optional<std::size_t> ball) {
  if (ball) return ui.run.apply(RemoveBall{*ball});
  ui.run.apply(PlacePlayer{point - ui.bench.simulation().stage().upright_body.centre()});
}

void play_with_mouse(UiContext& ui, Vec2 point, double reach) {
  if (const std::optional<MouseJoint> hand = ui.bench.simulation().world().balls.mouse_joint) {
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
      ui.run.apply(ReleaseBall{});
    } else if (hand->target != point) {
      ui.run.apply(MouseJoint{hand->ball, point});
    }
    return;
  }
  if (!ImGui::IsItemHovered()) return;
  const auto ball = ball_at(point, reach, ui.bench.simulation());
  if (ball) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) grab_or_add(ui, point, ball);
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) remove_or_drop_player(ui, point, ball);
}

void inspect_with_mouse(UiContext& ui, Vec2 point, double reach) {
  const Vec2 whole_pixel{std::round(point.x), std::round(point.y)};
  std::optional<Ruler>& ruler = ui.inspection.ruler;
  if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
    ruler = {whole_pixel, whole_pixel};
    ui.preferences.tab = Tab::inspect;
  }
  if (ruler && ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Right)) {
    ruler->to = whole_pixel;
  }

  const bool was_a_click = ImGui::IsItemDeactivated() &&
                           ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
                           vec(ImGui::GetMouseDragDelta(ImGuiMouseButton_Left)) == Vec2{};
  if (!was_a_click) return;
  ui.inspection.selected = pick({ui.bench.simulation()}, point, reach);
  if (ui.inspection.selected) ui.preferences.tab = Tab::inspect;
}

// Returns whether the left button was meant for Reach.
bool watch_with_mouse(UiContext& ui) {
  if (ImGui::IsItemHovered() && ui.reach.has_lit()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (!ImGui::IsItemClicked(ImGuiMouseButton_Left)) return false;
  if (ui.reach.watch_lit()) return true;
  ui.reach.stop_watching();
  return ui.preferences.on_tab(Tab::reach);
}

// `pans` is a button that does so besides the middle one.
void move_view(UiContext& ui, ImGuiMouseButton pans) {
  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
    ui.camera.zoom_about(vec(io.MousePos), std::exp2(io.MouseWheel / 2.0));
  }
  const bool dragged =
      ImGui::IsMouseDragging(ImGuiMouseButton_Middle) || ImGui::IsMouseDragging(pans);
  if (ImGui::IsItemActive() && dragged) ui.camera.pan(vec(io.MouseDelta));
}

}  // namespace

void LevelMouse::handle(UiContext& ui, const Box& area) {
  // A window with no look of its own: through it, ImGui settles who has the mouse.
  place_next_window(area);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::Begin("level", nullptr,
               fixed_window | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar |
                   ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleVar();
  ImGui::InvisibleButton("level", im(Vec2{std::max(area.width(), 1.0), area.height()}),
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                             ImGuiButtonFlags_MouseButtonMiddle);

  const Projection projection = ui.camera.projection();
  const Box storable = Box::around({}, Vec2{1, 1} * coordinate_range.max);
  const Vec2 point =
      storable.nearest_to(projection.to_level(area.nearest_to(vec(ImGui::GetMousePos()))));
  const double reach = px(10) / projection.zoom;  // Balls move, so a near miss counts.

  const bool editing = ui.bench.mode().editing();  // The editor shows the level as it starts.
  const bool is_over = ImGui::IsItemHovered() || ImGui::IsItemActive();
  ui.shell.pointer = is_over ? std::optional(point) : std::nullopt;
  if (is_over) ui.reach.point_at(point, reach, editing ? 0 : ui.bench.simulation().world().time);
  if (editing) {
    edit(ui, point, reach);
    move_view(ui, ImGuiMouseButton_Right);
    return ImGui::End();
  }

  // In the past a stray click must not drop the rest of the recording.
  const Run& run = ui.bench.run();
  const bool recorded = run.in_past() || run.playback() != Playback::live || run.tape();
  const bool holds_ball = run.simulation().world().balls.mouse_joint.has_value();
  const bool inspecting = recorded || (ui.preferences.on_tab(Tab::inspect) && !holds_ball);
  if (holds_ball || !watch_with_mouse(ui)) {
    inspecting ? inspect_with_mouse(ui, point, reach) : play_with_mouse(ui, point, reach);
  }
  move_view(ui, inspecting ? ImGuiMouseButton_Left : ImGuiMouseButton_Middle);
  ImGui::End();
}

void LevelMouse::edit(UiContext& ui, Vec2 point, double reach) {
  Editor& editor = ui.editor;
  const Pointer pointer{point, reach, ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl};
  if (ImGui::IsItemHovered() && editor.grip_under(pointer)) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  }
  if (const auto press = std::exchange(pressed_, std::nullopt)) editor.press(*press);
  if (ImGui::IsItemClicked(ImGuiMouseButton_Left)) pressed_ = pointer;
  editor.drag(pointer);
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) editor.release();

  const bool right_click = ImGui::IsItemDeactivated() &&
                           ImGui::IsMouseReleased(ImGuiMouseButton_Right) &&
                           vec(ImGui::GetMouseDragDelta(ImGuiMouseButton_Right)) == Vec2{};
  if (!right_click) return;
  if (const auto id = editor.thing_under(pointer)) {
    editor.select({*id});
    editor.erase();
  }
}

}  // namespace jumplab

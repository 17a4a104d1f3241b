#include "window/ui/feel/handles.h"

#include <fmt/format.h>

#include <cmath>

#include "files/reports/feel_text.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

// To a tick, or to a twentieth of a tile, so that round figures are easy to hit.
double snapped_target(double value, Figure figure, const WorldTuning& world) {
  const double step =
      info_of(figure).quantity == Quantity::length ? world.tile / 20 : 1.0 / world.tick_rate;
  return std::max(std::round(value / step), 1.0) * step;
}

// With a point to either side, the way that it moves.
void paint_handle(const Handle& handle, bool lit) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImU32 colour = im(lit ? Colour{0xffffff} : palette::text_soft);
  list.AddCircleFilled(im(handle.at), px(lit ? 6 : 5), colour);
  for (const double way : {-1, 1}) {
    const Vec2 ahead = along(handle.axis, way * px(4));
    const Vec2 aside = Vec2{-ahead.y, ahead.x} * 0.75;
    const Vec2 base = handle.at + ahead * 2;
    list.AddTriangleFilled(im(base - aside), im(base + ahead), im(base + aside), colour);
  }
}

}  // namespace

void Handles::draw(UiContext& ui, const Handle& handle) {
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) drag_.reset();
  if (!handle.value) return;
  const FigureInfo& info = info_of(handle.figure);
  const IdScope id(info.key);
  const Vec2 reach{px(10), px(10)};
  ImGui::SetCursorScreenPos(im(handle.at - reach));
  ImGui::InvisibleButton("handle", im(reach * 2));
  ui.landmarks.mark(info.key, "handle");

  const Tuning& tuning = ui.bench.document().tuning();
  const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
  paint_handle(handle, lit);
  if (lit) {
    ImGui::SetMouseCursor(handle.axis == Axis::x ? ImGuiMouseCursor_ResizeEW
                                                 : ImGuiMouseCursor_ResizeNS);
    const FigureText shown = figure_text(handle.figure, handle.value, tuning.world);
    ImGui::SetTooltip(
        "%s", fmt::format("{}: {}, {}", info.label, shown.relative, shown.absolute).c_str());
  }
  if (ImGui::IsItemActivated()) drag_ = {handle, tuning, *handle.value};
  if (drag_ && ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(2))) {
    follow_pointer(ui);
  }
}

void Handles::follow_pointer(UiContext& ui) {
  const Handle& handle = drag_->handle;
  const Vec2 moved = vec(ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0));
  const double pixels = handle.axis == Axis::x ? moved.x : -moved.y;
  const double target = snapped_target(*handle.value + pixels * handle.value_per_pixel,
                                       handle.figure, drag_->from.world);
  if (target == drag_->target) return;
  drag_->target = target;
  ui.tuner.fit(handle.figure, target, drag_->from);
}

}  // namespace jumplab

#include "window/ui/widgets/curve_editor.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

struct Plot {
  Box box;
  CurvePoint extent;

  Vec2 place(CurvePoint point) const {
    return {blend(box.left, box.right, point.time / extent.time),
            blend(box.bottom, box.top, point.strength / extent.strength)};
  }

  // Snapped, so that a step or a strength of exactly 0 or 1 is easy to hit.
  CurvePoint point_at(Vec2 pointer) const {
    const Vec2 inside = box.nearest_to(pointer);
    const double time = extent.time * (inside.x - box.left) / box.width();
    const double strength = extent.strength * (box.bottom - inside.y) / box.height();
    return {std::min(std::round(time * 100) / 100, Curve::max_time),
            std::min(std::round(strength * 20) / 20, Curve::max_strength)};
  }
};

// A little past the farthest point, which can then be dragged farther.
CurvePoint extent_of(const Curve& curve) {
  const double strongest = std::ranges::max(curve.points, {}, &CurvePoint::strength).strength;
  return {std::ceil(std::max(curve.points.back().time * 1.2, 1.0) * 5) / 5,
          std::ceil(std::max(strongest * 1.1, 1.5) * 2) / 2};
}

std::optional<std::size_t> point_near(Vec2 pointer, const Curve& curve, const Plot& plot) {
  const auto distance = [&](CurvePoint point) { return length(plot.place(point) - pointer); };
  const auto nearest = std::ranges::min_element(curve.points, {}, distance);
  if (distance(*nearest) > px(10)) return std::nullopt;
  return static_cast<std::size_t>(nearest - curve.points.begin());
}

Curve with_point_moved(Curve curve, std::size_t index, CurvePoint to) {
  if (index > 0) to.time = std::max(to.time, curve.points[index - 1].time);
  if (index + 1 < curve.points.size()) to.time = std::min(to.time, curve.points[index + 1].time);
  curve.points[index] = to;
  return curve;
}

Curve with_point_added(Curve curve, CurvePoint point) {
  curve.points.insert(std::ranges::upper_bound(curve.points, point.time, {}, &CurvePoint::time),
                      point);
  return curve;
}

Curve with_point_removed(Curve curve, std::size_t index) {
  curve.points.erase(curve.points.begin() + static_cast<std::ptrdiff_t>(index));
  return curve;
}

void paint_axes(const Plot& plot) {
  const Box& box = plot.box;
  const double doomed_from = plot.place({0, 1}).y;
  paint_box({box.left, box.top, box.right, doomed_from}, palette::error.faded(0.09));
  paint_box({box.left, doomed_from, box.right, box.bottom}, palette::changed.faded(0.08));
  paint_text("doomed", {box.left + px(8), doomed_from - px(11)}, anchor::left,
             palette::error.faded(0.8));
  if (box.bottom - doomed_from > px(20)) {
    paint_text("slip", {box.right - px(8), box.bottom - px(11)}, anchor::right,
               palette::changed.faded(0.8));
  }

  const double numbers = box.left - px(8);
  paint_text("0", {numbers, box.bottom}, anchor::right, palette::text_dim);
  if (box.bottom - doomed_from > px(14)) {
    paint_text("1", {numbers, doomed_from}, anchor::right, palette::text_dim);
  }
  paint_text(fmt::format("{:g}", plot.extent.strength), {numbers, box.top}, anchor::right,
             palette::text_dim);
  for (const double share : {0.5, 1.0}) {
    paint_text(fmt::format("{:g} s", plot.extent.time * share),
               {blend(box.left, box.right, share), box.bottom + px(6)}, {share, 0},
               palette::text_dim);
  }
}

void paint_curve(ImDrawList& list, const Curve& curve, const Plot& plot,
                 std::optional<std::size_t> lit) {
  // One line at a time: a joint between two points in the same place has no direction.
  Vec2 from = plot.place({0, curve.points.front().strength});
  const auto line_to = [&](CurvePoint point) {
    const std::array ends{im(from), im(plot.place(point))};
    list.AddPolyline(ends.data(), 2, im(palette::accent), ImDrawFlags_None, px(2));
    from = plot.place(point);
  };
  std::ranges::for_each(curve.points, line_to);
  line_to({plot.extent.time, curve.points.back().strength});
  for (std::size_t index = 0; index < curve.points.size(); ++index) {
    list.AddCircleFilled(im(plot.place(curve.points[index])), px(index == lit ? 7 : 5),
                         im(palette::text));
  }
}

void paint_marker(ImDrawList& list, const Curve& curve, const Plot& plot, double time) {
  const Vec2 at = plot.place({std::min(time, plot.extent.time), curve.at(time)});
  paint_box({at.x - px(1), plot.box.top, at.x + px(1), plot.box.bottom}, palette::pull);
  list.AddCircleFilled(im(at), px(4), im(palette::pull));
}

}  // namespace

std::optional<Curve> CurveEditor::draw(const Curve& curve, std::optional<double> now,
                                       Landmarks& landmarks) {
  ImGui::InvisibleButton("curve", {ImGui::GetContentRegionAvail().x, px(160)});
  if (!ImGui::IsItemActive() || dragged_ >= curve.points.size()) dragged_.reset();
  if (!dragged_) extent_ = extent_of(curve);
  const Box item = last_item_box();
  const Plot plot{{item.left + px(32), item.top + px(8), item.right - px(6), item.bottom - px(24)},
                  extent_};

  const Vec2 pointer = vec(ImGui::GetMousePos());
  const bool hovered = ImGui::IsItemHovered();
  const std::optional<std::size_t> near = hovered ? point_near(pointer, curve, plot) : std::nullopt;
  if (ImGui::IsItemActivated()) dragged_ = near;

  std::optional<Curve> edited;
  if (dragged_ && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(2))) {
    edited = with_point_moved(curve, *dragged_, plot.point_at(pointer));
  } else if (near && ImGui::IsMouseClicked(ImGuiMouseButton_Right) && curve.points.size() > 1) {
    edited = with_point_removed(curve, *near);
  } else if (hovered && !near && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) &&
             curve.points.size() < Curve::max_points) {
    edited = with_point_added(curve, plot.point_at(pointer));
  }

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const std::optional<std::size_t> lit = dragged_ ? dragged_ : near;
  paint_axes(plot);
  paint_curve(list, curve, plot, lit);
  if (now) paint_marker(list, curve, plot, *now);
  if (lit) {
    const CurvePoint point = curve.points[*lit];
    ImGui::SetTooltip("%s", fmt::format("{:g} at {:g} s", point.strength, point.time).c_str());
  }
  for (std::size_t index = 0; ImGui::IsItemVisible() && index < curve.points.size(); ++index) {
    landmarks.mark(fmt::format("curve point {}", index),
                   Box::around(plot.place(curve.points[index]), {}));
  }
  return edited;
}

}  // namespace jumplab

#include <cmath>

#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

// To a power of ten that leaves 100 to 1,000 places, so that a drag gives 1850 and not 1847.3.
double rounded(double value, Range range) {
  const double digits = std::ceil(std::log10(100 / (range.max - range.min)) - 1e-9);
  const double power = std::round(std::pow(10, std::abs(digits)));
  return digits >= 0 ? std::round(value * power) / power : std::round(value / power) * power;
}

}  // namespace

std::optional<double> slider(double value, Range range, double reference) {
  ImGui::InvisibleButton("slider", {ImGui::GetContentRegionAvail().x, px(16)});
  const Box box = last_item_box();
  const float knob = px(6);
  const double left = box.left + knob;
  const double right = box.right - knob;
  const auto place = [&](double of) {
    return blend(left, right, std::clamp((of - range.min) / (range.max - range.min), 0.0, 1.0));
  };

  // Merely taking hold of the knob must not round a value that was typed exactly.
  std::optional<double> dragged;
  const ImGuiIO& io = ImGui::GetIO();
  const bool moved = ImGui::IsItemActivated() ? std::abs(io.MousePos.x - place(value)) > knob
                                              : ImGui::IsItemActive() && io.MouseDelta.x != 0;
  if (moved) {
    const double pointed = blend(range.min, range.max, (io.MousePos.x - left) / (right - left));
    value = std::clamp(rounded(pointed, range), range.min, range.max);
    dragged = value;
  }

  const double y = box.centre().y;
  const auto bar = [&](double from, double to, double half_height, Colour colour) {
    paint_box({from, y - half_height, to, y + half_height}, colour, px(2));
  };
  const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
  bar(box.left, box.right, px(2), palette::control_hovered);
  bar(box.left, place(value), px(2), palette::accent.faded(lit ? 0.9 : 0.55));
  bar(place(reference) - px(1), place(reference) + px(1), px(5), palette::text_dim);
  ImGui::GetWindowDrawList()->AddCircleFilled(im(Vec2{place(value), y}), knob,
                                              im(lit ? Colour{0xffffff} : palette::text_soft));
  return dragged;
}

}  // namespace jumplab

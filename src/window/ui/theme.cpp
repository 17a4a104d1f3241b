#include "window/ui/theme.h"

#include <cmath>
#include <initializer_list>

#include "window/render/imgui/convert.h"
#include "window/render/imgui/gui.h"

namespace jumplab {
namespace {

void set_colours(ImGuiStyle& style) {
  const auto set = [&](Colour colour, std::initializer_list<ImGuiCol> uses) {
    for (const ImGuiCol use : uses) style.Colors[use] = im_floats(colour);
  };
  set(palette::text, {ImGuiCol_Text});
  set(palette::text_dim, {ImGuiCol_TextDisabled});
  set(palette::panel, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg});
  set(Colour{0x161d29}, {ImGuiCol_PopupBg});
  set(palette::none, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_BorderShadow});
  set(palette::solid, {ImGuiCol_Border, ImGuiCol_Separator});
  set(palette::control, {ImGuiCol_FrameBg, ImGuiCol_Header});
  set(palette::control_hovered,
      {ImGuiCol_FrameBgHovered, ImGuiCol_HeaderHovered, ImGuiCol_Button, ImGuiCol_ScrollbarGrab});
  set(palette::control_active, {ImGuiCol_FrameBgActive, ImGuiCol_HeaderActive,
                                ImGuiCol_ButtonHovered, ImGuiCol_ScrollbarGrabHovered});
  set(palette::solid_edge, {ImGuiCol_ButtonActive, ImGuiCol_ScrollbarGrabActive});
  set(palette::accent, {ImGuiCol_CheckMark});
  set(palette::accent.faded(0.35), {ImGuiCol_TextSelectedBg});
  set(palette::backdrop.faded(0.65), {ImGuiCol_ModalWindowDimBg});
}

}  // namespace

void apply_theme(double ui_scale) {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {14, 12};
  style.FramePadding = {8, 4};
  style.ItemSpacing = {8, 8};
  style.ItemInnerSpacing = {6, 4};
  style.WindowRounding = 0;
  style.WindowBorderSize = 0;
  style.PopupRounding = 6;
  style.FrameRounding = 4;
  style.ScrollbarSize = 10;
  style.ScaleAllSizes(static_cast<float>(ui_scale));
  set_colours(style);
}

float px(double points) {
  return std::round(static_cast<float>(points) * ImGui::GetFontSize() / Gui::font_size);
}

}  // namespace jumplab

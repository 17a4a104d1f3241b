#include "window/render/imgui/gui.h"

#include <imgui_internal.h>

#include <cmath>

#include "window/render/imgui/convert.h"

namespace jumplab {

Gui::Gui(const Window& window, double ui_scale) : window_(&window), ui_scale_(ui_scale) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.UserData = &fonts_;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  ImGui::GetStyle().AntiAliasedLinesUseTex = false;  // That needs a filtered texture.
  ImGui::GetStyle().CircleTessellationMaxError = 0.15F;
  init_sdl_backend(window.handle(), window.renderer());

  remake_fonts();
}

void Gui::remake_fonts() {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  fonts_.fill(atlas, std::round(font_size * static_cast<float>(ui_scale_)));
  font_texture_ = upload_font_atlas(atlas, window_->renderer());
}

Gui::~Gui() {
  shut_down_sdl_backend();
  ImGui::DestroyContext();
}

void Gui::begin_frame(EventQueue& events, double seconds) {
  if (fonts_.lacks_characters()) remake_fonts();
  events.hand_over(window_->pixel_density());
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = im(window_->pixel_size().vec());
  io.DisplayFramebufferScale = {1, 1};
  io.DeltaTime = static_cast<float>(std::max(seconds, 1e-6));  // ImGui insists that time passes.
  ImGui::NewFrame();
  allow_tiny_curves();
}

const ImDrawData& Gui::end_frame() {
  ImGui::Render();
  return *ImGui::GetDrawData();
}

void Gui::end_typing() {
  ImGui::ClearActiveID();
}

bool Gui::close_menus(int kept) {
  if (ImGui::GetCurrentContext()->OpenPopupStack.size() <= kept) return false;
  ImGui::ClosePopupToLevel(kept, true);
  return true;
}

void note_characters(std::string_view text) {
  static_cast<FontAtlas*>(ImGui::GetIO().UserData)->note(text);
}

ImFont* gui_font(Font font) {
  return ImGui::GetIO().Fonts->Fonts[static_cast<int>(font)];
}

}  // namespace jumplab

#include "window/render/imgui/gui.h"

#include <imgui_internal.h>

#include <cmath>
#include <cstring>

#include "window/render/imgui/convert.h"
#include "window/render/text_cache.h"

namespace jumplab {
namespace {

void add_font(ImFontAtlas& atlas, Font font, float size) {
  // Latin with accents, Greek, Cyrillic, punctuation and arrows; in pairs, ended by 0.
  static constexpr auto ranges = std::to_array<ImWchar>(
      {0x20, 0x17F, 0x391, 0x3C9, 0x400, 0x45F, 0x2010, 0x2026, 0x2190, 0x2195, 0});
  ImFontConfig config;
  config.OversampleH = 1;
  config.PixelSnapH = true;

  // The atlas frees what it is given.
  const std::string_view bytes = font_bytes(font);
  void* const copy = IM_ALLOC(bytes.size());
  std::memcpy(copy, bytes.data(), bytes.size());
  atlas.AddFontFromMemoryTTF(copy, static_cast<int>(bytes.size()), size, &config, ranges.data());
}

}  // namespace

Gui::Gui(const Window& window, double ui_scale) : window_(&window), ui_scale_(ui_scale) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  ImGui::GetStyle().AntiAliasedLinesUseTex = false;  // That needs a filtered texture.
  ImGui::GetStyle().CircleTessellationMaxError = 0.15F;
  init_sdl_backend(window.handle(), window.renderer());

  remake_fonts();
}

void Gui::remake_fonts() {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  const float size = std::round(font_size * static_cast<float>(ui_scale_));
  for (const Font font : {Font::regular, Font::bold, Font::mono}) add_font(atlas, font, size);
  font_texture_ = upload_font_atlas(atlas, window_->renderer());
}

Gui::~Gui() {
  shut_down_sdl_backend();
  ImGui::DestroyContext();
}

void Gui::begin_frame(EventQueue& events, double seconds) {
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

ImFont* gui_font(Font font) {
  return ImGui::GetIO().Fonts->Fonts[static_cast<int>(font)];
}

}  // namespace jumplab

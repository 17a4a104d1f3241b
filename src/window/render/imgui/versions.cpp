#include "window/render/imgui/versions.h"

#include <imgui_internal.h>

#include <bit>
#include <cfloat>

#include "window/render/imgui/convert.h"

namespace jumplab {

void init_sdl_backend(SDL_Window* window, [[maybe_unused]] SDL_Renderer* renderer) {
#if IMGUI_VERSION_NUM >= 18700
  ImGui_ImplSDL2_InitForSDLRenderer(window, renderer);
  ImGui::GetIO().ConfigInputTrickleEventQueue = false;  // EventQueue already does this.
#else
  ImGui_ImplSDL2_InitForSDLRenderer(window);
#endif
}

void set_pointer(const PointerState& pointer) {
  ImGuiIO& io = ImGui::GetIO();
  const ImVec2 position = pointer.position ? im(*pointer.position) : ImVec2(-FLT_MAX, -FLT_MAX);
#if IMGUI_VERSION_NUM >= 18700
  io.AddMousePosEvent(position.x, position.y);
  for (std::size_t button = 0; button < pointer.buttons.size(); ++button) {
    io.AddMouseButtonEvent(static_cast<int>(button), pointer.buttons.at(button));
  }
  io.AddMouseWheelEvent(0, static_cast<float>(pointer.wheel));
#else
  io.MousePos = position;
  std::ranges::copy(pointer.buttons, std::begin(io.MouseDown));
  io.MouseWheel = static_cast<float>(pointer.wheel);
#endif
}

void set_modifiers([[maybe_unused]] Uint16 sdl_modifiers) {
  // Later backends take them from each key event by themselves.
#if IMGUI_VERSION_NUM < 18700
  ImGuiIO& io = ImGui::GetIO();
  io.KeyCtrl = (sdl_modifiers & KMOD_CTRL) != 0;
  io.KeyShift = (sdl_modifiers & KMOD_SHIFT) != 0;
  io.KeyAlt = (sdl_modifiers & KMOD_ALT) != 0;
  io.KeySuper = (sdl_modifiers & KMOD_GUI) != 0;
#endif
}

// Older versions give a radius under a millionth of a pixel no segments, and then divide by that.
void allow_tiny_curves() {
  auto& segments_by_radius = ImGui::GetDrawListSharedData()->CircleSegmentCounts;
  segments_by_radius[0] = segments_by_radius[1];
}

// The id is a pointer up to 1.91.3, and a 64-bit number after it.
ImTextureID texture_id(SDL_Texture* texture) {
  return std::bit_cast<ImTextureID>(texture);
}

void push_texture(ImDrawList& list, SDL_Texture* texture) {
#if IMGUI_VERSION_NUM >= 19200
  list.PushTexture(texture_id(texture));
#else
  list.PushTextureID(texture_id(texture));
#endif
}

void pop_texture(ImDrawList& list) {
#if IMGUI_VERSION_NUM >= 19200
  list.PopTexture();
#else
  list.PopTextureID();
#endif
}

SDL_Texture* texture_of(const ImDrawCmd& command) {
  return std::bit_cast<SDL_Texture*>(command.GetTexID());
}

std::string imgui_default_font_bytes() {
  ImFontAtlas atlas;
  atlas.AddFontDefault();
#if IMGUI_VERSION_NUM >= 19190
  const ImFontConfig& source = atlas.Sources.front();
#else
  const ImFontConfig& source = atlas.ConfigData.front();
#endif
  return {static_cast<const char*>(source.FontData), static_cast<std::size_t>(source.FontDataSize)};
}

}  // namespace jumplab

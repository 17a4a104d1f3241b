#pragma once

#include <SDL_events.h>
#include <SDL_render.h>
#include <imgui.h>

#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

#include <array>
#include <optional>
#include <string>

#include "physics/geometry/geometry.h"

// Every difference between the versions of Dear ImGui from 1.86 to 1.92.
namespace jumplab {

void init_sdl_backend(SDL_Window* window, SDL_Renderer* renderer);

struct PointerState {
  std::optional<Vec2> position;  // None outside the window.
  std::array<bool, 3> buttons{};
  double wheel = 0;
};

// These replace what the backend polled, which may be ahead of the events handed over so far.
void set_pointer(const PointerState& pointer);
void set_modifiers(Uint16 sdl_modifiers);

// After each start of a frame.
void allow_tiny_curves();

ImTextureID texture_id(SDL_Texture* texture);
void push_texture(ImDrawList& list, SDL_Texture* texture);
void pop_texture(ImDrawList& list);
SDL_Texture* texture_of(const ImDrawCmd& command);

std::string imgui_default_font_bytes();

}  // namespace jumplab

#pragma once

#include <SDL_render.h>
#include <imgui.h>

#include "window/platform/owned.h"

// The packages of Dear ImGui come without its SDL_Renderer backend.
namespace jumplab {

using Texture = Owned<SDL_Texture, SDL_DestroyTexture>;

// The texture must outlive every frame drawn with the atlas.
Texture upload_font_atlas(ImFontAtlas& atlas, SDL_Renderer* renderer);

// Positions are in pixels already: the whole UI is laid out at the framebuffer's scale.
void render_draw_data(const ImDrawData& data, SDL_Renderer* renderer);

}  // namespace jumplab

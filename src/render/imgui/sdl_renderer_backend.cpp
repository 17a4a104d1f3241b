#include "render/imgui/sdl_renderer_backend.h"

#include <cmath>

#include "platform/platform_error.h"
#include "render/imgui/versions.h"

namespace jumplab {
namespace {

void render_command(const ImDrawList& list, const ImDrawCmd& command, SDL_Renderer* renderer) {
  const auto pixel = [](float place) { return static_cast<int>(std::lround(place)); };
  const ImVec4& edges = command.ClipRect;
  const SDL_Rect clip{pixel(edges.x), pixel(edges.y), pixel(edges.z) - pixel(edges.x),
                      pixel(edges.w) - pixel(edges.y)};
  if (clip.w <= 0 || clip.h <= 0 || command.ElemCount == 0) return;
  SDL_RenderSetClipRect(renderer, &clip);

  constexpr int stride = sizeof(ImDrawVert);
  const ImDrawVert* vertices = list.VtxBuffer.Data + command.VtxOffset;
  SDL_RenderGeometryRaw(renderer, texture_of(command), &vertices->pos.x, stride,
                        reinterpret_cast<const SDL_Color*>(&vertices->col), stride, &vertices->uv.x,
                        stride, list.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
                        list.IdxBuffer.Data + command.IdxOffset,
                        static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
}

}  // namespace

Texture upload_font_atlas(ImFontAtlas& atlas, SDL_Renderer* renderer) {
  unsigned char* pixels = nullptr;
  int width = 0;
  int height = 0;
  atlas.GetTexDataAsRGBA32(&pixels, &width, &height);
  Texture texture(made_or_throw(
      SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height),
      "the font texture"));
  SDL_UpdateTexture(texture.get(), nullptr, pixels, 4 * width);
  SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
  atlas.SetTexID(texture_id(texture.get()));
  return texture;
}

void render_draw_data(const ImDrawData& data, SDL_Renderer* renderer) {
  for (int index = 0; index < data.CmdListsCount; ++index) {
    const ImDrawList& list = *data.CmdLists[index];
    for (const ImDrawCmd& command : list.CmdBuffer) render_command(list, command, renderer);
  }
  SDL_RenderSetClipRect(renderer, nullptr);
}

}  // namespace jumplab

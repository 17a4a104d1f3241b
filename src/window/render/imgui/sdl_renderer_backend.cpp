#include "window/render/imgui/sdl_renderer_backend.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "window/platform/platform_error.h"
#include "window/render/imgui/convert.h"
#include "window/render/imgui/versions.h"

namespace jumplab {
namespace {

bool is_software(SDL_Renderer* renderer) {
  SDL_RendererInfo info{};
  return SDL_GetRendererInfo(renderer, &info) == 0 && (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

void render_triangles(std::span<const ImDrawVert> vertices, std::span<const ImDrawIdx> indices,
                      SDL_Texture* texture, SDL_Renderer* renderer) {
  constexpr int stride = sizeof(ImDrawVert);
  const ImDrawVert& first = vertices.front();
  SDL_RenderGeometryRaw(renderer, texture, &first.pos.x, stride,
                        reinterpret_cast<const SDL_Color*>(&first.col), stride, &first.uv.x, stride,
                        static_cast<int>(vertices.size()), indices.data(),
                        static_cast<int>(indices.size()), sizeof(ImDrawIdx));
}

// ImGui paints plain colour from one white texel. On a large triangle, SDL's software renderer
// overflows while finding that texel, and reads outside the texture.
void render_plain_triangles_untextured(std::span<const ImDrawVert> vertices,
                                       std::span<const ImDrawIdx> indices, SDL_Texture* texture,
                                       SDL_Renderer* renderer) {
  const auto is_plain = [&](std::size_t triangle) {
    return vec(vertices[indices[triangle]].uv) == vec(vertices[indices[triangle + 1]].uv);
  };
  for (std::size_t first = 0, end = 0; first < indices.size(); first = end) {
    while (end < indices.size() && is_plain(end) == is_plain(first)) end += 3;
    const auto run = indices.subspan(first, end - first);
    render_triangles(vertices.first(std::ranges::max(run) + 1U), run,
                     is_plain(first) ? nullptr : texture, renderer);
  }
}

void render_command(const ImDrawList& list, const ImDrawCmd& command, SDL_Renderer* renderer) {
  const auto pixel = [](float place) { return static_cast<int>(std::lround(place)); };
  const ImVec4& edges = command.ClipRect;
  const SDL_Rect clip{pixel(edges.x), pixel(edges.y), pixel(edges.z) - pixel(edges.x),
                      pixel(edges.w) - pixel(edges.y)};
  if (clip.w <= 0 || clip.h <= 0 || command.ElemCount == 0) return;
  SDL_RenderSetClipRect(renderer, &clip);

  const std::span<const ImDrawIdx> indices(list.IdxBuffer.Data + command.IdxOffset,
                                           command.ElemCount);
  // SDL checks every vertex that it is given, so it gets no more than are used.
  const std::span<const ImDrawVert> vertices(list.VtxBuffer.Data + command.VtxOffset,
                                             std::ranges::max(indices) + 1U);
  (is_software(renderer) ? render_plain_triangles_untextured : render_triangles)(
      vertices, indices, texture_of(command), renderer);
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
  SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
  for (int index = 0; index < data.CmdListsCount; ++index) {
    const ImDrawList& list = *data.CmdLists[index];
    for (const ImDrawCmd& command : list.CmdBuffer) render_command(list, command, renderer);
  }
  SDL_RenderSetClipRect(renderer, nullptr);
}

}  // namespace jumplab

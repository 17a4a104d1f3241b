#include "window/render/imgui/gui.h"

#include <imgui_internal.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <span>

#include "window/render/imgui/convert.h"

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

std::optional<std::size_t> button_index(Uint8 button) {
  switch (button) {
    case SDL_BUTTON_LEFT: return ImGuiMouseButton_Left;
    case SDL_BUTTON_RIGHT: return ImGuiMouseButton_Right;
    case SDL_BUTTON_MIDDLE: return ImGuiMouseButton_Middle;
    default: return std::nullopt;
  }
}

Vec2 in_pixels(int x, int y, double pixel_density) {
  return Vec2{static_cast<double>(x), static_cast<double>(y)} * pixel_density;
}

// For Ctrl+A and the like, old backends go by the position and new ones by the Latin letter.
SDL_Event as_on_a_us_keyboard(SDL_Event event) {
  SDL_Keysym& key = event.key.keysym;
  if (key.sym >= SDLK_a && key.sym <= SDLK_z) {
    key.scancode = static_cast<SDL_Scancode>(SDL_SCANCODE_A + (key.sym - SDLK_a));
  } else if (key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z) {
    key.sym = SDLK_a + (key.scancode - SDL_SCANCODE_A);
  }
  return event;
}

using Ranges = std::vector<ImWchar>;  // In pairs, ended by 0.

// Latin with accents, Greek, Cyrillic, punctuation and arrows.
constexpr auto usual_ranges = std::to_array<std::pair<ImWchar, ImWchar>>(
    {{0x20, 0x17F}, {0x391, 0x3C9}, {0x400, 0x45F}, {0x2010, 0x2026}, {0x2190, 0x2195}});
constexpr std::size_t most_noted = 3000;  // The atlas must fit in one texture.

bool is_usual(char32_t character) {
  return std::ranges::any_of(usual_ranges, [&](const auto& range) {
    return character >= range.first && character <= range.second;
  });
}

ImFontConfig plain_config() {
  ImFontConfig config;
  config.OversampleH = 1;
  config.PixelSnapH = true;
  return config;
}

void add_own_font(ImFontAtlas& atlas, Font font, float size, const Ranges& ranges) {
  // The atlas frees what it is given.
  const std::string_view bytes = font_bytes(font);
  void* const copy = IM_ALLOC(bytes.size());
  std::memcpy(copy, bytes.data(), bytes.size());
  const ImFontConfig config = plain_config();
  atlas.AddFontFromMemoryTTF(copy, static_cast<int>(bytes.size()), size, &config, ranges.data());
}

// It adds only what the font before it lacks.
void merge_system_font(ImFontAtlas& atlas, const FontFile& file, float size, const Ranges& ranges) {
  ImFontConfig config = plain_config();
  config.MergeMode = true;
  config.FontNo = static_cast<decltype(config.FontNo)>(file.index);
  atlas.AddFontFromFileTTF(file.path.c_str(), size, &config, ranges.data());
}

}  // namespace

void render_draw_data(const ImDrawData& data, SDL_Renderer* renderer) {
  SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
  for (int index = 0; index < data.CmdListsCount; ++index) {
    const ImDrawList& list = *data.CmdLists[index];
    for (const ImDrawCmd& command : list.CmdBuffer) render_command(list, command, renderer);
  }
  SDL_RenderSetClipRect(renderer, nullptr);
}

void EventQueue::push(const SDL_Event& event) {
  const bool repeat = event.type == SDL_KEYDOWN && event.key.repeat != 0;  // ImGui makes its own.
  if (!repeat) events_.push_back(event);
}

void EventQueue::hand_over(double pixel_density) {
  pointer_.wheel = 0;
  for (bool done = false; !done && !events_.empty(); events_.pop_front()) {
    done = hand_over(events_.front(), pixel_density);
  }
  ImGui_ImplSDL2_NewFrame();
  set_pointer(pointer_);
  set_modifiers(modifiers_);
}

bool EventQueue::hand_over(const SDL_Event& event, double pixel_density) {
  switch (event.type) {
    case SDL_MOUSEMOTION:
      pointer_.position = in_pixels(event.motion.x, event.motion.y, pixel_density);
      return false;
    case SDL_MOUSEWHEEL: pointer_.wheel += event.wheel.preciseY; return false;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      pointer_.position = in_pixels(event.button.x, event.button.y, pixel_density);
      if (const auto index = button_index(event.button.button)) {
        pointer_.buttons.at(*index) = event.type == SDL_MOUSEBUTTONDOWN;
      }
      ImGui_ImplSDL2_ProcessEvent(&event);  // It holds on to the pointer while a button is down.
      return true;
    case SDL_KEYDOWN:
    case SDL_KEYUP: {
      modifiers_ = event.key.keysym.mod;
      // Outside a text field keys are the game's: Tab must not move into one, nor fill the queue.
      const bool typing = ImGui::GetIO().WantTextInput;
      const SDL_Event as_us = as_on_a_us_keyboard(event);
      if (typing || event.type == SDL_KEYUP) ImGui_ImplSDL2_ProcessEvent(&as_us);
      return typing;
    }
    case SDL_TEXTINPUT: ImGui_ImplSDL2_ProcessEvent(&event); return false;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) pointer_.buttons = {};
      if (event.window.event == SDL_WINDOWEVENT_LEAVE &&
          std::ranges::count(pointer_.buttons, true) == 0) {
        pointer_.position.reset();
      }
      return false;
    default: return false;
  }
}

void FontAtlas::note(std::string_view text) {
  if (std::ranges::all_of(text,
                          [](char byte) { return static_cast<unsigned char>(byte) < 0x80; })) {
    return;
  }
  for (const char32_t character : utf8::utf8to32(utf8::replace_invalid(text))) {
    const bool has_room = character <= IM_UNICODE_CODEPOINT_MAX && noted_.size() < most_noted;
    if (character < ' ' || is_usual(character) || !has_room) continue;
    lacks_characters_ = noted_.insert(static_cast<ImWchar>(character)).second || lacks_characters_;
  }
}

void FontAtlas::fill(ImFontAtlas& atlas, float size) {
  own_ranges_.clear();
  system_ranges_.clear();
  for (const auto& [first, last] : usual_ranges) {
    own_ranges_.insert(own_ranges_.end(), {first, last});
  }
  for (const ImWchar character : noted_) {
    own_ranges_.insert(own_ranges_.end(), 2, character);
    if (const auto file = system_font_with(character)) {
      Ranges& ranges = system_ranges_[*file];
      ranges.insert(ranges.end(), 2, character);
    }
  }
  own_ranges_.push_back(0);
  for (auto& [file, ranges] : system_ranges_) ranges.push_back(0);

  atlas.Clear();
  for (const Font font : {Font::regular, Font::bold, Font::mono}) {
    add_own_font(atlas, font, size, own_ranges_);
    for (const auto& [file, ranges] : system_ranges_) merge_system_font(atlas, file, size, ranges);
  }
  lacks_characters_ = false;
}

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
  unsigned char* pixels = nullptr;
  PixelSize size;
  atlas.GetTexDataAsRGBA32(&pixels, &size.width, &size.height);
  font_texture_ = make_texture(window_->renderer(), size, pixels, "the font texture");
  atlas.SetTexID(texture_id(font_texture_.get()));
}

Gui::~Gui() {
  ImGui_ImplSDL2_Shutdown();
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

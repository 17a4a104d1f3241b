#pragma once

#include <SDL_events.h>
#include <SDL_render.h>
#include <imgui.h>

#include <deque>
#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "window/platform/window.h"
#include "window/render/imgui/versions.h"
#include "window/render/typesetter.h"
#include "window/scene/shapes.h"

namespace jumplab {

// The packages of Dear ImGui come without its SDL_Renderer backend, so this stands in for it.
// Positions are in pixels already: the whole UI is laid out at the framebuffer's scale.
void render_draw_data(const ImDrawData& data, SDL_Renderer* renderer);

// Dear ImGui 1.86 sees only the state of keys and buttons at the start of a frame, so it would
// miss a quick click. This hands it one press or release a frame. The game does not wait for it.
class EventQueue {
 public:
  void push(const SDL_Event& event);
  bool empty() const { return events_.empty(); }

  // Starts the backend's frame with the events up to the next press or release.
  void hand_over(double pixel_density);

 private:
  // Returns whether the frame must end after this event.
  bool hand_over(const SDL_Event& event, double pixel_density);

  std::deque<SDL_Event> events_;
  PointerState pointer_;
  Uint16 modifiers_ = KMOD_NONE;
};

// Fills Dear ImGui's atlas, which holds only the characters that it was made with.
class FontAtlas {
 public:
  // Call for any text that may be the user's. What is new in it shows from the next `fill` on.
  void note(std::string_view text);
  bool lacks_characters() const { return lacks_characters_; }

  // With the fonts in the order of `Font`.
  void fill(ImFontAtlas& atlas, float size);

 private:
  std::set<ImWchar> noted_;
  bool lacks_characters_ = false;
  // The atlas points into these.
  std::vector<ImWchar> own_ranges_;
  std::map<FontFile, std::vector<ImWchar>> system_ranges_;
};

// Dear ImGui on a window, with its fonts drawn for one UI scale.
class Gui {
 public:
  static constexpr float font_size = 16;  // In points.

  Gui(const Window& window, double ui_scale);
  ~Gui();
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;

  double ui_scale() const { return ui_scale_; }

  // Between frames.
  void remake_fonts();
  void begin_frame(EventQueue& events, double seconds);
  // Ends the frame. Its draw lists can then be rendered.
  static const ImDrawData& end_frame();

  static void end_typing();
  // All but the first `kept`, since a dialog counts as one. Returns whether any was open.
  static bool close_menus(int kept);

 private:
  const Window* window_;
  double ui_scale_;
  FontAtlas fonts_;
  Texture font_texture_;  // It must outlive every frame drawn with the atlas.
};

// For the present context.
ImFont* gui_font(Font font);
// From the next frame on, its fonts have these characters, if any font does.
void note_characters(std::string_view text);

}  // namespace jumplab

#pragma once

#include "window/platform/window.h"
#include "window/render/imgui/event_queue.h"
#include "window/render/imgui/font_atlas.h"
#include "window/render/imgui/sdl_renderer_backend.h"
#include "window/scene/shapes.h"

namespace jumplab {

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
  Texture font_texture_;
};

// For the present context.
ImFont* gui_font(Font font);
// From the next frame on, its fonts have these characters, if any font does.
void note_characters(std::string_view text);

}  // namespace jumplab

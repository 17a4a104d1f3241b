#pragma once

#include <optional>
#include <vector>

#include "window/app/settings_saver.h"
#include "window/platform/gamepads.h"
#include "window/platform/speaker.h"
#include "window/platform/window.h"
#include "window/render/imgui/gui.h"
#include "window/render/painter.h"
#include "window/scene/camera.h"
#include "window/scene/scene.h"
#include "window/sound/synth.h"
#include "window/ui/ui.h"

namespace jumplab {

struct AppOptions {
  WindowOptions window;
  Preferences preferences;
  WorkbenchOptions workbench;
  bool edit = false;
  bool devices = false;  // Whether to use the speaker and the gamepads.
};

// The window and all that is wired to it. It keeps no clock: each frame is told its time.
class App {
 public:
  App(const Setup& setup, const AppOptions& options);

  void frame(Duration elapsed);

  // The two halves of a frame. The first needs only the processor.
  const ImDrawData& prepare_frame(Duration elapsed);
  void show_frame(const ImDrawData& draw_data);

  void handle_events();
  void handle_event(SDL_Event event);
  // Looks after open files, unsaved work and settings. It must go on while no frames do.
  void tend_files(Duration elapsed);
  // Lets the camera ease as if `elapsed` had passed.
  void move_camera(Duration elapsed);
  Image picture();

  // Nothing on screen will change until the next event.
  bool at_rest() const;
  // The least time from one frame to the next.
  Duration frame_period() const;
  bool quitting() const { return quitting_; }

  Workbench& bench() { return bench_; }
  const Window& window() const { return window_; }
  const Preferences& preferences() const { return preferences_; }
  const Landmarks& landmarks() const { return landmarks_; }
  std::optional<Dialog> dialog() { return ui_.dialogs().shown(); }
  const Inspection& inspection() const { return inspection_; }
  const ReachView& reach() const { return reach_; }
  const Scene& scene() const { return scene_; }
  const Camera& camera() const { return camera_; }

 private:
  void handle_key(const KeyEvent& key);
  void handle_pad(const PadEvent& event);
  void play_sounds();
  void carry_out(Command command, bool with_shift = false);
  void cancel();
  void lose_focus();
  void toggle_panels();
  void paint_level();
  void show_editor();
  void show_game();
  void show_lab();
  Projection shaken_projection();
  void carry_out_in_editor(Command command, bool fine);
  void carry_out_on_files(Command command);
  void toggle_editor(std::optional<Vec2> play_from);
  void offer_map_roles(const Path& map);
  void quit();
  void note_window_size();
  double ui_scale() const;
  void fit_gui_to_window();
  double largest_ui_scale() const;
  Moment moment() {
    return {bench_.picture(), preferences_.interpolate ? bench_.run().blend() : 1,
            preferences_.presentation.in_effect(), &names_};
  }

  Workbench bench_;
  Window window_;
  Synth synth_;
  std::optional<Speaker> speaker_;
  std::optional<Gamepads> gamepads_;
  bool pad_used_last_ = false;
  ControlNames names_;
  Preferences preferences_;
  double heard_volume_ = preferences_.presentation.volume;  // A change of it plays a sample.
  std::optional<SettingsSaver> settings_;
  EventQueue gui_events_;
  std::optional<Gui> gui_;
  Painter painter_;
  Ui ui_;
  Landmarks landmarks_;
  std::vector<Command> commands_;
  Rebinder rebinder_;
  PlayMenus menus_{bench_, preferences_, rebinder_, commands_};
  PadMenuMoves pad_menu_moves_;
  Viewport viewport_;
  Camera camera_;
  Inspection inspection_;
  ReachView reach_;
  Scene scene_;
  Duration since_event_{};
  std::optional<std::size_t> framed_level_;  // The one that the editor's view was last fitted to.
  bool screenshot_due_ = false;
  bool quitting_ = false;
};

std::string png_of(const Image& image);

}  // namespace jumplab

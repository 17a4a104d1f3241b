#pragma once

#include "window/render/painter.h"
#include "window/scene/play_scene.h"
#include "window/scene/scene.h"
#include "window/ui/ui_context.h"

namespace jumplab {

// The picture of the level: in the lab, in the editor or as a game.
class LevelView {
 public:
  LevelView(UiContext& ui, SDL_Renderer* renderer) : ui_(&ui), painter_(renderer) {}

  // Drops all textures.
  void use_renderer(SDL_Renderer* renderer) { painter_.emplace(renderer); }

  // Lets the camera ease as if `elapsed` had passed.
  void move_camera(Duration elapsed);
  void paint(const std::optional<Card>& menu);
  const Scene& scene() const { return scene_; }
  // What could not be drawn of the level's art.
  const std::string& art_note() const { return art_note_; }
  Painter& painter() { return *painter_; }

  Viewport viewport;

 private:
  // The run's tick, or while editing the level as it starts.
  Moment moment();
  ArtLook* art_for(const SharedLevel& level);
  void show_editor();
  void show_game(const std::optional<Card>& menu);
  void show_candidates();
  void show_lab();
  Projection shaken_projection();

  UiContext* ui_;
  std::optional<Painter> painter_;
  Scene scene_;
  std::optional<ArtLook> art_;
  int wardrobe_revision_ = 0;  // That it was loaded at.
  std::string art_note_;
  std::optional<Simulation> edited_start_;
  std::optional<std::size_t> framed_level_;  // The one that the editor's view was last fitted to.
};

}  // namespace jumplab

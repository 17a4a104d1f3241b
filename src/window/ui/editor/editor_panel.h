#pragma once

#include <optional>
#include <vector>

#include "session/editor/editor.h"
#include "window/scene/canvas.h"
#include "window/ui/ui_context.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {

// In the place of the tabs while the level is edited: tools, the selection and the level's own
// keys.
class EditorPanel {
 public:
  void draw(UiContext& ui, const Box& area);

 private:
  void draw_selection(UiContext& ui);
  void draw_level_keys(UiContext& ui);
  void draw_tuning_picker(UiContext& ui, FileRef& named);

  TypedFields fields_;
  std::vector<std::string> tunings_;  // On offer, as they were when the picker was opened.
};

// The selection, its grips, what a drag would leave, and the hints.
void draw_editor_marks(Canvas& canvas, const Editor& editor, std::optional<Vec2> pointer,
                       const ControlNames& names);
// What the game would show of the middle of the editor's view.
void mark_viewport(Canvas& canvas, Vec2 size, const Level& level);
void mark_unsafe_respawns(Canvas& canvas, const std::vector<UnsafeRespawn>& respawns);

}  // namespace jumplab

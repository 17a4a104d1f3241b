#pragma once

#include <optional>

#include "window/ui/dialogs/export_dialog.h"
#include "window/ui/dialogs/file_chooser.h"
#include "window/ui/dialogs/my_game_dialog.h"
#include "window/ui/dialogs/roles_dialog.h"
#include "window/ui/ui_context.h"

namespace jumplab {

// Draws the one dialog that the session has up.
class Dialogs {
 public:
  void draw(UiContext& ui);

 private:
  void prepare(UiContext& ui);
  // Returns whether it stays up.
  bool draw_body(UiContext& ui, Dialog dialog);

  std::optional<FileChooser> chooser_;
  std::optional<MyGameDialog> my_game_;
  std::optional<RolesDialog> roles_;
  ExportDialog export_;
};

// Which keys and pad buttons play the game. Returns whether it is still open.
bool draw_bindings_dialog(UiContext& ui);

}  // namespace jumplab

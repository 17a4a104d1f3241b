#pragma once

#include <optional>

#include "window/ui/dialogs/export_dialog.h"
#include "window/ui/dialogs/file_chooser.h"
#include "window/ui/dialogs/roles_dialog.h"

namespace jumplab {

enum class Dialog { file, export_tuning, map_roles, bindings, help, quit };

constexpr bool takes_the_keyboard(Dialog dialog) {
  return dialog != Dialog::help && dialog != Dialog::quit;
}

// The one dialog that may be up at a time.
class Dialogs {
 public:
  void show(Dialog dialog);
  void ask_for_file(FileRequest request);
  // For the open level, if it came from a map.
  void ask_for_roles(Workbench& bench);
  void close() { shown_.reset(); }
  std::optional<Dialog> shown() const { return shown_; }

  void draw(UiContext& ui);

 private:
  void draw_file_chooser(UiContext& ui);
  void draw_export(UiContext& ui);
  void draw_help(UiContext& ui);
  void draw_quit(UiContext& ui);

  std::optional<Dialog> shown_;
  std::optional<FileChooser> chooser_;
  std::optional<RolesDialog> roles_;
  ExportDialog export_;
  bool quit_after_saving_ = false;
};

}  // namespace jumplab

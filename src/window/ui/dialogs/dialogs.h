#pragma once

#include <optional>

#include "window/ui/dialogs/export_dialog.h"
#include "window/ui/dialogs/file_chooser.h"
#include "window/ui/dialogs/hero_dialog.h"

#include "window/ui/ui_context.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {

// The view, the tile size, the hero, the viewport and the feel to start from.
class MyGameDialog {
 public:
  explicit MyGameDialog(const Session& session) : setup_(GameSetup::of(session)) {}

  // Returns whether it stays up, or has handed over to the file dialog.
  bool draw(UiContext& ui);

 private:
  void draw_fields(UiContext& ui);
  void draw_preset_picker(UiContext& ui);

  GameSetup setup_;
  std::string preset_;  // Empty for the open tuning.
  // Until they are typed, these two follow the tile size.
  bool has_own_hero_ = false;
  bool has_own_viewport_ = false;
  TypedFields fields_;
};

// What a browser keeps for the page, to download, delete or go back to.
class KeptFilesDialog {
 public:
  // Returns whether it stays up.
  bool draw(UiContext& ui);

 private:
  // Returns whether the files have changed.
  bool draw_row(UiContext& ui, const Path& file);

  std::vector<Path> files_;
  Path to_delete_;  // The user has been asked about it.
};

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

  std::optional<HeroDialog> hero_;
  ExportDialog export_;
  KeptFilesDialog kept_files_;
};

}  // namespace jumplab

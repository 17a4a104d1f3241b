#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "files/storage/files.h"
#include "physics/geometry/geometry.h"
#include "session/settings/bindings.h"
#include "session/workbench/game_folder.h"

namespace jumplab {

// What a file dialog asks, and does with the answer.
struct FileRequest {
  std::string title;
  std::string explanation;
  Path suggestion;                           // A folder, or a file to save as.
  bool suggests_own_file = false;            // The one that it was opened from or last saved to.
  std::vector<std::string_view> extensions;  // The first is added to a saved name that has none.
  bool picks_folder = false;                 // One to save into need not be there yet.
  // Set only for saving. If the user must first agree to replace something, it says what.
  std::function<std::optional<std::string>(const Path&)> in_the_way;
  // Opens or saves. If it fails, the dialog stays up with the error.
  std::function<bool(const Path&)> act;
};

enum class Dialog {
  file,
  my_game,
  export_tuning,
  game_folder,
  hero,
  bindings,
  help,
  first_steps,
  kept_files,
  quit
};

// What the session and a window say to each other. It is plain data, so a test can be the window.
struct Shell {
  // The window keeps these true.
  KeyEvent last_key;
  ShortcutNames shortcuts;
  std::optional<Vec2> pointer;  // In level pixels, while it is over the level.
  bool typing = false;
  bool zoomed = false;
  std::vector<CommandId> posted;  // To carry out after the frame.

  // The window acts on these, and clears each that is due.
  std::optional<Dialog> dialog;
  std::optional<FileRequest> file_request_due;
  std::optional<HeroSpec> hero_due;       // For its dialog to open on.
  std::optional<GameFolder> game_folder;  // That its dialog is about.
  bool quit_after_saving = false;
  bool fit_view_due = false;
  bool whole_view_due = false;
  bool search_due = false;
  bool full_screen_toggle_due = false;
  bool screenshot_due = false;
  bool quitting = false;

  std::string_view keys_of(CommandId command) const { return shortcuts.of(command); }
  void post(CommandId command) { posted.push_back(command); }
  void show(Dialog next) {
    quit_after_saving = dialog == Dialog::quit;
    dialog = next;
  }
  void ask_for_file(FileRequest request) {
    file_request_due = std::move(request);
    show(Dialog::file);
  }
};

}  // namespace jumplab

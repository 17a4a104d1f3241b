#pragma once

#include <functional>
#include <optional>
#include <string>

#include "ui/ui_context.h"

namespace jumplab {

enum class Dialog { open, save_tuning, save_replay, save_test, help, quit };

constexpr bool takes_a_path(Dialog dialog) {
  return dialog != Dialog::help && dialog != Dialog::quit;
}

// The one dialog that may be up at a time.
class Dialogs {
 public:
  void show(Dialog dialog, Workbench& bench);
  void close() { shown_.reset(); }
  std::optional<Dialog> shown() const { return shown_; }

  void draw(UiContext& ui);

 private:
  void draw_open(UiContext& ui);
  void draw_save_tuning(UiContext& ui);
  void draw_save_replay(UiContext& ui);
  void draw_save_test(UiContext& ui);
  void draw_help(UiContext& ui);
  void draw_quit(UiContext& ui);

  // Returns the path once the user has confirmed it.
  std::optional<Path> ask_for_path(UiContext& ui, std::string_view verb);
  // The same, once they have also agreed to replace a file for which `in_the_way` is true.
  std::optional<Path> ask_where_to_save(UiContext& ui, std::string_view extension,
                                        const std::function<bool(const Path&)>& in_the_way);
  void draw_cancel(UiContext& ui, const char* label);

  std::optional<Dialog> shown_;
  std::string path_;
  std::optional<Path> to_replace_;  // An existing file that the user has been asked about.
  bool wants_focus_ = false;
  bool quit_after_saving_ = false;
};

}  // namespace jumplab

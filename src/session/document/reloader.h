#pragma once

#include "files/storage/file_watch.h"
#include "session/document/document.h"
#include "session/document/messages.h"

namespace jumplab {

// Brings in what other programs save over the open files. Changes to different values of a tuning
// are merged; before it replaces any of the user's, it asks.
class Reloader {
 public:
  Reloader(Document& document, Messages& messages) : document_(&document), messages_(&messages) {}

  // Returns whether any file had changed.
  bool look(Duration elapsed);

 private:
  void reload_tuning(Slot slot);
  void reload_level();
  void take_tuning(const LoadedTuning& on_disk, bool theirs_win);
  void take_level(std::size_t index, const LoadedLevel& on_disk, bool keep_mine);
  void ask_whose(const Origin& origin, const std::string& what, std::function<void()> load,
                 std::function<void()> keep);

  Document* document_;
  Messages* messages_;
  FileWatch watch_;
  std::optional<Path> awaited_;  // A file that the map has come to name, and that is not there yet.
  Duration since_look_{};
};

}  // namespace jumplab

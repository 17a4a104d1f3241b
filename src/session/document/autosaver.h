#pragma once

#include "files/storage/recovery.h"
#include "session/document/document.h"
#include "session/document/messages.h"

namespace jumplab {

// Keeps unsaved work on disk as it changes, and offers back what earlier windows left there.
class Autosaver {
 public:
  Autosaver(const Path& folder, Document& document, Messages& messages);

  // Writes a change at once, or during a drag once a second.
  void tend(Duration elapsed);
  // Returns whether all unsaved work is on disk.
  bool keep_now();

 private:
  void offer(const std::shared_ptr<RecoveryFile>& left);

  Document* document_;
  Messages* messages_;
  RecoveryFile file_;
  std::int64_t tried_revision_ = 0;
  bool failed_ = false;
  Duration waited_{};
};

}  // namespace jumplab

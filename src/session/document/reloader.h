#pragma once

#include "files/storage/files.h"
#include "session/document/document.h"
#include "session/document/messages.h"

namespace jumplab {

// Brings in what other programs save over the open files. Changes to different values of a tuning
// are merged; before it replaces any of the user's, it asks.
class Reloader {
 public:
  Reloader(Document& document, Messages& messages) : document_(&document), messages_(&messages) {}

  // Call at intervals. Returns whether any file had changed.
  bool look();

 private:
  template <typename T>
  bool look_at(const Draft<T>& draft);
  template <typename T>
  void reload(Draft<T> draft);

  Document* document_;
  Messages* messages_;
  FileWatch watch_;
};

}  // namespace jumplab

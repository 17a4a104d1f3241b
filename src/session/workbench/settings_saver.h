#pragma once

#include "files/storage/user_folder.h"
#include "session/document/messages.h"
#include "session/settings/preferences.h"

namespace jumplab {

// Saves what the user changes of their preferences. What the command line set is not theirs.
class SettingsSaver {
 public:
  SettingsSaver(const UserFolder& folder, Preferences at_start)
      : file_(folder.settings()), saved_(std::move(at_start)) {}

  // A change waits a moment, for the rest of a resize.
  void tend(const Preferences& preferences, Duration elapsed, Messages& messages);
  void save(const Preferences& preferences, Messages& messages);

 private:
  Path file_;
  Preferences saved_;
  Duration waited_{};
  bool has_complained_ = false;
};

}  // namespace jumplab

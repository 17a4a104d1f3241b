#pragma once

#include <string>

#include "files/storage/files.h"
#include "session/settings/preferences.h"

namespace jumplab {

Preferences read_settings_file(std::string text, const std::string& source);
std::string write_settings_file(Preferences preferences);

// The user's file, which several windows may share. The defaults if there is none.
Preferences load_settings(const Path& file);

// Writes only what has changed from `before` to `after`. A file that does not load is left alone.
void save_changed_settings(const Path& file, const Preferences& before, const Preferences& after);

}  // namespace jumplab

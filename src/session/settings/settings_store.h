#pragma once

#include "files/storage/files.h"
#include "session/settings/preferences.h"

// The user's settings file, which several windows may share.
namespace jumplab {

// The defaults if there is no such file.
Preferences load_settings(const Path& file);

// Writes only what has changed from `before` to `after`. A file that does not load is left alone.
void save_changed_settings(const Path& file, const Preferences& before, const Preferences& after);

}  // namespace jumplab

#pragma once

#include <string>

#include "files/storage/files.h"
#include "session/settings/preferences.h"

namespace jumplab {

class TomlTable;

// A dial as the settings and a project have it. One that `table` lacks stays as it is.
void read_dial(const PresentationDial& dial, const TomlTable& table, Presentation& presentation);
std::string dial_line(const PresentationDial& dial, const Presentation& presentation);

Preferences read_settings_file(std::string text, const std::string& source);
std::string write_settings_file(const Preferences& preferences);

// The user's file, which several windows may share. The defaults if there is none.
Preferences load_settings(const Path& file);

// Writes only what has changed from `before` to `after`. A file that does not load is left alone.
void save_changed_settings(const Path& file, const Preferences& before, const Preferences& after);

}  // namespace jumplab

#pragma once

#include <string>

#include "session/settings/preferences.h"

namespace jumplab {

Preferences read_settings_file(std::string text, const std::string& source);
std::string write_settings_file(const Preferences& preferences);

}  // namespace jumplab

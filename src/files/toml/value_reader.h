#pragma once

#include "files/toml/reader.h"
#include "physics/tuning/parameter.h"

namespace jumplab {

// The one way into a tuning value, for files, --set, tapes and typed fields alike.
Value read_value(const Parameter& parameter, const TomlValue& source);

}  // namespace jumplab

#pragma once

#include "cli/arguments.h"
#include "window/app/app.h"

namespace jumplab {

// The arguments win over `saved`.
AppOptions app_options(const Arguments& arguments, const Setup& setup,
                       const Preferences& saved = {});

}  // namespace jumplab

#pragma once

#include "app/app.h"
#include "cli/arguments.h"

namespace jumplab {

// The arguments win over `saved`.
AppOptions app_options(const Arguments& arguments, const Setup& setup,
                       const Preferences& saved = {});

}  // namespace jumplab

#pragma once

#include "app/app.h"
#include "cli/arguments.h"

namespace jumplab {

AppOptions app_options(const Arguments& arguments);

}  // namespace jumplab

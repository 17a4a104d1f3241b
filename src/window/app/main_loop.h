#pragma once

#include "window/app/app.h"

namespace jumplab {

// Runs frames by the real clock until the user quits.
void run_main_loop(App& app);

}  // namespace jumplab

#pragma once

#include <string>

#include "files/reports/check_text.h"

namespace jumplab {

// One HTML page that needs no other file and has no script. Broken rooms come first.
std::string check_page(const CheckReport& report);

}  // namespace jumplab

#pragma once

#include <functional>
#include <string>

#include "files/reports/check_text.h"

namespace jumplab {

// Gives an SVG element.
using RoomPicture = std::function<std::string(const CheckedRoom&)>;

// One HTML page that needs no other file and has no script. Broken rooms come first.
std::string check_page(const CheckReport& report, const RoomPicture& picture_of);

// For between tags. None of the user's text goes into an attribute.
std::string as_html(std::string_view text);

}  // namespace jumplab

#pragma once

#include <string>
#include <string_view>

// What the reports' HTML pages share. They need no other file, and have no script.

namespace jumplab {

// All that comes before the page's first heading.
std::string page_head(std::string_view title);

// For between tags. None of the user's text goes into an attribute.
std::string as_html(std::string_view text);

}  // namespace jumplab

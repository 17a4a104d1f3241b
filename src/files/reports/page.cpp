#include "files/reports/page.h"

#include <fmt/format.h>

#include "files/text/input_error.h"

namespace jumplab {
namespace {

constexpr std::string_view head = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
body { margin: 0 auto; max-width: 84rem; padding: 1.5rem; background: #0a0e14; color: #e2e8f0;
       font: 1rem/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
section { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr)); gap: 1rem; }
article { padding: 1rem; background: #141a24; border-radius: 0.5rem; border-top: 3px solid var(--verdict); }
h2 { color: var(--verdict); margin-top: 2rem; }
h3, article p, ul { margin: 0 0 0.5rem; }
ul { padding-left: 1.2rem; max-height: 14rem; overflow-y: auto; }
article > svg { display: block; width: 100%; max-height: 20rem; margin-bottom: 0.5rem; }
.aside { color: #a9b7cc; font-size: 0.9rem; }
.broken { --verdict: #f87171; }
.unknown { --verdict: #fbbf24; }
.ok { --verdict: #4ade80; }
</style>
)";

}  // namespace

std::string page_head(std::string_view title) {
  return fmt::format("{}<title>Jump Lab: {}</title>\n", head, as_html(title));
}

std::string as_html(std::string_view text) {
  std::string html;
  for (const char character : escaped_line(text)) {
    switch (character) {
      case '<': html += "&lt;"; break;
      case '>': html += "&gt;"; break;
      case '&': html += "&amp;"; break;
      default: html += character;
    }
  }
  return html;
}

}  // namespace jumplab

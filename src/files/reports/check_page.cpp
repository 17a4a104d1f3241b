#include "files/reports/check_page.h"

#include <fmt/format.h>

#include "files/text/input_error.h"

namespace jumplab {
namespace {

constexpr std::string_view head = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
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

constexpr std::string_view legend =
    "In a picture, the spawn is blue, doors are violet, the goal is green and spikes are red. "
    "A red frame marks what is not got to, a green arc the jump that no longer lands, and a red "
    "arc one "
    "that is too tight.";

std::string article_for(const CheckedRoom& room, const RoomPicture& picture_of) {
  const std::string tightest = tightest_text(room.verdict);
  std::string reasons;
  for (const std::string& reason : room.reasons()) reasons += "<li>" + as_html(reason) + "</li>";
  return fmt::format("<article><h3>{}</h3><p class=\"aside\">{}{}{}</p>\n{}\n{}</article>\n",
                     as_html(room.name), as_html(room.source), tightest.empty() ? "" : " · ",
                     tightest, picture_of(room), reasons.empty() ? "" : "<ul>" + reasons + "</ul>");
}

}  // namespace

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

std::string check_page(const CheckReport& report, const RoomPicture& picture_of) {
  std::string page = fmt::format(
      "{0}<title>Jump Lab: {1}</title>\n<h1>{2}</h1>\n<p>{1}. {3}</p>\n<p "
      "class=\"aside\">{4}</p>\n",
      head, as_html(report.subject), check_summary(report), as_html(check_heading(report)), legend);
  using Kind = RoomVerdict::Kind;
  for (const auto& [kind, title] :
       {std::pair{Kind::broken, "Broken"}, {Kind::unknown, "Unknown"}, {Kind::ok, "OK"}}) {
    if (report.count(kind) == 0) continue;
    page += fmt::format("<h2 class=\"{0}\">{1}</h2>\n<section class=\"{0}\">\n",
                        RoomVerdict{kind}.name(), title);
    for (const CheckedRoom& room : report.rooms) {
      if (room.verdict.kind == kind) page += article_for(room, picture_of);
    }
    page += "</section>\n";
  }
  return page + "</html>\n";
}

}  // namespace jumplab

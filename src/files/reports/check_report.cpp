#include "files/reports/check_report.h"

#include <fmt/format.h>

#include <algorithm>

#include "files/reports/reach_text.h"
#include "files/text/input_error.h"
#include "files/text/json.h"
#include "files/text/words.h"
#include "physics/base/plural.h"

namespace jumplab {
namespace {

// Empty if it is at no edge of the room.
std::string_view side_of(const NamedArea& door, const Level& room) {
  const Box box = door.rect.box().grown(room.tile);
  if (box.left <= 0) return " on the left";
  if (box.right >= room.size.x) return " on the right";
  if (box.top <= 0) return " at the top";
  return box.bottom >= room.size.y ? " at the bottom" : "";
}

// With no more than it takes to tell it from the others.
std::string door_name(const NamedArea& door, const Level& room, const std::string& place) {
  std::string name = "the door" + (door.name.empty() ? "" : " " + in_quotes(door.name));
  if (std::ranges::count(room.doors, door.name, &NamedArea::name) == 1) return name;
  const std::string_view side = side_of(door, room);
  const auto is_alike = [&](const NamedArea& other) {
    return other.name == door.name && side_of(other, room) == side;
  };
  const bool side_tells = !side.empty() && std::ranges::count_if(room.doors, is_alike) == 1;
  return name + (side_tells ? std::string(side) : place);
}

std::string spot_name(Spot spot, const Level& room) {
  const Vec2 at = spot.box_in(room).centre();
  const std::string place = fmt::format(" at {:.0f}, {:.0f}", at.x, at.y);
  switch (spot.kind) {
    case Spot::Kind::spawn: return "the spawn";
    case Spot::Kind::goal: return "the goal";
    case Spot::Kind::coin: return "the coin" + place;
    case Spot::Kind::door: break;
  }
  return door_name(room.doors.at(spot.index), room, place);
}

std::string fault_text(const Fault& fault, const Level& room) {
  const std::string way =
      fmt::format("{}to {}", fault.from ? "from " + spot_name(*fault.from, room) + " " : "",
                  spot_name(fault.to, room));
  const std::string jump =
      fault.jump ? jump_name(*fault.jump, *fault.course,
                             fault.to.kind == Spot::Kind::door ? "the door" : "the goal")
                 : "";
  switch (fault.kind) {
    case Fault::Kind::not_found: return fmt::format("No way {} is found.", way);
    case Fault::Kind::lost:
      return fmt::format("The way {} is lost.{}", way,
                         jump.empty() ? "" : " This jump no longer lands: " + jump + ".");
    case Fault::Kind::too_tight: break;
  }
  return fmt::format("The way {} has a jump with a window of only {}: {}.", way,
                     window_text(fault.jump.value(), *fault.course), jump);
}

std::string unknown_text(RoomVerdict::Unknown why, const Level& room) {
  switch (why) {
    case RoomVerdict::Unknown::no_start:
      return fmt::format(
          "It has no door and {}, so any start would be a guess.",
          room.doubts_include(Doubt::several_spawns) ? "several spawns" : "no spawn");
    case RoomVerdict::Unknown::nothing_to_get_to: return "It has no goal or other door to get to.";
    case RoomVerdict::Unknown::too_many_doors:
      return fmt::format("It is over the limit of {} doors in a room.", RoomWays::most_doors);
    case RoomVerdict::Unknown::too_large: return "This top-view room is too large to search.";
    case RoomVerdict::Unknown::cut_short: break;
  }
  return "The search ran out of its budget.";
}

// As in "Judged with default, against all-moves."
std::string check_heading(const CheckReport& report) {
  return fmt::format("Judged with {}{}{}.", report.tuning,
                     report.against.empty() ? "" : ", against ", report.against);
}

// As in "30 rooms: 21 ok, 9 broken, 0 unknown."
std::string check_summary(const CheckReport& report) {
  return fmt::format("{}: {} ok, {} broken, {} unknown.", counted(std::ssize(report.rooms), "room"),
                     report.count(RoomVerdict::Kind::ok), report.count(RoomVerdict::Kind::broken),
                     report.count(RoomVerdict::Kind::unknown));
}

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
    "arc one that is too tight.";

std::string article_for(const CheckedRoom& room, const RoomPicture& picture_of) {
  const std::string tightest = tightest_text(room.verdict);
  std::string reasons;
  for (const std::string& reason : room.reasons()) reasons += "<li>" + as_html(reason) + "</li>";
  return fmt::format("<article><h3>{}</h3><p class=\"aside\">{}{}{}</p>\n{}\n{}</article>\n",
                     as_html(room.name), as_html(room.source), tightest.empty() ? "" : " · ",
                     tightest, picture_of(room), reasons.empty() ? "" : "<ul>" + reasons + "</ul>");
}

}  // namespace

std::vector<std::string> CheckedRoom::reasons() const {
  std::vector<std::string> all = reasons_for(verdict, terrain->level());
  for (const std::string& omission : omissions) {
    all.push_back("The verdict may be wrong: " + omission + ".");
  }
  return all;
}

std::ptrdiff_t CheckReport::count(RoomVerdict::Kind kind) const {
  return std::ranges::count(rooms, kind, [](const CheckedRoom& room) { return room.verdict.kind; });
}

std::vector<std::string> reasons_for(const RoomVerdict& verdict, const Level& room) {
  if (verdict.unknown) return {unknown_text(*verdict.unknown, room)};
  auto reasons = texts_of(verdict.faults, [&](const Fault& one) { return fault_text(one, room); });
  for (const Fault& fault : verdict.old_faults) {
    reasons.push_back(fmt::format("Neither tuning finds a way to {}.", spot_name(fault.to, room)));
  }
  return reasons;
}

std::string tightest_text(const RoomVerdict& verdict) {
  if (!verdict.tightest) return "";
  if (verdict.tightest_is_wider) return fmt::format("tightest jump {}+ ticks", *verdict.tightest);
  return "tightest jump " + counted(*verdict.tightest, "tick");
}

std::string check_text(const CheckReport& report) {
  constexpr std::size_t most_reasons = 4;
  std::string text = escaped_line(check_heading(report)) + "\n\n";
  for (const CheckedRoom& room : report.rooms) {
    const std::string tightest = tightest_text(room.verdict);
    const bool is_ambiguous = std::ranges::count(report.rooms, room.name, &CheckedRoom::name) > 1;
    text += fmt::format("{:<8} {}{}\n", room.verdict.name(),
                        escaped_line(is_ambiguous ? room.name + " in " + room.source : room.name),
                        tightest.empty() ? "" : " (" + tightest + ")");
    std::vector<std::string> reasons = room.reasons();
    if (reasons.size() > most_reasons + 1) {
      reasons[most_reasons] =
          fmt::format("There are {} more; see --json or --html.", reasons.size() - most_reasons);
      reasons.resize(most_reasons + 1);
    }
    for (const std::string& reason : reasons) text += fmt::format("{:11}{}\n", "", reason);
  }
  return text + "\n" + check_summary(report) + "\n";
}

std::string check_json(const CheckReport& report) {
  JsonOutput rooms = JsonOutput::array();
  for (const CheckedRoom& room : report.rooms) {
    const RoomVerdict& verdict = room.verdict;
    rooms.push_back({{"name", room.name},
                     {"file", room.source},
                     {"verdict", verdict.name()},
                     {"tightest_ticks", verdict.tightest ? JsonOutput(*verdict.tightest) : nullptr},
                     {"reasons", room.reasons()}});
  }
  return json_text({{"tuning", report.tuning},
                    {"against", report.against.empty() ? nullptr : JsonOutput(report.against)},
                    {"rooms", std::move(rooms)}});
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

std::string check_page(const CheckReport& report, const RoomPicture& picture_of) {
  std::string page = fmt::format(
      "{0}<title>Jump Lab: {1}</title>\n<h1>{2}</h1>\n<p>{1}. {3}</p>\n"
      "<p class=\"aside\">{4}</p>\n",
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

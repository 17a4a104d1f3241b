#include "files/reports/check_report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "analysis/feel/solve.h"
#include "files/reports/page.h"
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
    case Spot::Kind::pickup:
      if (spot.index >= room.pickups.size()) return "the coin" + place;
      return "the pickup" + (room.pickups[spot.index].flag.empty()
                                 ? place
                                 : " " + in_quotes(room.pickups[spot.index].flag));
    case Spot::Kind::door: break;
  }
  return door_name(room.doors.at(spot.index), room, place);
}

// As in "from the spawn to the goal".
std::string way_name(Spot from, const std::vector<Spot>& to, bool any_will_do, const Level& room) {
  constexpr std::size_t most_named = 3;
  std::vector<std::string> names = texts_of(to, [&](Spot spot) { return spot_name(spot, room); });
  if (names.size() > most_named) {
    names.resize(most_named);
    names.back() = fmt::format("{} others", to.size() - most_named + 1);
  }
  return fmt::format("from {} to {}", spot_name(from, room),
                     fmt::join(names, any_will_do ? " or " : " and "));
}

// What a "not found" rests on.
std::string effort_text(const Fault& fault, const Layout::Room& room) {
  const SearchResult& search = *fault.search;
  if (search.walled_off) return "Walls shut it off.";
  const auto ticks = static_cast<double>(search.ticks_run);
  const std::string effort = ticks < 1e5 ? counted(search.ticks_run, "tick")
                                         : fmt::format("{:.1f} million ticks", ticks / 1e6);
  if (search.passed_a_gate &&
      std::ranges::count(fault.errand.to, Spot::Kind::pickup, &Spot::kind) == 0) {
    return fmt::format("In {} of play, the player got over the border, but never to safety.",
                       effort);
  }
  if (search.miss.empty()) return fmt::format("The search played {}.", effort);
  const Vec2 nearest = search.miss.back() - room.position;
  return fmt::format("In {} of play, the nearest miss was at {:.0f}, {:.0f} in the room.", effort,
                     nearest.x, nearest.y);
}

// As in "a, b and 3 more".
std::string short_list(std::vector<std::string> names) {
  constexpr std::size_t most = 4;
  if (names.size() > most) {
    names[most - 1] = fmt::format("{} more", names.size() - most + 1);
    names.resize(most);
  }
  if (names.size() == 1) return names.front();
  return fmt::format("{} and {}", fmt::join(names.begin(), names.end() - 1, ", "), names.back());
}

std::string soft_lock_text(const Fault& fault, const Layout::Room& room) {
  const Vec2 at = fault.errand.starts.front().player.position - room.position;
  const std::string has = fault.has.empty() ? "nothing yet" : short_list(fault.has);
  if (fault.errand.from == spawn_spot) {
    return fmt::format(
        "A player who has {} can get to {:.0f}, {:.0f}, and is then trapped for good.", has, at.x,
        at.y);
  }
  return fmt::format("A player who takes {}, and then has {}, can no longer get to the goal.",
                     spot_name(fault.errand.from, room.level()), has);
}

std::string fault_text(const Fault& fault, const Layout::Room& room) {
  const Errand& errand = fault.errand;
  const std::string way = way_name(errand.from, errand.to, errand.any_will_do, room.level());
  const std::string jump =
      fault.jump ? jump_name(*fault.jump, *fault.space,
                             errand.to.front().kind == Spot::Kind::door ? "the door" : "the goal")
                 : "";
  switch (fault.kind) {
    case Fault::Kind::not_found:
      return fmt::format("No way {} is found. {}", way, effort_text(fault, room));
    case Fault::Kind::trapped:
      return fmt::format("No way out is found for a player who starts at {}{}. {}",
                         spot_name(errand.from, room.level()),
                         fault.has.empty() ? "" : " with " + short_list(fault.has),
                         effort_text(fault, room));
    case Fault::Kind::soft_lock: return soft_lock_text(fault, room);
    case Fault::Kind::skipped:
      return fmt::format("The goal can be reached without {}, which is required.",
                         spot_name(errand.to.front(), room.level()));
    case Fault::Kind::lost:
      return fmt::format(
          "The way {} is lost. {}", way,
          jump.empty() ? effort_text(fault, room) : "This jump no longer lands: " + jump + ".");
    case Fault::Kind::too_tight: break;
  }
  return fmt::format("The way {} has a jump with a window of only {}: {}.", way,
                     window_text(fault.jump.value(), *fault.space), jump);
}

std::vector<std::string> texts_about(Guess::Kind kind, const std::string& lead,
                                     const Layout::Room& room) {
  std::set<std::string> texts;
  for (const Guess& guess : room.guesses) {
    if (guess.kind == kind) texts.insert(lead + guess.text + ".");
  }
  return {texts.begin(), texts.end()};
}

std::vector<std::string> unknown_texts(RoomVerdict::Unknown why, const Layout::Room& room) {
  using enum RoomVerdict::Unknown;
  switch (why) {
    case no_start:
      return {fmt::format(
          "It has no door and {}, so any start would be a guess.",
          room.level().doubts_include(Doubt::several_spawns) ? "several spawns" : "no spawn")};
    case nothing_to_get_to:
      return {
          "It has no goal or door to get to. Place a goal in the editor, or name a map's exit in "
          "the Roles tab or with --goal, which also takes edge:right."};
    case too_many_doors:
      return {fmt::format("It is over the limit of {} doors in a room.", most_doors_in_a_room)};
    case missing:
      return texts_of(room.missing, [](const std::string& what) {
        return "Part of the map is not there: " + what + ".";
      });
    case guessed: return texts_about(Guess::Kind::avoided, "The verdict depends on ", room);
    case enemies:
      return texts_about(
          Guess::Kind::enemy,
          "A way is found only without its enemies. The game may let the player defeat ", room);
    case mechanic:
      return texts_about(Guess::Kind::mechanic,
                         "No way is found without what the lab leaves out: ", room);
    case cut_short: break;
  }
  return {"The search ran out of its budget, or the room is too large to search."};
}

std::string setting_text(const Mend& mend) {
  return fmt::format("{}={}", mend.setting.parameter->key, std::get<double>(mend.setting.value));
}

// As in "A jump 0.05 px higher would do: jump.speed=660.15."
std::string mend_text(const Mend& mend) {
  const double change = mend.value - mend.value_before;
  const Remedy& remedy = *mend.remedy;
  return fmt::format("{} {} {} {} would do: {}.", remedy.thing,
                     tidied(std::abs(change), std::abs(change) < 1 ? 2 : 3),
                     remedy.figure ? "px" : "px/s", change > 0 ? remedy.more : remedy.less,
                     setting_text(mend));
}

std::vector<std::string> gain_texts(const RoomVerdict& verdict, const Level& room) {
  return texts_of(verdict.gains, [&](const std::pair<Spot, Spot>& way) {
    return fmt::format("The way {} is new.", way_name(way.first, {way.second}, true, room));
  });
}

// The reasons, of which a limit may leave some out, and then the remarks.
std::vector<std::string> lines_for(const CheckedRoom& room, std::size_t most = SIZE_MAX) {
  std::vector<std::string> all;
  for (std::vector<std::string> lines :
       {reasons_for(room.verdict, room.room),
        remarks_on(room.verdict, room.room.level(), room.ignored)}) {
    if (lines.size() > most) {
      lines[most - 1] =
          fmt::format("There are {} more; see --json or --html.", lines.size() - most + 1);
      lines.resize(most);
    }
    all.insert(all.end(), lines.begin(), lines.end());
  }
  return all;
}

std::vector<std::string> opened_by(const Progression::Step& step, const Layout& layout) {
  std::vector<std::string> names = step.opens_flags;
  if (step.opens_goal) names.insert(names.begin(), "the goal");
  for (const std::size_t room : step.opens_rooms) names.push_back(layout.rooms[room].level().name);
  return names;
}

std::string progression_heading(const CheckedGame& game, const CheckReport& report) {
  if (game.layout->rooms.size() >= report.rooms.size()) return "Keys and abilities";
  const std::string& first = game.layout->rooms.front().level().name;
  return fmt::format("Keys and abilities, from {}", first.empty() ? game.source : first);
}

JsonOutput progression_json(const CheckedGame& game) {
  JsonOutput order = JsonOutput::array();
  for (const Progression::Step& step : game.progression.steps) {
    order.push_back({{"flag", step.name},
                     {"room", game.layout->rooms[step.room].level().name},
                     {"opens", opened_by(step, *game.layout)},
                     {"can_be_skipped", step.can_be_skipped}});
  }
  return {{"file", game.source},
          {"order", std::move(order)},
          {"not_found", game.progression.not_found},
          {"never_set", game.progression.never_set}};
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

constexpr std::string_view legend =
    "In a picture, the spawn is blue, doors are violet, the goal is green and spikes are red. "
    "A red frame marks what is not got to, an amber arc the nearest miss, a green arc the jump "
    "that no longer lands, and a red arc one that is too tight.";

std::string article_for(const CheckedRoom& room, const RoomPicture& picture_of) {
  const std::string tightest = tightest_text(room.verdict);
  std::string reasons;
  for (const std::string& reason : lines_for(room)) reasons += "<li>" + as_html(reason) + "</li>";
  return fmt::format("<article><h3>{}</h3><p class=\"aside\">{}{}{}</p>\n{}\n{}</article>\n",
                     as_html(room.name), as_html(room.source), tightest.empty() ? "" : " · ",
                     tightest, picture_of(room), reasons.empty() ? "" : "<ul>" + reasons + "</ul>");
}

}  // namespace

std::ptrdiff_t CheckReport::count(RoomVerdict::Kind kind) const {
  return std::ranges::count(rooms, kind, [](const CheckedRoom& room) { return room.verdict.kind; });
}

std::vector<std::string> reasons_for(const RoomVerdict& verdict, const Layout::Room& room) {
  if (verdict.unknown) return unknown_texts(*verdict.unknown, room);
  return texts_of(verdict.faults, [&](const Fault& one) { return fault_text(one, room); });
}

std::vector<std::string> remarks_on(const RoomVerdict& verdict, const Level& room,
                                    const std::vector<std::string>& ignored) {
  std::vector<std::string> remarks;
  if (verdict.mend) remarks.push_back(mend_text(*verdict.mend));
  if (verdict.is_cut_off) {
    remarks.emplace_back("It is cut off from the start, so it was judged from its doors.");
  }
  if (!ignored.empty()) remarks.push_back(fmt::format("It ignored {}.", fmt::join(ignored, ", ")));
  std::ranges::copy(gain_texts(verdict, room), std::back_inserter(remarks));
  return remarks;
}

std::vector<std::string> progression_lines(const Progression& progression, const Layout& layout) {
  std::vector<std::string> lines;
  for (const Progression::Step& step : progression.steps) {
    const std::vector<std::string> opened = opened_by(step, layout);
    lines.push_back(fmt::format(
        "{}. {}{} opens {}.{}", lines.size() + 1, step.name,
        layout.rooms.size() > 1 ? ", in " + layout.rooms[step.room].level().name + "," : "",
        opened.empty() ? "nothing by itself" : short_list(opened),
        step.can_be_skipped ? " It can be skipped." : ""));
  }
  if (!progression.not_found.empty()) {
    lines.push_back(fmt::format("No way is found to {}.", short_list(progression.not_found)));
  }
  if (!progression.never_set.empty()) {
    lines.push_back(fmt::format("Nothing sets {}.", short_list(progression.never_set)));
  }
  return lines;
}

std::string tightest_text(const RoomVerdict& verdict) {
  if (!verdict.tightest) return "";
  if (verdict.tightest_is_wider) return fmt::format("tightest jump {}+ ticks", *verdict.tightest);
  return "tightest jump " + counted(*verdict.tightest, "tick");
}

std::string check_text(const CheckReport& report) {
  constexpr std::size_t most_reasons = 5;
  std::string text = escaped_line(check_heading(report)) + "\n\n";
  for (const CheckedRoom& room : report.rooms) {
    const std::string tightest = tightest_text(room.verdict);
    const bool is_ambiguous = std::ranges::count(report.rooms, room.name, &CheckedRoom::name) > 1;
    text += fmt::format("{:<8} {}{}\n", room.verdict.name(),
                        escaped_line(is_ambiguous ? room.name + " in " + room.source : room.name),
                        tightest.empty() ? "" : " (" + tightest + ")");
    for (const std::string& line : lines_for(room, most_reasons)) {
      text += fmt::format("{:11}{}\n", "", escaped_line(line));
    }
  }
  for (const CheckedGame& game : report.games) {
    text += "\n" + escaped_line(progression_heading(game, report)) + ":\n";
    for (const std::string& line : progression_lines(game.progression, *game.layout)) {
      text += "  " + escaped_line(line) + "\n";
    }
  }
  return text + "\n" + check_summary(report) + "\n";
}

std::string check_json(const CheckReport& report) {
  JsonOutput rooms = JsonOutput::array();
  for (const CheckedRoom& room : report.rooms) {
    const RoomVerdict& verdict = room.verdict;
    JsonOutput mend;
    if (verdict.mend) {
      mend = {{"figure", verdict.mend->remedy->key},
              {"value", json_number(verdict.mend->value)},
              {"set", setting_text(*verdict.mend)}};
    }
    rooms.push_back({{"name", room.name},
                     {"file", room.source},
                     {"verdict", verdict.name()},
                     {"tightest_ticks", verdict.tightest ? JsonOutput(*verdict.tightest) : nullptr},
                     {"reasons", reasons_for(verdict, room.room)},
                     {"cut_off", verdict.is_cut_off},
                     {"ignored", room.ignored},
                     {"mend", std::move(mend)},
                     {"new_ways", gain_texts(verdict, room.room.level())}});
  }
  JsonOutput games = JsonOutput::array();
  for (const CheckedGame& game : report.games) games.push_back(progression_json(game));
  return json_text({{"tuning", report.tuning},
                    {"against", report.against.empty() ? nullptr : JsonOutput(report.against)},
                    {"rooms", std::move(rooms)},
                    {"progression", std::move(games)}});
}

std::string check_page(const CheckReport& report, const RoomPicture& picture_of) {
  std::string page = fmt::format(
      "{0}<h1>{2}</h1>\n<p>{1}. {3}</p>\n"
      "<p class=\"aside\">{4}</p>\n",
      page_head(report.subject), as_html(report.subject), check_summary(report),
      as_html(check_heading(report)), legend);
  for (const CheckedGame& game : report.games) {
    page += "<h2>" + as_html(progression_heading(game, report)) + "</h2>\n";
    for (const std::string& line : progression_lines(game.progression, *game.layout)) {
      page += "<p>" + as_html(line) + "</p>\n";
    }
  }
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

#include "files/toml/comments.h"

#include <algorithm>
#include <deque>
#include <map>
#include <optional>
#include <utility>

#include "files/text/words.h"
#include "files/toml/counterparts.h"
#include "files/toml/lexer.h"
#include "files/toml/reader.h"

namespace jumplab {
namespace {

using Line = toml::source_index;  // From 1.

struct LineComments {
  std::string above;
  std::string beside;

  std::string on_own_lines() const { return above + beside + (beside.empty() ? "" : "\n"); }
};

// Where the code of the line that starts at `at` ends. A string may carry it over several lines.
std::size_t end_of_code(std::string_view text, std::size_t at) {
  while (at < text.size() && text[at] != '#' && text[at] != '\n') at = after_token(text, at);
  return at;
}

struct FoundComments {
  std::string at_top;  // What a blank line parts from the first key is about the whole file.
  std::map<Line, LineComments> by_line;
  std::string at_end;
};

FoundComments find_comments(std::string_view text) {
  FoundComments found;
  std::string above;
  Line line = 1;
  bool has_seen_code = false;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t code_end = end_of_code(text, at);
    const std::size_t end = end_of_line(text, code_end);
    const std::string_view code = text.substr(at, code_end - at);
    const std::string comment(text.substr(code_end, end - code_end));
    if (trimmed(code).empty()) {
      if (!comment.empty()) above += comment + "\n";
      if (comment.empty() && !has_seen_code && !above.empty()) {
        found.at_top += std::exchange(above, {}) + "\n";
      }
    } else if (!above.empty() || !comment.empty()) {
      found.by_line[line] = {std::exchange(above, {}), comment};
    }
    has_seen_code = has_seen_code || !trimmed(code).empty();
    line += 1 + static_cast<Line>(std::ranges::count(code, '\n'));
    at = end + 1;
  }
  found.at_end = std::move(above);
  return found;
}

// A list of [[tables]] has no line of its own, and neither has a table that a dotted key opens.
bool has_a_line(const toml::node& node) {
  if (const toml::array* const list = node.as_array()) {
    return !list->is_array_of_tables() || list->front().as_table()->is_inline();
  }
  const toml::table* const table = node.as_table();
  return table == nullptr || table->is_inline() ||
         std::none_of(table->begin(), table->end(), [&](const auto& member) {
           return member.second.source().begin.line == node.source().begin.line;
         });
}

// Where the outermost value that starts on each line of `earlier` is in `later`, if it still is.
std::map<Line, std::optional<Line>> follow_lines(const toml::table& earlier,
                                                 const toml::table& later) {
  const auto counterparts = find_counterparts(earlier, later);
  std::map<Line, std::optional<Line>> moves;
  std::deque<std::pair<const toml::node*, std::optional<Line>>> open{{&earlier, std::nullopt}};
  for (; !open.empty(); open.pop_front()) {
    auto [node, now_at] = open.front();
    const bool is_root = node == &earlier;
    if (const auto found = counterparts.find(node); found != counterparts.end() && !is_root) {
      now_at = found->second->source().begin.line;
    }

    if (!is_root && has_a_line(*node)) moves.try_emplace(node->source().begin.line, now_at);

    // A key that is now left out hands its comment to its table. An item takes its own with it.
    if (const auto* table = node->as_table()) {
      for (const auto& [key, value] : *table) open.emplace_back(&value, now_at);
    } else if (const auto* list = node->as_array()) {
      for (const toml::node& item : *list) open.emplace_back(&item, std::nullopt);
    }
  }
  return moves;
}

}  // namespace

std::string comments_in(std::string_view text) {
  std::string comments;
  for (std::size_t at = 0; at < text.size(); at = after_token(text, at)) {
    if (text[at] == '#') comments.append(text.substr(at, after_token(text, at) - at)).append("\n");
  }
  return comments;
}

std::string with_comments_of(std::string_view earlier, std::string_view fresh) {
  if (earlier.find('#') == std::string_view::npos) return std::string(fresh);
  std::map<Line, std::optional<Line>> moves;
  try {
    moves = follow_lines(parse_toml(std::string(earlier), {}), parse_toml(std::string(fresh), {}));
  } catch (const InputError&) {
    return comments_in(earlier).append(fresh);
  }

  const FoundComments found = find_comments(earlier);
  std::map<Line, LineComments> placed;
  std::string orphans;
  for (const auto& [line, comments] : found.by_line) {
    // A line that only closes a list goes with the one before it.
    const auto move = moves.upper_bound(line);
    const std::optional<Line> now_at =
        move == moves.begin() ? std::nullopt : std::prev(move)->second;
    if (now_at) {
      LineComments& there = placed[*now_at];
      there = {there.on_own_lines() + comments.above, comments.beside};
    } else {
      orphans += comments.on_own_lines();
    }
  }

  std::string text = found.at_top;
  for (Line line = 1; !fresh.empty(); ++line) {
    const auto own = placed.find(line);
    const LineComments comments = own == placed.end() ? LineComments{} : own->second;
    text.append(comments.above).append(take_line(fresh));
    text.append(comments.beside.empty() ? "" : "  ").append(comments.beside).append("\n");
  }
  text += found.at_end;
  if (orphans.empty()) return text;
  constexpr std::string_view heading = "# About things that have been removed:\n";
  if (found.at_end.find(heading) == std::string::npos) text.append("\n").append(heading);
  return text + orphans;
}

}  // namespace jumplab

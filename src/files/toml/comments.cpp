#include "files/toml/comments.h"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <deque>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "files/text/words.h"
#include "files/toml/reader.h"

namespace jumplab {
namespace {

using Counterparts = std::map<const toml::node*, const toml::node*>;
using Leaves = std::set<std::string>;  // Each plain value, after the way to it.

// NOLINTBEGIN(misc-no-recursion): the prescan limits nesting.
void add_leaves(const toml::node& node, const std::string& way, Leaves& leaves) {
  if (const auto* table = node.as_table()) {
    for (const auto& [key, value] : *table) add_leaves(value, way + lowered(key.str()), leaves);
  } else if (const auto* list = node.as_array()) {
    for (std::size_t index = 0; index < list->size(); ++index) {
      add_leaves((*list)[index], fmt::format("{}.{}", way, index), leaves);
    }
  } else {
    leaves.insert(fmt::format("{} {} {}", way, node.value_or(0.0), node.value_or(std::string())));
  }
}

std::vector<Leaves> leaves_of_items(const toml::array& list) {
  std::vector<Leaves> items(list.size());
  for (std::size_t index = 0; index < list.size(); ++index) {
    add_leaves(list[index], "", items[index]);
  }
  return items;
}

std::ptrdiff_t likeness(const Leaves& a, const Leaves& b) {
  return std::ranges::count_if(a, [&](const std::string& leaf) { return b.contains(leaf); });
}

// Pairs the items of two lists, by their indices.
class ListMatch {
 public:
  ListMatch(const toml::array& earlier, const toml::array& later)
      : earlier_(leaves_of_items(earlier)),
        later_(leaves_of_items(later)),
        partners_(earlier.size()),
        taken_(later.size()) {
    pair_unchanged();
    pair_edited();
  }

  std::optional<std::size_t> partner_of(std::size_t from) const { return partners_[from]; }

 private:
  void pair(std::size_t from, std::size_t to) {
    partners_[from] = to;
    taken_[to] = true;
  }

  void pair_unchanged() {
    std::multimap<Leaves, std::size_t> free;
    for (std::size_t to = 0; to < later_.size(); ++to) free.emplace(later_[to], to);
    for (std::size_t from = 0; from < earlier_.size(); ++from) {
      const auto same = free.lower_bound(earlier_[from]);
      if (same == free.end() || same->first != earlier_[from]) continue;
      pair(from, same->second);
      free.erase(same);
    }
  }

  // An edit leaves an item in its place among the others, and new ones come last.
  void pair_edited() {
    std::size_t to = 0;
    for (std::size_t from = 0; from < earlier_.size(); ++from) {
      if (!partners_[from] && to < later_.size() && !taken_[to] && is_edit(from, to)) {
        pair(from, to);
      }
      if (partners_[from]) to = *partners_[from] + 1;
    }
  }

  // Where items were also removed, the one that is most like it has the best claim.
  bool is_edit(std::size_t from, std::size_t to) const {
    constexpr std::size_t most_compared = 64;
    std::size_t rivals = 0;
    while (rivals < most_compared && from + rivals + 1 < earlier_.size() &&
           !partners_[from + rivals + 1]) {
      ++rivals;
    }
    std::size_t places = 0;
    while (places < rivals && to + places + 1 < later_.size() && !taken_[to + places + 1]) ++places;
    const std::ptrdiff_t alike = likeness(earlier_[from], later_[to]);
    for (std::size_t rival = from + 1; rival <= from + rivals - places; ++rival) {
      if (likeness(earlier_[rival], later_[to]) > alike) return false;
    }
    // At the end of the list, it could as well be a new item in the place of a removed one.
    const bool is_last = from + rivals + 1 == earlier_.size();
    return !is_last || 2 * alike >= std::ssize(earlier_[from]);
  }

  std::vector<Leaves> earlier_;
  std::vector<Leaves> later_;
  std::vector<std::optional<std::size_t>> partners_;
  std::vector<bool> taken_;
};

// For each value of `earlier` that is still there in `later`, where it is. Keys go by name. An item
// of a list is followed through edits to it, and through the removal and addition of others.
void match(const toml::node& earlier, const toml::node& later, Counterparts& found) {
  found[&earlier] = &later;
  if (earlier.is_table() && later.is_table()) {
    for (const auto& [key, value] : *earlier.as_table()) {
      if (const toml::node* same = later.as_table()->get(lowered(key.str()))) {
        match(value, *same, found);
      }
    }
  } else if (earlier.is_array() && later.is_array()) {
    const toml::array& items = *earlier.as_array();
    const ListMatch lists(items, *later.as_array());
    for (std::size_t from = 0; from < items.size(); ++from) {
      if (const auto to = lists.partner_of(from)) {
        match(items[from], (*later.as_array())[*to], found);
      }
    }
  }
}
// NOLINTEND(misc-no-recursion)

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
  Counterparts counterparts;
  match(earlier, later, counterparts);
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

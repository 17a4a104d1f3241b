#include "files/toml/counterparts.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>
#include <vector>

#include "files/text/words.h"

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

}  // namespace

Counterparts find_counterparts(const toml::table& earlier, const toml::table& later) {
  Counterparts found;
  match(earlier, later, found);
  return found;
}

}  // namespace jumplab

#include "analysis/rooms/inventories.h"

#include <algorithm>

namespace jumplab {

Inventories::Id Inventories::add(const Flags& flags, Id from, std::int64_t ticks) {
  if (const std::optional<Id> known = find(flags)) return *known;
  all_.push_back({flags, from, ticks});
  return all_.size() - 1;
}

std::optional<Inventories::Id> Inventories::find(const Flags& flags) const {
  const auto found = std::ranges::find(all_, flags, &Inventory::flags);
  return found == all_.end() ? std::nullopt : std::optional<Id>(found - all_.begin());
}

bool Inventories::admit_next(bool is_won, FlagId unless_with) {
  const bool may_turn_back = detours_ < (is_won ? 8 : 32);
  const Id richest = largest();
  // A line that is under way goes on to its end, unless the game is won and it is a detour.
  const auto is_a_detour = [&](Id id) {
    const bool goes_on = all_[id].parent == admitted_.back() || all_[id].parent == richest;
    return !goes_on || (is_won && detours_ > 0);
  };
  const auto merit = [&](Id id) { return std::pair(all_[all_[id].parent].turn, -all_[id].ticks); };
  std::optional<Id> next;
  for (Id id = 0; id < all_.size(); ++id) {
    if (is_admitted(id) || std::ranges::binary_search(all_[id].flags, unless_with)) continue;
    if (is_a_detour(id) && !may_turn_back) continue;
    if (!next || merit(id) > merit(*next)) next = id;
  }
  if (!next) return false;
  detours_ += is_a_detour(*next) ? 1 : 0;
  all_[*next].turn = admitted_.size();
  admitted_.push_back(*next);
  return true;
}

Inventories::Id Inventories::largest() const {
  return *std::ranges::max_element(admitted_, {}, [&](Id id) { return all_[id].flags.size(); });
}

std::vector<Inventories::Id> Inventories::line_through(Id id) const {
  std::vector<Id> line{id};
  while (line.front() != empty) line.insert(line.begin(), all_[line.front()].parent);
  for (const Id later : admitted_) {
    if (later != empty && all_[later].parent == line.back()) line.push_back(later);
  }
  return line;
}

}  // namespace jumplab

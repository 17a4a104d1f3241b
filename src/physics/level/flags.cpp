#include "physics/level/flags.h"

#include <algorithm>

namespace jumplab {
namespace {

// An ability with no name goes by its first key, and by a number if another has that key too.
class AbilityNames {
 public:
  std::string name_for(const std::vector<Setting>& values) {
    const std::string key(values.front().parameter->key);
    std::vector<std::vector<Setting>>& known = known_[key];
    const auto place = std::ranges::find(known, values) - known.begin();
    if (place == std::ssize(known)) known.push_back(values);
    return place == 0 ? key : key + " " + std::to_string(place + 1);
  }

 private:
  std::map<std::string, std::vector<std::vector<Setting>>> known_;
};

}  // namespace

FlagTable::FlagTable(const Level& level) {
  AbilityNames abilities;
  for (const Pickup& pickup : level.pickups) {
    std::string name = pickup.flag;
    if (name.empty() && !pickup.set.empty()) name = abilities.name_for(pickup.set);
    if (name.empty() && pickup.required) name = "pickup " + std::to_string(pickups_.size());
    pickups_.push_back(add(name));
  }
  for (const Block& block : level.blocks) blocks_.push_back({add(block.until), add(block.after)});
  for (const Zone& zone : level.zones) zones_.push_back(add(zone.after));
  for (const std::string& name : level.goal_needs) {
    const bool is_met = name.empty() || (name == all_coins_flag && level.coins.empty());
    if (!is_met) goal_.push_back(add(name));
  }
  if (!level.coins.empty()) all_coins_ = find(all_coins_flag);
}

FlagId FlagTable::find(std::string_view name) const {
  const auto found = ids_.find(name);
  return found == ids_.end() ? no_flag : found->second;
}

std::vector<std::string> FlagTable::names_of(const Flags& flags) const {
  std::vector<std::string> names;
  for (const FlagId flag : flags) {
    if (flag < names_.size()) names.push_back(names_[flag]);
  }
  return names;
}

bool FlagTable::is_in_use() const {
  return all_coins_ != no_flag || std::ranges::count(pickups_, no_flag) < std::ssize(pickups_);
}

std::vector<std::string> FlagTable::never_set() const {
  std::vector<std::string> names = names_;
  for (const FlagId flag : pickups_) {
    if (flag != no_flag) names[flag].clear();
  }
  std::erase(names, "");
  if (all_coins_ != no_flag) std::erase(names, all_coins_flag);
  return names;
}

FlagId FlagTable::add(const std::string& name) {
  if (name.empty()) return no_flag;
  const auto [entry, is_new] = ids_.try_emplace(name, static_cast<FlagId>(names_.size()));
  if (is_new) names_.push_back(name);
  return entry->second;
}

}  // namespace jumplab

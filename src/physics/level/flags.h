#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "physics/level/level.h"

namespace jumplab {

using FlagId = std::uint32_t;
using Flags = std::vector<FlagId>;  // In rising order.
inline constexpr FlagId no_flag = std::numeric_limits<FlagId>::max();

// It is set once every coin has been taken.
inline constexpr std::string_view all_coins_flag = "coins";

// The flags that a level names, as numbers. An ability has one even if it is given no name. Where
// something waits for all the coins, each coin has one too.
class FlagTable {
 public:
  explicit FlagTable(const Level& level);

  struct Conditions {
    FlagId until = no_flag;
    FlagId after = no_flag;
  };

  FlagId find(std::string_view name) const;
  const std::vector<std::string>& names() const { return names_; }  // Not the single coins'.
  std::vector<std::string> names_of(const Flags& flags) const;

  Conditions of_block(std::size_t index) const { return blocks_[index]; }
  FlagId of_zone(std::size_t index) const { return zones_[index]; }
  FlagId of_pickup(std::size_t index) const { return pickups_[index]; }
  FlagId of_coin(std::size_t index) const {
    return all_coins_ == no_flag ? no_flag : static_cast<FlagId>(names_.size() + index);
  }
  FlagId of_all_coins() const { return all_coins_; }
  const std::vector<FlagId>& of_goal() const { return goal_; }

  // Whether a run can set any.
  bool is_in_use() const;
  // Those that something waits for, and nothing sets.
  std::vector<std::string> never_set() const;

 private:
  FlagId add(const std::string& name);

  std::vector<std::string> names_;
  std::map<std::string, FlagId, std::less<>> ids_;
  std::vector<Conditions> blocks_;
  std::vector<FlagId> zones_;
  std::vector<FlagId> pickups_;
  std::vector<FlagId> goal_;
  FlagId all_coins_ = no_flag;
};

}  // namespace jumplab

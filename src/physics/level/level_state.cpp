#include "physics/level/level_state.h"

#include <algorithm>

namespace jumplab {
namespace {

// The level's time is a sum of ticks, and may fall a hair short of a moment that it has reached.
constexpr double instant = 1e-7;

}  // namespace

const LevelState LevelState::untouched;
const LevelState::Data LevelState::no_data;

bool LevelState::has_block(std::uint32_t index, const Terrain& terrain, double time) const {
  const Block& block = terrain.level().blocks[index];
  const auto [until, after] = terrain.flags().of_block(index);
  if (has(until) || (after != no_flag && !has(after)) || holds_off(index)) return false;
  if (block.period > 0 && block.share_of_period(time + instant) >= block.on) return false;
  const std::optional<double> goes = goes_at(ThingKind::block, index, block.returns, time);
  return !goes || time + instant < *goes;
}

bool LevelState::has_pickup(std::uint32_t index, const Terrain& terrain, double time) const {
  const Pickup& pickup = terrain.level().pickups[index];
  if (!pickup.refill && has(terrain.flags().of_pickup(index))) return false;
  return !goes_at(ThingKind::pickup, index, pickup.returns, time);
}

bool LevelState::opens_goal(const Terrain& terrain) const {
  return std::ranges::all_of(terrain.flags().of_goal(), [&](FlagId flag) { return has(flag); });
}

std::optional<double> LevelState::goes_at(ThingKind kind, std::uint32_t index, double returns,
                                          double time) const {
  const std::pair thing(kind, index);
  const std::vector<Absence>& all = data().absences;
  const auto found = std::ranges::lower_bound(all, thing, {}, &Absence::thing);
  if (found == all.end() || found->thing != thing) return std::nullopt;
  const bool is_back = returns > 0 && time + instant >= found->from + returns;
  return is_back ? std::nullopt : std::optional(found->from);
}

void LevelState::set(FlagId flag) {
  if (flag == no_flag || has(flag)) return;
  Flags& flags = own_data().flags;
  flags.insert(std::ranges::upper_bound(flags, flag), flag);
}

void LevelState::add_ability(std::uint32_t pickup) {
  own_data().abilities.push_back(pickup);
}

void LevelState::send_away(ThingKind kind, std::uint32_t index, double time) {
  const Absence absence{{kind, index}, time};
  std::vector<Absence>& all = own_data().absences;
  std::erase_if(all, [&](const Absence& earlier) { return earlier.thing == absence.thing; });
  all.insert(std::ranges::upper_bound(all, absence.thing, {}, &Absence::thing), absence);
}

void LevelState::hold_off(std::vector<std::uint32_t> blocks) {
  if (blocks != data().held_off) own_data().held_off = std::move(blocks);
}

LevelState LevelState::after_death() const {
  LevelState kept;
  if (!flags().empty()) kept.own_data() = {flags(), abilities()};
  return kept;
}

LevelState::Data& LevelState::own_data() {
  const auto copy = std::make_shared<Data>(data());
  data_ = copy;
  return *copy;
}

}  // namespace jumplab

#include "analysis/rooms/errand.h"

#include <algorithm>
#include <map>
#include <set>

#include "analysis/reach/targets.h"

namespace jumplab {
namespace {

constexpr double run_up = 4;  // Tiles.

// They come after every real flag.
std::set<FlagId> marks_of_overruled(const LevelState& state, const Terrain& terrain) {
  std::set<FlagId> marks;
  std::map<const Parameter*, std::uint32_t> set_by;
  for (const std::uint32_t pickup : state.abilities()) {
    for (const Setting& setting : terrain.level().pickups[pickup].set) {
      const auto [entry, is_new] = set_by.try_emplace(setting.parameter, pickup);
      if (!is_new) marks.insert(no_flag - 1 - std::exchange(entry->second, pickup));
    }
  }
  return marks;
}

// Where several rooms have one, the layout has none of its own.
Target goal_of(const Box& box, const Level& room, const Stage& stage) {
  if (stage.level().goal) return goal_target(stage);
  return {box, [&stage, needs = room.goal_needs](const Solo& solo, const PlayerOutcome&) {
            return solo.player.alive() && std::ranges::all_of(needs, [&](const std::string& name) {
                     const FlagId flag = stage.terrain->flags().find(name);
                     return flag == no_flag || solo.player.level.has(flag);
                   });
          }};
}

Target target_of(Spot spot, const Layout::Room& room, const Layout& layout, const Stage& stage) {
  const Box box = spot.box_in(room.level()).moved(room.position);
  if (spot.kind == Spot::Kind::coin) return Target::coin(box.centre(), stage);
  if (spot.kind == Spot::Kind::pickup) {
    return pickup_target(box, flag_of(spot, room, layout), stage);
  }
  if (spot == goal_spot && !room.level().goal_needs.empty()) {
    return goal_of(box, room.level(), stage);
  }
  const std::optional<std::size_t> behind = room_behind(spot, room);
  if (!behind) return {box};
  const auto has_arrived = [&stage, left = room.box()](const Solo& solo, const PlayerOutcome&) {
    const Box body = solo.player.box(stage);
    const std::optional<Rect>& goal = stage.level().goal;
    if (goal && solo.player.alive() && solo.player.progress.at_goal && goal->box().overlaps(body)) {
      return true;
    }
    return !left.overlaps(body) && is_safe(solo, stage);
  };
  // Whoever touches this has their middle in the other room.
  const Box other = layout.rooms[*behind].box();
  const Vec2 half{std::min(stage.upright_body.width(), other.width()) / 2,
                  std::min(stage.upright_body.height(), other.height()) / 2};
  const Box inner = Box::between(other.top_left() + half, other.bottom_right() - half);
  return {Box::between(inner.nearest_to(box.top_left()), inner.nearest_to(box.bottom_right())),
          has_arrived, room.box()};
}

}  // namespace

std::vector<Spot> spots_of(Spot::Kind kind, std::size_t count) {
  std::vector<Spot> spots(count, {kind});
  for (std::size_t index = 0; index < count; ++index) spots[index].index = index;
  return spots;
}

std::vector<Spot> exits_of(const Level& room) {
  std::vector<Spot> exits = spots_of(Spot::Kind::door, room.doors.size());
  if (room.goal) exits.push_back(goal_spot);
  return exits;
}

std::optional<std::size_t> room_behind(Spot spot, const Layout::Room& room) {
  const auto found = room.leads_to.find(spot.index);
  if (spot.kind != Spot::Kind::door || found == room.leads_to.end()) return std::nullopt;
  return found->second;
}

FlagId flag_of(Spot pickup, const Layout::Room& room, const Layout& layout) {
  const Terrain& world = *layout.terrain;
  const std::vector<Pickup>& own = room.level().pickups;
  const bool is_coin = pickup.index >= own.size();
  const Vec2 centre = pickup.box_in(room.level()).centre() + room.position;
  FlagId flag = no_flag;
  world.index(is_coin ? ThingKind::coin : ThingKind::pickup)
      .for_each_meeting(Box::around(centre, {}), [&](std::uint32_t index, const Box& box) {
        if (length(box.centre() - centre) > 100 * skin) return;
        if (is_coin) flag = std::min(flag, world.flags().of_coin(index));
        if (!is_coin && world.level().pickups[index].flag == own[pickup.index].flag) {
          flag = std::min(flag, world.flags().of_pickup(index));
        }
      });
  return flag;
}

std::vector<Spot> pickups_left(const Layout::Room& room, const Layout& layout, const Flags& flags) {
  const bool coins_count = layout.terrain->flags().of_all_coins() != no_flag;
  std::vector<Spot> spots =
      spots_of(Spot::Kind::pickup,
               room.level().pickups.size() + (coins_count ? room.level().coins.size() : 0));
  std::erase_if(spots, [&](Spot spot) {
    const FlagId flag = flag_of(spot, room, layout);
    return flag == no_flag || std::ranges::binary_search(flags, flag);
  });
  return spots;
}

Flags inventory_of(const LevelState& state, const Terrain& terrain) {
  Flags flags = state.flags();
  std::ranges::copy(marks_of_overruled(state, terrain), std::back_inserter(flags));
  return flags;
}

Flags bearing_on(const Box& room, const LevelState& state, const Terrain& terrain) {
  const FlagTable& table = terrain.flags();
  std::set<FlagId> bearing;
  for (const std::uint32_t pickup : state.abilities()) bearing.insert(table.of_pickup(pickup));
  terrain.for_each_thing_meeting(
      room.grown(run_up * terrain.level().tile),
      [&](ThingKind kind, std::uint32_t index, const Box&) {
        if (kind == ThingKind::zone) bearing.insert(table.of_zone(index));
        if (kind == ThingKind::block) {
          bearing.insert({table.of_block(index).until, table.of_block(index).after});
        }
        if (kind == ThingKind::goal) bearing.insert(table.of_goal().begin(), table.of_goal().end());
      });
  std::erase_if(bearing, [&](FlagId flag) { return !state.has(flag); });
  bearing.merge(marks_of_overruled(state, terrain));
  return {bearing.begin(), bearing.end()};
}

Box Spot::box_in(const Level& level) const {
  switch (kind) {
    case Kind::spawn: return Box::around(level.spawn, {});
    case Kind::door: return level.doors.at(index).rect.box();
    case Kind::goal: return level.goal.value().box();
    case Kind::pickup:
      if (index < level.pickups.size()) return level.pickups[index].rect.box();
      return level.coin_circle(level.coins.at(index - level.pickups.size())).bounds();
    case Kind::coin: break;
  }
  return level.coin_circle(level.coins.at(index)).bounds();
}

SearchProblem Errand::problem(const Layout& layout, const Stage& stage, Depth depth) const {
  const Layout::Room& own = layout.rooms[room];
  SearchProblem problem{
      .starts = starts, .depth = depth, .any_will_do = any_will_do, .avoided = layout.avoided()};
  for (const Spot spot : to) problem.targets.push_back(target_of(spot, own, layout, stage));
  for (std::size_t index = 0; takes_nothing && index < stage.level().pickups.size(); ++index) {
    const FlagId flag = stage.terrain->flags().of_pickup(index);
    if (flag != no_flag && !starts.front().player.level.has(flag)) {
      problem.avoided.push_back(stage.level().pickups[index].rect.box());
    }
  }

  Box area = own.box();
  for (const Layout::Room& other : layout.rooms) {
    if (depth > Depth::quick && !stays_near && other.box().meets(own.box())) {
      area = area.joined(other.box());
    }
  }
  const bool goes_anywhere = depth > Depth::quick && !stays_near && to == std::vector{goal_spot};
  if (area != stage.level().bounds() && !goes_anywhere) {
    problem.area = area.grown(run_up * stage.level().tile);
  }
  return problem;
}

}  // namespace jumplab

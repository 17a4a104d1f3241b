#include "analysis/rooms/progression.h"

#include <algorithm>
#include <map>
#include <set>

#include "analysis/reach/targets.h"

namespace jumplab {
namespace {

const Flags& flags_of(const Solo& solo) {
  return solo.player.level.flags();
}

Task<bool> is_won_without(FlagId flag, PlayedGame game, SearchLimits limits) {
  bool is_won = false;
  for (const std::optional<Way>& proof : game.played.proofs) {
    if (proof && !proof->end.player.level.has(flag)) co_return true;
    is_won = is_won || proof;
  }
  const FlagTable& flags = game.layout.terrain->flags();
  if (!is_won || flag == flags.of_all_coins() || std::ranges::count(flags.of_goal(), flag) > 0) {
    co_return false;
  }
  const PlaythroughOptions options{.earlier = &game.played,
                                   .skips_its_misses = true,
                                   .limits = limits,
                                   .skipped = game.skipped_rooms,
                                   .without = flag};
  const Playthrough played = co_await play_through(game.layout, game.stage, game.seed, options);
  co_return std::ranges::any_of(played.proofs, [&](const std::optional<Way>& proof) {
    return proof && !proof->end.player.level.has(flag);
  });
}

// Reads the steps off the legs, along one line of inventories.
class Chronicle {
 public:
  explicit Chronicle(const PlayedGame& game) : game_(&game) {
    const Inventories& inventories = game.played.inventories;
    const auto won = std::ranges::find_if(game.played.legs, [](const Playthrough::Leg& leg) {
      return leg.to == goal_spot && !leg.is_behind_a_block;
    });
    const Flags at_goal = won == game.played.legs.end() ? Flags() : held_by(won->way.end);
    for (const Inventories::Id id :
         inventories.line_through(inventories.find(at_goal).value_or(inventories.largest()))) {
      add_steps_for(inventories[id]);
      for (const Playthrough::Leg& leg : game.played.legs) {
        if (held_by(leg.way.from) == inventories[id] && !leg.is_behind_a_block) note(leg);
      }
    }
  }

  Progression take_result() {
    const FlagTable& table = game_->layout.terrain->flags();
    std::set<FlagId> lacking{table.of_all_coins()};
    for (std::size_t index = 0; index < game_->stage.level().pickups.size(); ++index) {
      lacking.insert(table.of_pickup(index));
    }
    for (const Playthrough::Leg& leg : game_->played.legs) {
      if (leg.is_behind_a_block) continue;
      for (const FlagId flag : flags_of(leg.way.end)) lacking.erase(flag);
    }
    result_.not_found = table.names_of({lacking.begin(), lacking.end()});
    return std::move(result_);
  }

 private:
  const std::vector<std::string>& names() const { return game_->layout.terrain->flags().names(); }

  Flags held_by(const Solo& solo) const {
    return inventory_of(solo.player.level, *game_->layout.terrain);
  }

  void add_steps_for(const Flags& flags) {
    for (const FlagId flag : in_order_got_) {
      if (std::ranges::binary_search(flags, flag) &&
          std::ranges::count(result_.steps, flag, &Progression::Step::flag) == 0) {
        result_.steps.push_back({flag, names()[flag], got_in_[flag]});
      }
    }
  }

  void note(const Playthrough::Leg& leg) {
    Progression::Step at_the_start;
    Progression::Step& step = result_.steps.empty() ? at_the_start : result_.steps.back();
    entered_.insert(leg.room);
    const auto behind = room_behind(leg.to, game_->layout.rooms[leg.room]);
    if (behind && entered_.insert(*behind).second) step.opens_rooms.push_back(*behind);

    std::vector<FlagId> flags;  // One way may take several abilities.
    for (const std::uint32_t pickup : leg.way.end.player.level.abilities()) {
      flags.push_back(game_->layout.terrain->flags().of_pickup(pickup));
    }
    std::ranges::copy(flags_of(leg.way.end), std::back_inserter(flags));
    for (const FlagId flag : flags) {
      if (flag >= names().size() || leg.way.from.player.level.has(flag)) continue;
      const bool is_new = got_in_.try_emplace(flag, leg.room).second;
      if (is_new) in_order_got_.push_back(flag);
      if (is_new && flag != game_->layout.terrain->flags().of_all_coins()) {
        step.opens_flags.push_back(names()[flag]);
      }
    }
    if (leg.to != goal_spot || std::exchange(is_won_, true)) return;
    add_steps_for(flags_of(leg.way.end));
    if (!result_.steps.empty()) result_.steps.back().opens_goal = true;
  }

  const PlayedGame* game_;
  Progression result_;
  std::set<std::size_t> entered_;
  std::map<FlagId, std::size_t> got_in_;
  std::vector<FlagId> in_order_got_;
  bool is_won_ = false;
};

bool crumbles_for_good(const Block& block) {
  return block.crumble && block.returns == 0;
}

// Looks for a way on from each place in a room that one set of flags gets to.
class PlaceCheck {
 public:
  PlaceCheck(const PlayedGame& game, std::size_t room, std::vector<Solo> starts,
             SearchLimits limits)
      : game_(&game), room_(room), starts_(std::move(starts)), limits_(std::move(limits)) {
    for (const Solo& start : starts_) free_.insert(tile_of(start.player.position));
  }

  Task<std::optional<Fault>> run() {
    const Box box = game_->layout.rooms[room_].box();
    const SearchProblem everywhere{.starts = starts_,
                                   .targets = mishaps(),
                                   .area = box,
                                   .depth = Depth::quick,
                                   .avoided = game_changers()};
    const SearchResult found = co_await find_ways(game_->stage, everywhere, limits_);
    std::vector<Place> places;
    for (const std::optional<Way>& way : found.ways) {
      if (way) places.push_back(after_mishap(way->end));
    }
    for (const Solo& solo : found.footholds) {
      if (is_safe(solo, game_->stage)) places.push_back({solo});
    }
    for (const Place& place : places) {
      const Player& player = place.solo.player;
      if (is_free(player, place) || bearing_of(player.level) != bearing_ ||
          !box.contains(player.box(game_->stage).centre())) {
        continue;
      }
      SearchResult result =
          co_await find_ways(game_->stage, way_out_of(place, Depth::quick), limits_);
      if (!result.ways.front()) {
        result = co_await find_ways(game_->stage, way_out_of(place, Depth::thorough), limits_);
      }
      if (result.cut_short || limits_.is_cancelled()) break;
      if (!result.ways.front()) {
        co_return Fault{Fault::Kind::soft_lock,
                        {room_, spawn_spot, {}, true, {place.solo}},
                        std::make_shared<const SearchResult>(std::move(result))};
      }
      if (place.kind == Place::Kind::plain) free_.insert(tile_of(place.solo.player.position));
    }
    co_return std::nullopt;
  }

 private:
  using Tile = std::pair<double, double>;

  struct Place {
    enum class Kind { plain, respawn, after_a_collapse };

    Solo solo;
    Kind kind{};
  };

  // To die, and to use up each block that crumbles for good. The first is never met, so that the
  // search goes everywhere.
  std::vector<Target> mishaps() const {
    const Box box = game_->layout.rooms[room_].box();
    const Stage* const stage = &game_->stage;
    std::vector<Target> targets{{box, [](const Solo&, const PlayerOutcome&) { return false; }}};
    if (!bearing_.empty()) {
      targets.push_back({box.grown(box.height()), [](const Solo& solo, const PlayerOutcome&) {
                           return !solo.player.alive();
                         }});
    }
    stage->terrain->index(ThingKind::block)
        .for_each_meeting(box, [&](std::uint32_t index, const Box& block) {
          if (!crumbles_for_good(stage->level().blocks[index])) return;
          const auto has_used_it = [stage, index](const Solo& solo, const PlayerOutcome&) {
            const std::optional<double> goes =
                solo.player.level.goes_at(ThingKind::block, index, 0, solo.time);
            return goes && *goes < solo.time && is_safe(solo, *stage);
          };
          targets.push_back({block.swept({0, box.bottom - block.bottom}), has_used_it});
        });
    return targets;
  }

  Place after_mishap(Solo solo) const {
    if (solo.player.alive()) return {solo, Place::Kind::after_a_collapse};
    while (!solo.player.alive()) solo.step({}, game_->stage);
    return {solo, Place::Kind::respawn};
  }

  // What was free may have needed the block.
  bool is_free(const Player& player, const Place& from) const {
    return from.kind != Place::Kind::after_a_collapse && has_foothold(player) &&
           free_.contains(tile_of(player.position));
  }

  Flags bearing_of(const LevelState& state) const {
    return bearing_on(game_->layout.rooms[room_].box(), state, *game_->layout.terrain);
  }

  // The pickups after which the room would be another matter.
  std::vector<Box> game_changers() const {
    std::vector<Box> boxes;
    const std::vector<Pickup>& pickups = game_->stage.level().pickups;
    for (std::uint32_t index = 0; index < pickups.size(); ++index) {
      LevelState with_it = starts_.front().player.level;
      const FlagId flag = game_->layout.terrain->flags().of_pickup(index);
      if (with_it.has(flag)) continue;
      with_it.set(flag);
      if (!pickups[index].set.empty()) with_it.add_ability(index);
      if (bearing_of(with_it) != bearing_) boxes.push_back(pickups[index].rect.box());
    }
    return boxes;
  }

  Tile tile_of(Vec2 feet) const {
    const Vec2 place = (feet - Vec2{0, 100 * skin}) / game_->stage.level().tile;
    return {std::floor(place.x), std::floor(place.y)};
  }

  // The playthrough sees to other rooms and to other flags.
  bool is_out(const Player& player, const Place& from) const {
    if (!player.alive()) {
      const Vec2 respawn = player.progress.respawn_point;
      if (from.kind != Place::Kind::plain) return from.kind == Place::Kind::after_a_collapse;
      return respawn == starts_.front().player.progress.respawn_point ||
             length(respawn - from.solo.player.position) > nearby * game_->stage.level().tile;
    }
    const bool has_left = !game_->layout.rooms[room_].box().overlaps(player.box(game_->stage));
    return player.progress.at_goal ||
           (player.level.flags() != flags_of(from.solo) && bearing_of(player.level) != bearing_) ||
           (has_foothold(player) && has_left) || is_free(player, from) || touches_a_door(player);
  }

  bool touches_a_door(const Player& player) const {
    const Layout::Room& room = game_->layout.rooms[room_];
    const Box box = player.box(game_->stage).moved(Vec2{} - room.position);
    return std::ranges::any_of(exits_of(room.level()), [&](Spot exit) {
      return exit != goal_spot && !room_behind(exit, room) &&
             exit.box_in(room.level()).overlaps(box);
    });
  }

  // Most places have a free one beside them, so the quick look stays near.
  SearchProblem way_out_of(const Place& place, Depth depth) const {
    const Box near = place.solo.player.box(game_->stage).grown(nearby * game_->stage.level().tile);
    const Box area = depth == Depth::quick && place.kind == Place::Kind::plain
                         ? near
                         : game_->layout.rooms[room_].box().grown(near.height());
    const auto test = [this, place](const Solo& solo, const PlayerOutcome&) {
      return is_out(solo.player, place);
    };
    return {{place.solo}, {{area, test}}, area, depth};
  }

  static constexpr double nearby = 6;  // Tiles.

  const PlayedGame* game_;
  std::size_t room_;
  std::vector<Solo> starts_;
  SearchLimits limits_;
  Flags bearing_ = bearing_of(starts_.front().player.level);
  std::set<Tile> free_;
};

}  // namespace

const Progression::Step* Progression::step_opening(std::size_t room) const {
  const auto found = std::ranges::find_if(
      steps, [&](const Step& step) { return std::ranges::count(step.opens_rooms, room) > 0; });
  return found == steps.end() ? nullptr : &*found;
}

Task<Progression> find_progression(PlayedGame game, SearchLimits limits) {
  const FlagTable& flags = game.layout.terrain->flags();
  Progression progression = flags.is_in_use() ? Chronicle(game).take_result() : Progression();
  progression.never_set = flags.never_set();
  limits.deepest = Depth::quick;
  for (Progression::Step& step : progression.steps) {
    step.can_be_skipped = co_await is_won_without(step.flag, game, limits);
    // The goal may have been touched before its last coin was taken.
    step.opens_goal |= flags.of_goal() == Flags{step.flag};
  }
  co_return progression;
}

Task<std::vector<Fault>> find_skipped_requirements(PlayedGame game, std::size_t room,
                                                   SearchLimits limits) {
  std::vector<Fault> faults;
  const Layout::Room& own = game.layout.rooms[room];
  for (const Spot spot : spots_of(Spot::Kind::pickup, own.level().pickups.size())) {
    if (!own.level().pickups[spot.index].required) continue;
    const bool is_skipped = co_await is_won_without(flag_of(spot, own, game.layout), game, limits);
    if (is_skipped) faults.push_back({Fault::Kind::skipped, {room, spawn_spot, {spot}}});
  }
  co_return faults;
}

Task<std::optional<Fault>> find_soft_lock(PlayedGame game, std::size_t room, SearchLimits limits) {
  const Terrain& terrain = *game.layout.terrain;
  if (!terrain.flags().is_in_use() &&
      std::ranges::none_of(terrain.level().blocks, crumbles_for_good)) {
    co_return std::nullopt;
  }
  const Box box = game.layout.rooms[room].box();
  std::map<Flags, std::vector<Solo>> starts;
  for (const Playthrough::Leg& leg : game.played.legs) {
    const Solo& start = leg.way.from;
    if (leg.room != room || leg.to.kind == Spot::Kind::coin) continue;
    starts[bearing_on(box, start.player.level, terrain)].push_back(start);
  }
  for (const auto& entry : starts) {
    PlaceCheck check(game, room, entry.second, limits);
    std::optional<Fault> fault = co_await check.run();
    if (fault) co_return fault;
  }
  co_return std::nullopt;
}

}  // namespace jumplab

#include "analysis/rooms/playthrough.h"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "analysis/reach/targets.h"
#include "analysis/rooms/start_points.h"

namespace jumplab {
namespace {

bool is_in(const Box& room, const Solo& solo, const Stage& stage) {
  return room.contains(solo.player.box(stage).centre());
}

// The door that a spawn stands at is no way on.
bool is_the_way_in(Spot exit, const Layout::Room& room) {
  const Level& level = room.level();
  return exit.kind == Spot::Kind::door && !room_behind(exit, room) && room.has_spawn() &&
         exit.box_in(level).grown(2 * level.tile).contains(level.spawn);
}

class Follower {
 public:
  Follower(const Layout& layout, const Stage& stage, PlaythroughOptions options)
      : layout_(&layout),
        stage_(&stage),
        options_(std::move(options)),
        spawns_(std::ranges::count_if(layout.rooms, &Layout::Room::has_spawn)),
        entries_of_(layout.rooms.size()) {
    found_.proofs.resize(layout.rooms.size());
  }

  Task<Playthrough> run(Seed seed) {
    for (std::size_t index = 0; index < layout_->rooms.size(); ++index) {
      if (!room(index).has_spawn()) continue;
      Solo solo = Solo::at(room(index).position + room(index).level().spawn, *stage_);
      solo.player.random = Random(seed, Random::Stream::player);
      add_entry(index, spawn_spot, standing(solo), Origin::spawn);
    }
    for (bool goes_on = true; goes_on;) {
      co_await explore_all();
      goes_on = co_await press_on(found_.inventories.largest(), !is_won());
      if (options_.without != no_flag) {
        if (!goes_on || is_won()) co_return std::move(found_);
        continue;
      }
      if (!goes_on) goes_on = co_await get_past_blocks();
      if (options_.ends_at_a_fault && !found_.faults.empty()) break;
      goes_on = goes_on || stand_in_at_a_door();
      if (!goes_on) goes_on = co_await see_to_the_rest();
    }
    for (std::size_t index = 0; index < layout_->rooms.size(); ++index) {
      const auto is_before_a_block = [](const Entry& entry) {
        return entry.origin < Origin::behind_a_block;
      };
      found_.cut_off.push_back(is_blocked_ && !is_entered(index, is_before_a_block));
    }
    co_return std::move(found_);
  }

 private:
  // Where the player is not followed into a room, a stand-in is put at one of its doors.
  enum class Origin { spawn, past_a_skip, behind_a_block, door };

  struct Arrival {
    Way way;  // From its entry's origin.
    Way lead_in;
    std::optional<std::size_t> leg;
    bool is_outside = false;  // It ends short of the room, where they can wait for a better moment.
  };

  struct Entry {
    std::size_t room = 0;
    Spot at;
    std::vector<Arrival> arrivals;  // The first ends in safety, if any does.
    Origin origin{};
    std::size_t group = 0;  // Of those that ways join, in either direction.
    std::set<std::pair<std::size_t, Spot>> reached;  // In any room.
    bool has_way_out = false;
    Inventories::Id inventory = Inventories::empty;
    bool is_explored = false;
  };
  using Filter = std::function<bool(const Entry&)>;

  static std::vector<Arrival> standing(const Solo& solo) {
    return {{{solo, {}, solo}, {solo, {}, solo}}};
  }
  static bool anyone(const Entry& /*entry*/) { return true; }
  static bool from_a_spawn(const Entry& entry) { return entry.origin == Origin::spawn; }
  static Filter group_of(const Entry& one) {
    return [&one](const Entry& entry) { return entry.group == one.group; };
  }

  static Filter having(Inventories::Id inventory) {
    return [inventory](const Entry& entry) { return entry.inventory == inventory; };
  }

  Flags held_by(const Solo& solo) const {
    return inventory_of(solo.player.level, *layout_->terrain);
  }
  bool has_flags() const { return layout_->terrain->flags().is_in_use(); }
  bool is_won() const {
    return std::ranges::any_of(found_.proofs,
                               [](const std::optional<Way>& proof) { return proof.has_value(); });
  }
  bool is_due(const Entry& entry) const {
    return !entry.is_explored && found_.inventories.is_admitted(entry.inventory);
  }
  std::vector<Spot> pickups_for(std::size_t index, Inventories::Id inventory) const {
    std::vector<Spot> spots = pickups_left(room(index), *layout_, found_.inventories[inventory]);
    std::erase_if(
        spots, [&](Spot spot) { return flag_of(spot, room(index), *layout_) == options_.without; });
    return spots;
  }

  const Layout::Room& room(std::size_t index) const { return layout_->rooms[index]; }

  bool is_skipped(std::size_t index) const {
    return std::ranges::count(options_.skipped, room(index).level().name) > 0;
  }

  bool is_entered(std::size_t index, const Filter& by) const {
    return std::ranges::any_of(entries_of_[index], [&](const Entry* entry) { return by(*entry); });
  }

  // To come in by a door that is no opening is also to have got to it.
  bool has_been_at(const Entry& entry, std::size_t index, Spot spot) const {
    return entry.reached.contains({index, spot}) ||
           (entry.room == index && entry.at == spot && !room_behind(spot, room(index)));
  }

  bool is_reached(std::size_t index, Spot spot, const Filter& by) const {
    return std::ranges::any_of(
        entries_, [&](const Entry& entry) { return by(entry) && has_been_at(entry, index, spot); });
  }

  Inventories::Id inventory_after(const Way& way, Inventories::Id before) {
    std::int64_t ticks = 0;
    for (const Stretch& stretch : way.inputs) ticks += stretch.ticks;
    return found_.inventories.add(held_by(way.end), before, ticks);
  }

  Entry& add_entry(std::size_t index, Spot at, std::vector<Arrival> arrivals, Origin origin,
                   Inventories::Id before = Inventories::empty) {
    const Inventories::Id inventory = inventory_after(arrivals.front().way, before);
    for (Entry* const known : entries_of_[index]) {
      if (known->at == at && known->inventory == inventory) return *known;
    }
    std::erase_if(arrivals, [&](const Arrival& arrival) {
      return held_by(arrival.way.end) != found_.inventories[inventory];
    });
    entries_.push_back({.room = index,
                        .at = at,
                        .arrivals = std::move(arrivals),
                        .origin = origin,
                        .group = entries_.size(),
                        .inventory = inventory});
    entries_of_[index].push_back(&entries_.back());
    return entries_.back();
  }

  void join(std::size_t group, std::size_t other) {
    for (Entry& entry : entries_) entry.group = entry.group == other ? group : entry.group;
  }

  // They have the most that anyone has had. Returns whether nobody had come in there yet.
  bool stand_in(std::size_t index, Spot door, Origin origin) {
    const Box box = door.box_in(room(index).level()).moved(room(index).position);
    Solo solo = Solo::at(safe_entry_point(box, room(index).box(), *stage_), *stage_);
    const auto richest =
        std::ranges::find(entries_, found_.inventories.largest(), &Entry::inventory);
    if (richest != entries_.end()) {
      solo.player.level = richest->arrivals.front().way.end.player.level.after_death();
    }
    const std::size_t before = entries_.size();
    add_entry(index, door, standing(solo), origin);
    return entries_.size() > before;
  }

  // The same opening, from its other side.
  Spot twin_of(Spot door, std::size_t index) const {
    const Layout::Room& other = room(room(index).leads_to.at(door.index));
    const Vec2 at =
        door.box_in(room(index).level()).centre() + room(index).position - other.position;
    const auto twin = std::ranges::min_element(other.leads_to, {}, [&](const auto& opening) {
      return std::pair(opening.second != index,
                       length(other.level().doors[opening.first].rect.box().centre() - at));
    });
    return {Spot::Kind::door, twin == other.leads_to.end() ? 0 : twin->first};
  }

  void note_leg(std::size_t index, Spot to, const Way& way, Entry& from, const Arrival& before) {
    const std::optional<std::size_t> behind = room_behind(to, room(index));
    // One who began in a neighbour is named as the first who came into this room.
    const Spot start = from.room == index ? from.at : first_way_into(index, anyone);
    const bool is_first = behind ? !is_entered(*behind, anyone) : !is_reached(index, to, anyone);
    const bool is_coin = to.kind == Spot::Kind::coin;
    found_.legs.push_back({index, start, to, way, before.lead_in, before.leg, is_first && !is_coin,
                           from.origin == Origin::behind_a_block});
    for (const Entry* const other : entries_of_[index]) {
      if (!is_coin && has_been_at(*other, index, to)) join(other->group, from.group);
    }
    from.reached.emplace(index, to);
    if (to == goal_spot && from_a_spawn(from) && !found_.proofs[index]) {
      found_.proofs[index] = followed_by(before.way, way);
    }
    if (to == goal_spot) inventory_after(way, from.inventory);
    if (!behind && to.kind != Spot::Kind::pickup) return;
    const std::size_t next = behind.value_or(index);
    std::vector<Arrival> arrivals = arrivals_in(next, way, before);
    if (!behind) arrivals.resize(1);
    join(from.group, add_entry(next, behind ? twin_of(to, index) : to, std::move(arrivals),
                               from.origin, from.inventory)
                         .group);
  }

  // They go on from where the latest leg ends, and also from the border at the speed that they
  // have.
  std::vector<Arrival> arrivals_in(std::size_t index, const Way& way, const Arrival& before) const {
    const Box box = room(index).box();
    Way part{way.from, {}, way.from};
    Way lead_in = before.lead_in;
    const auto so_far = [&] {
      return Arrival{followed_by(before.way, part), lead_in, found_.legs.size() - 1};
    };
    std::vector<Arrival> arrivals;
    std::optional<Arrival> outside;
    const bool is_timed = period_near(box, *stage_) > 0;
    way.play(*stage_, [&](const Solo& solo, const Input& input) {
      const Solo last = std::exchange(part.end, solo);
      part.inputs.push_back({1, input});
      lead_in.inputs.push_back({1, input});
      if (has_foothold(solo.player) && !has_foothold(last.player)) lead_in = {solo};
      if (is_in(box, solo, *stage_) && !is_in(box, last, *stage_)) arrivals = {so_far()};
      if (is_timed && has_foothold(solo.player) && !box.overlaps(solo.player.box(*stage_))) {
        outside = so_far();
      }
    });
    if (arrivals.empty() || is_in(box, way.end, *stage_) ||
        way.end.player.level.flags() != way.from.player.level.flags()) {
      arrivals.insert(arrivals.begin(), so_far());
    }
    if (outside) arrivals.emplace_back(std::move(*outside)).is_outside = true;
    return arrivals;
  }

  Spot first_way_into(std::size_t index, const Filter& by) const {
    for (const Entry* const entry : entries_of_[index]) {
      if (by(*entry) && entry->at.kind != Spot::Kind::pickup) return entry->at;
    }
    return spawn_spot;
  }

  using Starts = std::vector<std::pair<Entry*, const Arrival*>>;

  Starts starts_of(const Filter& wanted, bool outside_too = false) {
    Starts starts;
    for (Entry& entry : entries_) {
      if (!wanted(entry)) continue;
      for (const Arrival& arrival : entry.arrivals) {
        if (outside_too || !arrival.is_outside) starts.emplace_back(&entry, &arrival);
      }
    }
    return starts;
  }

  // What worked with another tuning, or with other flags, is likely to work again.
  std::vector<const Way*> ways_known_for(const Errand& errand, Depth depth) const {
    std::vector<const Way*> ways;
    for (const Playthrough* const played : {options_.earlier, &found_}) {
      if (played == &found_ && !has_flags()) break;
      for (const Playthrough::Leg& leg : played->legs) {
        if (leg.room == errand.room && std::ranges::count(errand.to, leg.to) > 0 &&
            (leg.from == errand.from || depth > Depth::quick)) {
          ways.push_back(&leg.way);
        }
      }
    }
    const Flags flags =
        errand.starts.empty() ? Flags() : errand.starts.front().player.level.flags();
    std::stable_partition(ways.begin(), ways.end(),
                          [&](const Way* way) { return way->from.player.level.flags() == flags; });
    return ways;
  }

  // Notes each way that it finds. The fault is what is left of the errand, if anything.
  Task<std::optional<Fault>> search(Errand errand, Starts starts, Depth depth) {
    for (const auto& start : starts) errand.starts.push_back(start.second->way.end);
    const auto key =
        std::tuple(errand.room, errand.from, errand.to, starts.size(), depth,
                   starts.empty() ? Inventories::empty : starts.back().first->inventory);
    if (const auto known = failures_.find(key); known != failures_.end()) co_return known->second;

    SearchProblem problem = errand.problem(*layout_, *stage_, depth);
    problem.known = ways_known_for(errand, depth);
    for (std::size_t index = 0; index < stage_->level().pickups.size(); ++index) {
      if (options_.without == no_flag ||
          layout_->terrain->flags().of_pickup(index) != options_.without) {
        continue;
      }
      problem.avoided.push_back(stage_->level().pickups[index].rect.box());
    }
    SearchResult result = co_await find_ways(*stage_, std::move(problem), options_.limits);
    const std::vector<Spot> spots = std::exchange(errand.to, {});
    for (std::size_t index = 0; index < spots.size(); ++index) {
      if (const std::optional<Way> way = std::exchange(result.ways[index], {})) {
        const auto [entry, before] = starts[way->start];
        note_leg(errand.room, spots[index], *way, *entry, *before);
        const bool is_an_exit = spots[index].kind != Spot::Kind::coin && entry->room == errand.room;
        entry->has_way_out |=
            is_an_exit && before == entry->arrivals.data() && entry->at != spawn_spot;
      } else {
        errand.to.push_back(spots[index]);
      }
    }
    if (errand.to.empty() || (errand.any_will_do && errand.to != spots)) co_return std::nullopt;
    const Fault fault{Fault::Kind::not_found, errand,
                      std::make_shared<const SearchResult>(std::move(result))};
    if (errand.to == spots) failures_.emplace(key, fault);
    co_return fault;
  }

  // A miss takes far longer than a find, and a game with flags comes back to each room many times.
  bool would_miss_too(const Entry& entry, const Errand& miss, const Playthrough& played) const {
    const bool is_trusted = &played == &found_ ? has_flags() : options_.skips_its_misses;
    if (!is_trusted || !has_flags()) return is_trusted && miss.from == entry.at;
    const auto bearing = [&](const Solo& solo) {
      return bearing_on(room(entry.room).box(), solo.player.level, *layout_->terrain);
    };
    const Flags then = bearing(miss.starts.front());
    const Flags now = bearing(entry.arrivals.front().way.end);
    const bool has_no_more =
        options_.without == no_flag ? now == then : std::ranges::includes(then, now);
    // One who got to this way in has tried all that lies beyond it.
    const auto came_here = [&](const Playthrough::Leg& leg) {
      return leg.goes(entry.room, miss.from, entry.at) && bearing(leg.way.from) == then;
    };
    return has_no_more && (miss.from == entry.at || std::ranges::any_of(played.legs, came_here));
  }

  // A quick look for all that is still to be found in its room.
  Task<> explore(Entry& entry) {
    const Layout::Room& in = room(entry.room);
    Errand errand{entry.room, entry.at, exits_of(in.level())};
    if (errand.to.size() > most_doors_in_a_room + 1) co_return Done();

    std::ranges::copy(pickups_for(entry.room, entry.inventory), std::back_inserter(errand.to));
    const Filter alike = [&](const Entry& other) {
      return other.group == entry.group && other.inventory == entry.inventory;
    };
    if (options_.every_way || options_.all_coins) {
      std::ranges::copy(spots_of(Spot::Kind::coin, in.level().coins.size()),
                        std::back_inserter(errand.to));
    }
    std::erase_if(errand.to, [&](Spot spot) {
      if (spot.kind == Spot::Kind::coin) return is_reached(entry.room, spot, group_of(entry));
      return options_.every_way ? has_been_at(entry, entry.room, spot)
                                : is_reached(entry.room, spot, alike);
    });
    for (const Playthrough* const played : {options_.earlier, &std::as_const(found_)}) {
      for (const Errand& miss : played->misses) {
        if (miss.room != entry.room || !would_miss_too(entry, miss, *played)) continue;
        std::erase_if(errand.to, [&](Spot spot) { return std::ranges::count(miss.to, spot) > 0; });
      }
    }
    // The exits are sought with no more than the player has, so that it shows what they need.
    Errand exits{entry.room, entry.at};
    exits.takes_nothing = true;
    if (has_flags()) {
      const auto is_an_exit = [](Spot spot) {
        return spot.kind == Spot::Kind::door || spot == goal_spot;
      };
      std::ranges::copy_if(errand.to, std::back_inserter(exits.to), is_an_exit);
      std::erase_if(errand.to, is_an_exit);
    }
    const Starts starts = starts_of([&](const Entry& other) { return &other == &entry; });
    for (const Errand* const part : {&exits, &errand}) {
      if (part->to.empty()) continue;
      const std::optional<Fault> miss = co_await search(*part, starts, Depth::quick);
      if (miss && !miss->search->walled_off) found_.misses.push_back(miss->errand);
    }
    co_return Done();
  }

  Task<> explore_all() {
    const bool has_goal = std::ranges::any_of(
        layout_->rooms, [](const Layout::Room& one) { return one.level().goal.has_value(); });
    do {
      // NOLINTNEXTLINE(modernize-loop-convert): it grows.
      for (std::size_t index = 0; index < entries_.size(); ++index) {
        if (options_.without != no_flag && is_won()) co_return Done();
        if (!is_due(entries_[index])) continue;
        entries_[index].is_explored = true;
        co_await explore(entries_[index]);
      }
    } while (!options_.limits.is_cancelled() &&
             found_.inventories.admit_next(is_won() || !has_goal, options_.without));
    co_return Done();
  }

  // What a quick look with those flags has missed in a room, and may be the way on.
  std::vector<Spot> missed_in(std::size_t index, Inventories::Id inventory, bool with_exits) const {
    const Filter by = having(inventory);
    if (!is_entered(index, by) || is_skipped(index)) return {};
    std::vector<Spot> missed = pickups_for(index, inventory);
    for (const Spot exit : exits_of(room(index).level())) {
      const std::optional<std::size_t> behind = room_behind(exit, room(index));
      const bool is_wanted =
          behind ? !is_entered(*behind, with_exits ? by : anyone) : with_exits && exit == goal_spot;
      if (is_wanted) missed.push_back(exit);
    }
    std::erase_if(missed, [&](Spot spot) { return is_reached(index, spot, by); });
    return missed;
  }

  // Most of that is meant to be out of reach as yet, so all of it gets a longer look before any
  // gets the longest. The rooms that were entered last come first. Returns whether it got anywhere.
  Task<bool> press_on(Inventories::Id inventory, bool with_exits) {
    if (!has_flags() || options_.limits.deepest == Depth::quick) co_return false;
    std::vector<std::size_t> rooms;
    for (std::size_t index = entries_.size(); index-- > 0;) {
      if (std::ranges::count(rooms, entries_[index].room) == 0) {
        rooms.push_back(entries_[index].room);
      }
    }
    for (const Depth depth : {Depth::usual, Depth::thorough}) {
      for (const std::size_t index : rooms) {
        const Errand errand{.room = index,
                            .from = first_way_into(index, having(inventory)),
                            .to = missed_in(index, inventory, with_exits),
                            .any_will_do = true,
                            .stays_near = true};
        if (errand.to.empty()) continue;
        const Starts starts = starts_of(
            [&](const Entry& entry) { return entry.room == index && entry.inventory == inventory; },
            true);
        const std::optional<Fault> fault = co_await search(errand, starts, depth);
        if (!fault) co_return true;
      }
    }
    co_return false;
  }

  // For each room that it leads to and that `by` has not entered, the doors there.
  std::map<std::size_t, std::vector<Spot>> closed_doors(std::size_t index, const Filter& by) const {
    std::map<std::size_t, std::vector<Spot>> doors;
    for (const auto& [door, behind] : room(index).leads_to) {
      if (!is_entered(behind, by)) doors[behind].push_back({Spot::Kind::door, door});
    }
    return doors;
  }

  // With all the effort, from every way into the room and into its neighbours.
  Task<std::optional<Fault>> insist(std::size_t index, std::vector<Spot> to, bool any, Filter by) {
    const Box near = room(index).box().grown(skin);
    const bool from_anywhere = to.front() == goal_spot;
    return search({index, first_way_into(index, by), to, any}, starts_of([&](const Entry& entry) {
                    return by(entry) && (from_anywhere || near.meets(room(entry.room).box()));
                  }),
                  Depth::thorough);
  }

  // Where the game has one start, a door that alone leads on must be got through. Returns whether
  // there are new ways in to explore.
  Task<bool> get_past_blocks() {
    const Filter in_the_game = [](const Entry& entry) { return entry.origin != Origin::door; };
    std::vector<Fault> blocks;
    for (std::size_t index = 0; index < layout_->rooms.size() && spawns_ == 1; ++index) {
      if (!is_entered(index, in_the_game)) continue;
      for (const auto& doors : closed_doors(index, anyone)) {
        if (is_skipped(index) || is_skipped(doors.first)) {
          is_followed_ = false;
          co_return stand_in(doors.first, twin_of(doors.second.front(), index),
                             Origin::past_a_skip);
        }
        const std::optional<Fault> fault = co_await insist(index, doors.second, true, in_the_game);
        if (!fault) co_return true;
        blocks.push_back(*fault);
      }
    }
    for (const Fault& block : blocks) {
      const Errand& errand = block.errand;
      stand_in(room(errand.room).leads_to.at(errand.to.front().index),
               twin_of(errand.to.front(), errand.room), Origin::behind_a_block);
      found_.faults.push_back(block);
      is_blocked_ = true;
      is_followed_ = false;
    }
    co_return !blocks.empty();
  }

  bool stand_in_at_a_door() {
    for (const Entry& entry : entries_) {
      for (const auto& [behind, doors] : closed_doors(entry.room, anyone)) {
        if (stand_in(behind, twin_of(doors.front(), entry.room), Origin::door)) return true;
      }
    }
    for (std::size_t index = 0; index < layout_->rooms.size(); ++index) {
      for (const Spot door : spots_of(Spot::Kind::door, room(index).level().doors.size())) {
        const bool is_due = room_behind(door, room(index))
                                ? entries_of_[index].empty()
                                : options_.every_way || !is_reached(index, door, anyone);
        if (is_due && stand_in(index, door, Origin::door)) return true;
      }
    }
    return false;
  }

  // Those for which it is enough that a way goes in one direction.
  std::vector<std::pair<std::vector<Spot>, Filter>> doors_apart(std::size_t index) const {
    std::vector<std::pair<std::vector<Spot>, Filter>> apart;
    const Entry& first = *entries_of_[index].front();
    const bool stands_alone = room(index).has_spawn() && found_.proofs[index];
    if ((spawns_ != 1 || first.origin == Origin::door) && !stands_alone) {
      for (const auto& doors : closed_doors(index, group_of(first))) {
        if (!is_skipped(doors.first)) apart.emplace_back(doors.second, group_of(first));
      }
    }
    for (const Spot door : spots_of(Spot::Kind::door, room(index).level().doors.size())) {
      if (!room_behind(door, room(index)) && !is_reached(index, door, group_of(first))) {
        apart.emplace_back(std::vector{door}, group_of(first));
      }
    }
    return apart;
  }

  // It counts from a stand-in only where the way from the start cannot be followed.
  Filter who_must_reach_goal(std::size_t index) const {
    const bool has_another_way_in =
        !is_entered(index, from_a_spawn) &&
        std::ranges::any_of(layout_->rooms, [](const Layout::Room& one) {
          return one.level().doors.size() > one.leads_to.size();
        });
    return room(index).has_spawn() || (is_followed_ && !has_another_way_in) ? from_a_spawn : anyone;
  }

  std::vector<Spot> ways_out_for(const Entry& entry) const {
    const Layout::Room& in = room(entry.room);
    std::vector<Spot> exits = exits_of(in.level());
    if (!exits.empty()) {
      std::ranges::copy(pickups_for(entry.room, entry.inventory), std::back_inserter(exits));
    }
    if (entry.at.kind == Spot::Kind::pickup) return exits;
    if (entry.at != spawn_spot) return room_behind(entry.at, in) ? exits : std::vector<Spot>();
    std::erase_if(exits, [&](Spot exit) { return is_the_way_in(exit, in); });
    const auto is_found = [&](Spot exit) { return has_been_at(entry, entry.room, exit); };
    return std::ranges::any_of(exits, is_found) ? std::vector<Spot>() : exits;
  }

  using Whereabouts = std::pair<std::size_t, Inventories::Id>;  // A room, and what one has in it.

  // From which ways are known to lead to the goal or out of the game. What has not been explored
  // gets the benefit of the doubt.
  const std::set<Whereabouts>& free_whereabouts() {
    if (std::exchange(free_with_legs_, found_.legs.size()) == found_.legs.size()) return free_;
    free_.clear();
    std::vector<std::pair<Whereabouts, Whereabouts>> links;
    for (const Playthrough::Leg& leg : found_.legs) {
      if (leg.to.kind == Spot::Kind::coin || is_the_way_in(leg.to, room(leg.room))) continue;
      const auto id = [&](const Solo& solo) { return found_.inventories.find(held_by(solo)); };
      const Whereabouts from{leg.room, id(leg.way.from).value_or(Inventories::empty)};
      const std::optional<std::size_t> behind = room_behind(leg.to, room(leg.room));
      const std::optional<Inventories::Id> then = id(leg.way.end);
      const bool is_the_start = room(leg.room).has_spawn() && from.second == Inventories::empty;
      if (is_the_start || (!behind && leg.to.kind != Spot::Kind::pickup) || !then ||
          !found_.inventories.is_admitted(*then)) {
        free_.insert(from);
      } else {
        links.push_back({from, {behind.value_or(leg.room), *then}});
      }
    }
    for (std::size_t size = SIZE_MAX; std::exchange(size, free_.size()) != free_.size();) {
      for (const auto& [from, to] : links) {
        if (free_.contains(to)) free_.insert(from);
      }
    }
    return free_;
  }

  // In a game with a goal, several rooms together may be a trap. These doors would lead out of one.
  std::vector<Spot> doors_out_of_a_trap(std::size_t index, Inventories::Id inventory) {
    const std::set<Whereabouts>& free = free_whereabouts();
    std::vector<Spot> doors;
    for (const auto& [door, behind] : room(index).leads_to) {
      if (!free.contains({index, inventory}) && free.contains({behind, inventory})) {
        doors.push_back({Spot::Kind::door, door});
      }
    }
    return doors;
  }

  // To take something may also end the game for good, wherever the player goes then.
  Task<std::optional<Fault>> trap_with(std::size_t index, Inventories::Id inventory,
                                       Starts starts) {
    if (!is_followed_ || !is_won() || free_whereabouts().contains({index, inventory})) {
      co_return std::nullopt;
    }
    const Errand errand{index, starts.front().first->at, doors_out_of_a_trap(index, inventory),
                        true};
    if (!errand.to.empty()) co_return co_await search(errand, starts, Depth::thorough);
    const auto taken = std::ranges::find_if(
        starts, [](const auto& start) { return start.first->at.kind == Spot::Kind::pickup; });
    const bool is_free_anywhere = std::ranges::any_of(
        free_whereabouts(), [&](Whereabouts one) { return one.second == inventory; });
    if (taken == starts.end() || is_free_anywhere) co_return std::nullopt;
    const bool gets_on = co_await press_on(inventory, true);
    if (gets_on) co_return std::nullopt;
    co_return Fault{Fault::Kind::soft_lock,
                    {index, taken->first->at, {}, true, {taken->second->way.end}},
                    std::make_shared<const SearchResult>()};
  }

  // To come in at a bad moment is a death, and no trap.
  Task<bool> gets_through_at_another_time(Entry& entry, Errand errand) {
    std::erase(errand.to, entry.at);
    if (!entry.arrivals.back().is_outside || errand.to.empty()) co_return false;
    const Starts start{{&entry, &entry.arrivals.back()}};
    const std::optional<Fault> fault = co_await search(errand, start, Depth::thorough);
    co_return !fault;
  }

  // From each way in by itself, and then from them all.
  Task<std::optional<Fault>> trap_in(std::size_t index) {
    std::optional<Fault> fault;
    std::map<Inventories::Id, Starts> all;
    for (Entry* const entry : std::vector(entries_of_[index])) {
      if (!entry->is_explored) continue;
      // One who came in and did not stay has gone on, or has won.
      const Solo& first = entry->arrivals.front().way.end;
      if (entry->arrivals.front().leg &&
          !(is_in(room(index).box(), first, *stage_) && is_safe(first, *stage_))) {
        continue;
      }
      const Errand errand{index, entry->at, ways_out_for(*entry), true};
      const Starts start{{entry, entry->arrivals.data()}};
      if (from_a_spawn(*entry)) all[entry->inventory].push_back(start.front());
      if (!fault && !entry->has_way_out && !errand.to.empty()) {
        fault = co_await search(errand, start, Depth::thorough);
        if (fault) entry->has_way_out = co_await gets_through_at_another_time(*entry, errand);
        if (entry->has_way_out) fault.reset();
      }
    }
    for (const auto& starts : all) {
      if (!fault) fault = co_await trap_with(index, starts.first, starts.second);
    }
    if (fault && fault->kind == Fault::Kind::not_found) fault->kind = Fault::Kind::trapped;
    co_return fault;
  }

  Task<std::vector<Fault>> faults_of(std::size_t index) {
    const Level& level = room(index).level();
    std::vector<Fault> faults;
    const auto note = [&](const std::optional<Fault>& fault) {
      if (fault) faults.push_back(*fault);
    };
    const Filter must = who_must_reach_goal(index);
    const std::vector<Spot> goal{goal_spot};
    if (level.goal && !found_.proofs[index] &&
        !is_reached(index, goal_spot,
                    [&](const Entry& entry) { return must(entry) && !from_a_spawn(entry); })) {
      note(co_await insist(index, goal, true, must));
    }
    for (const auto& doors : doors_apart(index)) {
      note(co_await insist(index, doors.first, true, doors.second));
    }
    const bool blocks = std::ranges::any_of(
        found_.faults, [&](const Fault& block) { return block.errand.room == index; });
    if (faults.empty() && !blocks) note(co_await trap_in(index));
    std::vector<Spot> coins =
        spots_of(Spot::Kind::coin, options_.all_coins ? level.coins.size() : 0);
    std::erase_if(coins, [&](Spot coin) { return is_reached(index, coin, anyone); });
    if (!coins.empty()) note(co_await insist(index, coins, false, anyone));
    co_return faults;
  }

  // Returns whether that has found more, which may settle what was open.
  Task<bool> see_to_the_rest() {
    const std::size_t legs = found_.legs.size();
    std::vector<Fault> faults;
    for (std::size_t index = 0; index < layout_->rooms.size(); ++index) {
      if (entries_of_[index].empty() || is_skipped(index) ||
          room(index).level().doors.size() > most_doors_in_a_room) {
        continue;
      }
      const std::vector<Fault> own = co_await faults_of(index);
      faults.insert(faults.end(), own.begin(), own.end());
      if (options_.ends_at_a_fault && !faults.empty()) break;
    }
    const bool has_more =
        std::ranges::any_of(entries_, [&](const Entry& entry) { return is_due(entry); });
    if (has_more || (found_.legs.size() > legs && (has_flags() || !faults.empty()))) {
      co_return true;
    }
    found_.faults.insert(found_.faults.end(), faults.begin(), faults.end());
    co_return false;
  }

  const Layout* layout_;
  const Stage* stage_;
  PlaythroughOptions options_;
  std::ptrdiff_t spawns_;
  Playthrough found_;
  std::deque<Entry> entries_;
  std::vector<std::vector<Entry*>> entries_of_;  // For each room.
  std::set<Whereabouts> free_;
  std::size_t free_with_legs_ = 0;  // It holds for so many.
  bool is_blocked_ = false;
  bool is_followed_ = spawns_ > 0;  // All the way from a spawn, with no stand-in.
  std::map<std::tuple<std::size_t, Spot, std::vector<Spot>, std::size_t, Depth, Inventories::Id>,
           Fault>
      failures_;
};

}  // namespace

Way followed_by(Way first, const Way& second) {
  first.inputs.insert(first.inputs.end(), second.inputs.begin(), second.inputs.end());
  first.end = second.end;
  return first;
}

Task<Playthrough> play_through(const Layout& layout, const Stage& stage, Seed seed,
                               PlaythroughOptions options) {
  const Playthrough none;
  if (options.earlier == nullptr) options.earlier = &none;
  Follower follower(layout, stage, std::move(options));
  co_return co_await follower.run(seed);
}

}  // namespace jumplab

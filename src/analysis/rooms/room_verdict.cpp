#include "analysis/rooms/room_verdict.h"

#include <algorithm>
#include <map>

#include "analysis/reach/reach.h"
#include "analysis/reach/route.h"

namespace jumplab {
namespace {

using Unknown = RoomVerdict::Unknown;

std::optional<Unknown> why_not_judged(const Layout::Room& room, const std::vector<Fault>& faults,
                                      bool coins_count) {
  const Level& level = room.level();
  if (!room.missing.empty()) return Unknown::missing;
  if (level.doors.size() > most_doors_in_a_room) return Unknown::too_many_doors;
  if (level.doors.empty() && !room.has_spawn()) return Unknown::no_start;
  if (level.doors.empty() && !level.goal && (!coins_count || level.coins.empty())) {
    return Unknown::nothing_to_get_to;
  }
  const auto all = [&](auto holds) {
    return !faults.empty() && std::ranges::all_of(faults, holds);
  };
  if (all([](const Fault& fault) { return fault.search->cut_short; })) return Unknown::cut_short;
  if (!room.guesses.empty() && all([](const Fault& fault) { return !fault.search->walled_off; })) {
    return Unknown::guessed;
  }
  return std::nullopt;
}

// A door that is no opening takes its turn as the goal, since a course has only one.
std::shared_ptr<const Course> course_to(Spot spot, const Layout::Room& room,
                                        const std::shared_ptr<const Course>& plain,
                                        const Tuning& tuning) {
  const Rect goal = rect_of(spot.box_in(room.level()).moved(room.position));
  if (plain->stage.level().goal == goal) return plain;
  Level level = plain->stage.level();
  level.goal = goal;
  return std::make_shared<const Course>(std::make_shared<const Terrain>(std::move(level)), tuning);
}

bool is_an_opening(Spot spot, const Layout::Room& room) {
  return spot.kind == Spot::Kind::door && room.leads_to.contains(spot.index);
}

// The first on the way that was lost whose landing place is no longer got to.
void name_the_jump(Fault& fault, const Layout& layout, const Tuning& before) {
  const Layout::Room& room = layout.rooms[fault.errand.room];
  const bool to_goal = !is_an_opening(fault.errand.to.front(), room);
  fault.course = std::make_shared<const Course>(layout.terrain, before);
  if (to_goal) fault.course = course_to(fault.errand.to.front(), room, fault.course, before);
  for (const Jump& jump : jumps_along(fault.before.value(), *fault.course, to_goal)) {
    const auto stands_there = [&](const Solo& solo) {
      return fault.course->surfaces.under(solo) == jump.to;
    };
    if (jump.from == the_start || jump.is_walk() ||
        std::ranges::any_of(fault.search->footholds, stands_there))
      continue;
    fault.jump = jump;
    return;
  }
}

Task<bool> gets_through(std::vector<Fault> faults, const Layout& layout, Tuning tuning,
                        SearchLimits limits) {
  const Stage stage(layout.terrain, tuning);
  for (const Fault& fault : faults) {
    const SearchResult result =
        co_await find_ways(stage, fault.errand.problem(layout, stage, Depth::usual), limits);
    const auto found = std::ranges::count_if(result.ways, &std::optional<Way>::has_value);
    if (found < (fault.errand.any_will_do ? 1 : std::ssize(result.ways))) co_return false;
  }
  co_return true;
}

}  // namespace

Task<std::vector<RoomVerdict>> RoomJudge::judge(RoomsQuestion question, SearchLimits limits) {
  const Layout& layout = *question.layout;
  const bool is_the_same_game = question.layout == question_.layout &&
                                question.seed == question_.seed &&
                                question.rules.all_coins == question_.rules.all_coins;
  PlaythroughOptions options{question.against.has_value(), question.rules.all_coins, nullptr,
                             limits};
  Played before = is_the_same_game && question.against == question_.against ? before_ : nullptr;
  if (is_the_same_game) options.earlier = before ? before.get() : now_.get();
  if (question.against && !before) {
    const Stage stage(layout.terrain, *question.against);
    before = std::make_shared<const Playthrough>(
        co_await play_through(layout, stage, question.seed, options));
    options.earlier = before.get();
  }
  const Stage stage(layout.terrain, question.tuning);
  const Played now = std::make_shared<const Playthrough>(
      co_await play_through(layout, stage, question.seed, options));
  std::vector<RoomVerdict> verdicts(layout.rooms.size(),
                                    {RoomVerdict::Kind::unknown, {}, Unknown::cut_short});
  if (limits.cancelled && limits.cancelled()) co_return verdicts;
  std::tie(question_, now_, before_) = std::tie(question, now, before);
  course_.reset();

  for (std::size_t room = 0; room < verdicts.size(); ++room) {
    std::vector<Fault> faults;
    if (before)
      faults = co_await ways_lacking(room, *before, *now, question.tuning, Depth::thorough, limits);
    bool is_old = before && faults.empty();
    for (const Fault& fault : now->faults) {
      const auto is_told = [&](const Fault& lost) {
        return lost.before && std::ranges::count(fault.errand.to, lost.errand.to.front()) > 0;
      };
      if (fault.errand.room != room || std::ranges::any_of(faults, is_told)) continue;
      faults.push_back(fault);
      is_old = is_old && std::ranges::any_of(before->faults, [&](const Fault& old) {
                 return old.errand.room == room && old.errand.to == fault.errand.to;
               });
    }
    RoomVerdict& verdict = verdicts[room];
    verdict.is_cut_off = now->cut_off[room];
    verdict.unknown =
        why_not_judged(layout.rooms[room], faults, before || question.rules.all_coins);
    if (verdict.unknown) continue;
    verdict.kind = faults.empty() ? RoomVerdict::Kind::ok : RoomVerdict::Kind::broken;
    verdict.was_broken = is_old && !faults.empty();
    verdict.faults = std::move(faults);
    verdict.proof = now->proofs[room];
  }
  co_return verdicts;
}

// Each way of `own` that `other` has not found is sought from the same place, under `tuning`.
Task<std::vector<Fault>> RoomJudge::ways_lacking(std::size_t room, const Playthrough& own,
                                                 const Playthrough& other, const Tuning& tuning,
                                                 Depth depth, SearchLimits limits) const {
  const Layout& layout = *question_.layout;
  const Stage stage(layout.terrain, tuning);
  const Tuning& found_with = &own == now_.get() ? question_.tuning : question_.against.value();
  std::map<Spot, std::vector<const Playthrough::Leg*>> lacking;
  for (const Playthrough::Leg& leg : own.legs) {
    const auto is_it = [&](const Playthrough::Leg& twin) {
      return twin.room == room && twin.to == leg.to &&
             (twin.from == leg.from || leg.to.kind == Spot::Kind::coin);
    };
    if (leg.room != room || leg.from == leg.to || std::ranges::any_of(other.legs, is_it)) continue;
    if (&*std::ranges::find_if(own.legs, is_it) == &leg) lacking[leg.from].push_back(&leg);
  }

  std::vector<Fault> faults;
  for (const auto& entry : lacking) {
    const std::vector<const Playthrough::Leg*>& legs = entry.second;
    Errand errand{room, entry.first};
    for (const Playthrough::Leg* const leg : legs) {
      errand.to.push_back(leg->to);
      errand.starts.push_back(leg->way.from);
      convert_timers(errand.starts.back().player, found_with.world.tick_rate,
                     tuning.world.tick_rate);
    }
    SearchProblem problem = errand.problem(layout, stage, depth);
    for (const Playthrough::Leg* const leg : legs) problem.known.push_back(&leg->way);
    const auto result =
        std::make_shared<const SearchResult>(co_await find_ways(stage, problem, limits));
    for (std::size_t index = 0; index < legs.size(); ++index) {
      errand.to = {legs[index]->to};
      if (!result->ways[index])
        faults.push_back({Fault::Kind::lost, errand, result, legs[index]->way});
    }
  }
  co_return faults;
}

Task<RoomVerdict> RoomJudge::explain(std::size_t room, RoomVerdict verdict, bool with_windows,
                                     SearchLimits limits) const {
  if (verdict.unknown) co_return verdict;
  const Layout& layout = *question_.layout;
  for (Fault& fault : verdict.faults) {
    if (fault.before) name_the_jump(fault, layout, question_.against.value());
    co_await Pause();
  }
  const auto is_walled_off = [](const Fault& fault) { return fault.search->walled_off; };
  if (!verdict.faults.empty() && std::ranges::none_of(verdict.faults, is_walled_off)) {
    const std::function<Task<bool>(Tuning)> will_do = [&](const Tuning& tuning) {
      return gets_through(verdict.faults, layout, tuning, limits);
    };
    verdict.mend = co_await find_mend(question_.tuning, layout.terrain->level().view, will_do);
  }
  if (before_) {
    const std::vector<Fault> gains = co_await ways_lacking(
        room, *now_, *before_, question_.against.value(), Depth::usual, limits);
    for (const Fault& gain : gains) {
      if (!gain.search->cut_short)
        verdict.gains.emplace_back(gain.errand.from, gain.errand.to.front());
    }
  }
  if (with_windows || question_.rules.min_window) co_await add_windows(room, verdict, limits);
  co_return verdict;
}

Task<> RoomJudge::add_windows(std::size_t room, RoomVerdict& verdict, SearchLimits limits) const {
  const Layout::Room& own = question_.layout->rooms[room];
  const Ticks least = question_.rules.min_window.value_or(0);
  RouteFinder finder(limits.cancelled);
  if (const std::scoped_lock lock(*course_mutex_); !course_) {
    course_ = std::make_shared<const Course>(question_.layout->terrain, question_.tuning);
  }
  for (const Playthrough::Leg& leg : now_->legs) {
    if (leg.room != room || !leg.is_progress) continue;
    const bool to_goal = !is_an_opening(leg.to, own);
    const auto course = to_goal ? course_to(leg.to, own, course_, question_.tuning) : course_;
    if (course->surfaces.too_large()) continue;
    const std::optional<Jump> jump =
        co_await finder.tightest_jump(leg.way, *course, to_goal, least);
    if (!jump) continue;
    verdict.tightest = std::min(verdict.tightest.value_or(jump->window), jump->window);
    verdict.tightest_is_wider = verdict.tightest == course->second;
    if (jump->window >= std::min(least, course->second)) continue;
    verdict.faults.push_back({.kind = Fault::Kind::too_tight,
                              .errand = {room, leg.from, {leg.to}},
                              .jump = jump,
                              .course = course});
    verdict.kind = RoomVerdict::Kind::broken;
    verdict.was_broken = false;
  }
  co_return Done();
}

}  // namespace jumplab

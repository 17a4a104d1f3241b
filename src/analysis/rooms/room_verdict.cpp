#include "analysis/rooms/room_verdict.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <map>
#include <mutex>

#include "analysis/rooms/start_points.h"
#include "physics/collision/obstacle.h"

namespace jumplab {
namespace {

// The doors, after the spawn or the goal if that counts.
std::vector<Spot> with_doors(Spot::Kind first, bool counts, const Level& level) {
  std::vector<Spot> spots;
  if (counts) spots.push_back({first});
  for (std::size_t door = 0; door < level.doors.size(); ++door) {
    spots.push_back({Spot::Kind::door, door});
  }
  return spots;
}

// Where the feet can go by walking alone, from a start that stands on something fixed.
std::vector<Box> ground_around(Vec2 point, const Start& room) {
  const auto has_flow = [](const Zone& zone) { return zone.flow != Vec2{}; };
  if (std::ranges::any_of(room.terrain->level().zones, has_flow)) return {};
  const Course course(room.terrain, room.tuning, point);
  Solo solo = Solo::at(point, course.stage);
  solo.step({}, course.stage);
  const std::optional<SurfaceId> id = course.surfaces.under(solo);
  if (!id || course.top_speed <= 0) return {};
  const Surface& surface = course.surfaces.all()[*id];
  if (surface.kind == Surface::Kind::region) return surface.patches;
  if (surface.kind == Surface::Kind::mover || surface.kind == Surface::Kind::slope) return {};
  return {course.feet_on(*id)};
}

RoomWay::Finding finding_of(const Reach::Proof& proof, const Reach& reach) {
  if (proof) return RoomWay::Finding::found;
  return reach.stopped ? RoomWay::Finding::unknown : RoomWay::Finding::not_found;
}

// Reach has one goal, so each door takes its turn as that.
class WayFinder {
 public:
  WayFinder(const Start& room, ReachOptions options)
      : room_(&room), stage_(room.terrain, room.tuning), options_(std::move(options)) {}

  void start_at(Spot start) {
    const Level& level = stage_.level();
    from_ = start;
    options_.from =
        start.kind == Spot::Kind::spawn ? level.spawn : entry_point(start.box_in(level), stage_);
    std::vector<Box> ground = ground_around(*options_.from, *room_);
    // Starts on the same ground have the same ways.
    const auto same = std::ranges::find(grounds_, ground, &Ground::feet);
    here_ = ground.empty() || same == grounds_.end()
                ? &grounds_.emplace_back(Ground{std::move(ground)})
                : &*same;
  }

  Task<RoomWay> way_to(Spot target) {
    auto known = std::ranges::find(here_->ways, target, &RoomWay::to);
    if (known == here_->ways.end()) {
      RoomWay found = co_await search_for(target);
      known = here_->ways.insert(known, std::move(found));
    }
    RoomWay way = *known;
    way.from = from_;
    co_return way;
  }

  Task<> add_ways_to_coins(std::vector<RoomWay>& ways) {
    if (!here_->coins) {
      const Spot any_coin{Spot::Kind::coin};
      const Reach reach = co_await search(any_coin);
      here_->coins.emplace();
      for (const Reach::Proof& proof : reach.coin_proofs) {
        here_->coins->push_back(finding_of(proof, reach));
      }
    }
    for (std::size_t coin = 0; coin < here_->coins->size(); ++coin) {
      ways.push_back({from_, {Spot::Kind::coin, coin}, (*here_->coins)[coin]});
    }
    co_return Done();
  }

 private:
  struct Ground {
    std::vector<Box> feet;
    std::vector<RoomWay> ways;
    std::optional<std::vector<RoomWay::Finding>> coins;
  };

  Task<Reach> search(Spot target) {
    std::shared_ptr<const Terrain>& terrain = terrains_[{target.kind, target.index}];
    if (!terrain) {
      Level level = stage_.level();
      level.goal = rect_of(target.box_in(level));
      target.kind == Spot::Kind::coin ? level.goal.reset() : level.coins.clear();
      terrain = std::make_shared<const Terrain>(std::move(level));
    }
    return search_reach({terrain, room_->tuning, room_->seed}, options_);
  }

  Task<RoomWay> search_for(Spot target) {
    const Box touching =
        Obstacle({}, target.box_in(stage_.level())).blocked_positions(stage_.upright_body);
    const Box well_in = touching.grown(-stage_.upright_body.width() / 4);
    if (std::ranges::any_of(here_->feet, [&](const Box& feet) { return feet.meets(well_in); })) {
      co_return RoomWay{from_, target, RoomWay::Finding::found};
    }
    if (options_.cancelled && options_.cancelled()) {
      co_return RoomWay{from_, target, RoomWay::Finding::unknown};
    }

    const Reach reach = co_await search(target);
    RoomWay way{from_, target, finding_of(reach.goal_proof, reach)};
    for (const std::size_t index : reach.route) way.route.push_back(reach.jumps[index]);
    if (!way.route.empty() || reach.stopped) way.course = reach.course;
    for (SurfaceId id = 0; !way.is_found() && id < reach.surfaces().size(); ++id) {
      if (reach.surface_proofs[id]) way.surfaces_reached.push_back(reach.surfaces()[id].box);
    }
    co_return way;
  }

  const Start* room_;
  Stage stage_;
  ReachOptions options_;
  std::map<std::pair<Spot::Kind, std::size_t>, std::shared_ptr<const Terrain>> terrains_;
  std::deque<Ground> grounds_;
  Ground* here_ = nullptr;
  Spot from_;
};

// Of the options, `from` is not used, and the budget is that of each search.
Task<RoomWays> find_room_ways(Start room, Coins coins, ReachOptions options) {
  const Level& level = room.terrain->level();
  const bool has_spawn =
      !level.doubts_include(Doubt::no_spawn) && !level.doubts_include(Doubt::several_spawns);
  RoomWays found{room.terrain, with_doors(Spot::Kind::spawn, has_spawn, level)};
  if (level.doors.size() > RoomWays::most_doors) co_return found;

  const std::vector<Spot> targets = with_doors(Spot::Kind::goal, level.goal.has_value(), level);
  WayFinder finder(room, std::move(options));
  for (const Spot start : found.starts) {
    finder.start_at(start);
    for (const Spot target : targets) {
      if (target == start) continue;
      RoomWay way = co_await finder.way_to(target);
      found.ways.push_back(std::move(way));
    }
    if (coins == Coins::searched && !level.coins.empty()) {
      co_await finder.add_ways_to_coins(found.ways);
    }
  }
  co_return found;
}

// The first on the earlier route whose landing place is no longer got to.
std::optional<Jump> jump_that_broke(const RoomWay& before, const RoomWay& now) {
  for (const Jump& jump : before.route) {
    if (jump.from == the_start || jump.is_walk()) continue;
    if (jump.to == the_goal) return jump;
    // A change of the body moves the ends of a surface.
    const Box landing = before.course->surfaces.all()[jump.to].box;
    const auto is_it = [&](const Box& box) {
      return box.top == landing.top && box.overlaps_on(Axis::x, landing);
    };
    if (std::ranges::none_of(now.surfaces_reached, is_it)) return jump;
  }
  return std::nullopt;
}

class Judge {
 public:
  explicit Judge(const RoomWays& now) : now_(&now) {}

  // A goal counts from the spawn if there is one, and all else from anywhere.
  void require_each(Spot::Kind kind) {
    const bool from_spawn =
        kind == Spot::Kind::goal && now_->starts.front().kind == Spot::Kind::spawn;
    std::map<std::size_t, RoomWay::Finding> best;
    for (const RoomWay& way : now_->ways) {
      if (way.to.kind != kind || (from_spawn && way.from.kind != Spot::Kind::spawn)) continue;
      RoomWay::Finding& finding = best.try_emplace(way.to.index, way.finding).first->second;
      if (way.is_found() || finding == RoomWay::Finding::not_found) finding = way.finding;
    }
    for (const auto& [index, finding] : best) {
      const Spot to{kind, index};
      const bool is_told = std::ranges::count(faults, to, &Fault::to) > 0;
      if (fails(finding) && !is_told) {
        faults.push_back({Fault::Kind::not_found,
                          from_spawn ? std::optional(now_->starts.front()) : std::nullopt, to});
      }
    }
  }

  void require_all_of(const RoomWays& before) {
    std::vector<bool> coin_is_told(now_->terrain->level().coins.size());
    for (std::size_t index = 0; index < now_->ways.size(); ++index) {
      const RoomWay& way = now_->ways[index];
      const RoomWay& earlier = before.ways.at(index);
      if (way.is_found() || earlier.finding == RoomWay::Finding::not_found) continue;
      if (!fails(earlier.is_found() ? way.finding : RoomWay::Finding::unknown)) continue;
      if (way.to.kind == Spot::Kind::coin) {
        if (coin_is_told[way.to.index]) continue;
        coin_is_told[way.to.index] = true;
      }
      faults.push_back(
          {Fault::Kind::lost, way.from, way.to, jump_that_broke(earlier, way), earlier.course});
    }
  }

  void require_windows_of(Ticks least) {
    for (const RoomWay& way : now_->ways) {
      const Jump* const jump = way.tightest();
      if (jump != nullptr && jump->window < std::min(least, way.course->second)) {
        faults.push_back({Fault::Kind::too_tight, way.from, way.to, *jump, way.course});
      }
    }
  }

  std::vector<Fault> faults;
  bool was_cut_short = false;

 private:
  bool fails(RoomWay::Finding finding) {
    was_cut_short = was_cut_short || finding == RoomWay::Finding::unknown;
    return finding == RoomWay::Finding::not_found;
  }

  const RoomWays* now_;
};

std::optional<RoomVerdict::Unknown> why_not_judged(const RoomWays& now, bool coins_count) {
  if (now.terrain->level().doors.size() > RoomWays::most_doors) {
    return RoomVerdict::Unknown::too_many_doors;
  }
  if (now.starts.empty()) return RoomVerdict::Unknown::no_start;
  const auto counts = [&](const RoomWay& way) {
    return coins_count || way.to.kind != Spot::Kind::coin;
  };
  if (std::ranges::none_of(now.ways, counts)) return RoomVerdict::Unknown::nothing_to_get_to;
  return std::nullopt;
}

// `before` is of the same room under another tuning, searched for the same things; or null.
RoomVerdict judge_room(const RoomWays& now, const RoomWays* before, const RoomRules& rules) {
  if (const auto why = why_not_judged(now, before != nullptr || rules.all_coins)) {
    return {.kind = RoomVerdict::Kind::unknown, .unknown = why};
  }
  Judge judge(now);
  before != nullptr ? judge.require_all_of(*before) : judge.require_each(Spot::Kind::door);
  judge.require_each(Spot::Kind::goal);
  if (rules.all_coins) judge.require_each(Spot::Kind::coin);
  if (rules.min_window) judge.require_windows_of(*rules.min_window);

  RoomVerdict verdict{RoomVerdict::Kind::ok, std::move(judge.faults)};
  if (!verdict.faults.empty()) {
    verdict.kind = RoomVerdict::Kind::broken;
    verdict.was_broken = before != nullptr &&
                         std::ranges::count(verdict.faults, Fault::Kind::not_found, &Fault::kind) ==
                             std::ssize(verdict.faults);
  } else if (judge.was_cut_short) {
    const bool is_too_large = std::ranges::any_of(now.ways, [](const RoomWay& way) {
      return way.course && way.course->surfaces.too_large();
    });
    verdict = {.kind = RoomVerdict::Kind::unknown,
               .unknown = is_too_large ? RoomVerdict::Unknown::too_large
                                       : RoomVerdict::Unknown::cut_short};
  } else if (before != nullptr) {
    Judge alone(now);
    alone.require_each(Spot::Kind::door);
    verdict.old_faults = std::move(alone.faults);
  }
  for (const RoomWay& way : now.ways) {
    if (const Jump* const jump = way.tightest()) {
      verdict.tightest = std::min(verdict.tightest.value_or(jump->window), jump->window);
      verdict.tightest_is_wider = verdict.tightest == way.course->second;
    }
  }
  return verdict;
}

}  // namespace

Box Spot::box_in(const Level& level) const {
  switch (kind) {
    case Kind::spawn: return Box::around(level.spawn, {});
    case Kind::door: return level.doors.at(index).rect.box();
    case Kind::goal: return level.goal.value().box();
    case Kind::coin: break;
  }
  return level.coin_circle(level.coins.at(index)).bounds();
}

const Jump* RoomWay::tightest() const {
  const Jump* found = nullptr;
  for (const Jump& jump : route) {
    if (jump.presses() > 0 && (found == nullptr || jump.window < found->window)) found = &jump;
  }
  return found;
}

Task<RoomVerdict> RoomChecker::check(RoomQuestion question, ReachOptions options) {
  const Coins coins =
      question.against || question.rules.all_coins ? Coins::searched : Coins::ignored;
  const std::shared_ptr<const RoomWays> now = co_await ways(question.start, coins, options);
  if (!question.against) co_return judge_room(*now, nullptr, question.rules);
  // Where every way is found, none can have been lost.
  if (std::ranges::all_of(now->ways, &RoomWay::is_found)) {
    co_return judge_room(*now, now.get(), question.rules);
  }
  Start before = question.start;
  before.tuning = *question.against;
  const std::shared_ptr<const RoomWays> then = co_await ways(before, coins, options);
  co_return judge_room(*now, then.get(), question.rules);
}

Task<std::shared_ptr<const RoomWays>> RoomChecker::ways(const Start& start, Coins coins,
                                                        const ReachOptions& options) {
  constexpr std::size_t most_kept = 3;
  if (start.terrain->level().coins.empty()) coins = Coins::ignored;
  const auto known = std::ranges::find_if(searches_, [&](const Search& search) {
    return search.start.terrain == start.terrain && search.start.tuning == start.tuning &&
           search.start.seed == start.seed && search.coins == coins;
  });
  if (known != searches_.end()) {
    std::rotate(searches_.begin(), known, known + 1);
    co_return searches_.front().ways;
  }
  RoomWays searched = co_await find_room_ways(start, coins, options);
  auto found = std::make_shared<const RoomWays>(std::move(searched));
  if (options.cancelled && options.cancelled()) co_return found;
  searches_.push_front({start, coins, found});
  if (searches_.size() > most_kept) searches_.pop_back();
  co_return found;
}

std::vector<RoomVerdict> check_rooms(std::span<const RoomQuestion> questions, ReachOptions options,
                                     const RoomProgress& progress) {
  const auto workers =
      static_cast<unsigned>(std::clamp<std::size_t>(questions.size(), 1, options.threads));
  options.threads /= workers;
  std::vector<RoomVerdict> verdicts(questions.size());
  std::atomic<std::size_t> next = 0;
  std::mutex reporting;
  const auto work = [&] {
    for (std::size_t room = next++; room < questions.size(); room = next++) {
      verdicts[room] = RoomChecker().check(questions[room], options).finish();
      const std::scoped_lock lock(reporting);
      progress(room, verdicts[room]);
    }
  };
  std::vector<std::future<void>> others;
  for (unsigned worker = 1; worker < workers; ++worker) {
    others.push_back(std::async(std::launch::async, work));
  }
  work();
  for (std::future<void>& other : others) other.get();
  return verdicts;
}

}  // namespace jumplab

#include "analysis/rooms/room_verdict.h"

#include <algorithm>
#include <map>

namespace jumplab {
namespace {

// The first on the earlier route whose landing place is no longer got to.
std::optional<Jump> jump_that_broke(const Way& before, const Way& now) {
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
    std::map<std::size_t, Way::Finding> best;
    for (const Way& way : now_->ways) {
      if (way.to.kind != kind || (from_spawn && way.from.kind != Spot::Kind::spawn)) continue;
      Way::Finding& finding = best.try_emplace(way.to.index, way.finding).first->second;
      if (way.is_found() || finding == Way::Finding::not_found) finding = way.finding;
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
      const Way& way = now_->ways[index];
      const Way& earlier = before.ways.at(index);
      if (way.is_found() || earlier.finding == Way::Finding::not_found) continue;
      if (!fails(earlier.is_found() ? way.finding : Way::Finding::unknown)) continue;
      if (way.to.kind == Spot::Kind::coin) {
        if (coin_is_told[way.to.index]) continue;
        coin_is_told[way.to.index] = true;
      }
      faults.push_back(
          {Fault::Kind::lost, way.from, way.to, jump_that_broke(earlier, way), earlier.course});
    }
  }

  void require_windows_of(Ticks least) {
    for (const Way& way : now_->ways) {
      const Jump* const jump = way.tightest();
      if (jump != nullptr && jump->window < std::min(least, way.course->second)) {
        faults.push_back({Fault::Kind::too_tight, way.from, way.to, *jump, way.course});
      }
    }
  }

  std::vector<Fault> faults;
  bool was_cut_short = false;

 private:
  bool fails(Way::Finding finding) {
    was_cut_short = was_cut_short || finding == Way::Finding::unknown;
    return finding == Way::Finding::not_found;
  }

  const RoomWays* now_;
};

std::optional<RoomVerdict::Unknown> why_not_judged(const RoomWays& now, bool coins_count) {
  if (now.terrain->level().doors.size() > RoomWays::most_doors) {
    return RoomVerdict::Unknown::too_many_doors;
  }
  if (now.starts.empty()) return RoomVerdict::Unknown::no_start;
  const auto counts = [&](const Way& way) {
    return coins_count || way.to.kind != Spot::Kind::coin;
  };
  if (std::ranges::none_of(now.ways, counts)) return RoomVerdict::Unknown::nothing_to_get_to;
  return std::nullopt;
}

}  // namespace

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
  } else if (judge.was_cut_short) {
    verdict = {.kind = RoomVerdict::Kind::unknown, .unknown = RoomVerdict::Unknown::cut_short};
  } else if (before != nullptr) {
    Judge alone(now);
    alone.require_each(Spot::Kind::door);
    verdict.old_faults = std::move(alone.faults);
  }
  for (const Way& way : now.ways) {
    if (const Jump* const jump = way.tightest()) {
      verdict.tightest = std::min(verdict.tightest.value_or(jump->window), jump->window);
      verdict.tightest_is_wider = verdict.tightest == way.course->second;
    }
  }
  return verdict;
}

}  // namespace jumplab

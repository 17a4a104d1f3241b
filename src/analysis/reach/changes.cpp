#include "analysis/reach/changes.h"

#include <algorithm>
#include <functional>
#include <tuple>

#include "analysis/reach/best_approach.h"
#include "analysis/reach/survey.h"
#include "analysis/reach/window.h"

namespace jumplab {
namespace {

// Another size of body cuts surfaces a little differently.
std::optional<SurfaceId> twin_of(SurfaceId id, const Reach& own, const Reach& other,
                                 const BoxIndex& others) {
  if (id >= the_goal) return id;
  const Surface& surface = own.surfaces()[id];
  std::optional<SurfaceId> twin;
  double best = 0;
  others.for_each_meeting(surface.box, [&](std::uint32_t index, const Box& box) {
    const Surface& candidate = other.surfaces()[index];
    const bool same_kind = candidate.kind == surface.kind && candidate.mover == surface.mover;
    if (!same_kind || (surface.kind != Surface::Kind::region && box.top != surface.box.top)) return;
    const auto area = [](const Box& of) { return of.width() * of.height(); };
    const double likeness = area(box.cut_to(surface.box)) / area(box.joined(surface.box));
    if (likeness > best) std::tie(twin, best) = std::pair(SurfaceId{index}, likeness);
  });
  return twin;
}

BoxIndex index_of_surfaces(const Reach& reach) {
  std::vector<Box> boxes;
  boxes.reserve(reach.surfaces().size());
  for (const Surface& surface : reach.surfaces()) boxes.push_back(surface.box);
  return BoxIndex(boxes);
}

// A search may just have missed a way that another found. This is that plan, if it still lands as
// it is or with one of its inputs moved a little.
std::optional<Plan> adapted(Plan plan, WindowMeter& meter) {
  const auto lands = [&] {
    meter.use(plan);
    return std::ranges::is_sorted(plan.turns, {}, &Plan::Turn::tick) && meter.lands();
  };
  const auto lands_on_moving = [&](Ticks& tick, Ticks slack) {
    const Ticks planned = tick;
    for (Ticks by = 1; by <= slack; by = by > 0 ? -by : 1 - by) {
      tick = planned + by;
      if (lands()) return true;
    }
    tick = planned;
    return false;
  };

  if (lands()) return plan;
  const Ticks time_step = meter.space().time_step;
  for (Plan::Press& press : plan.presses) {
    if (lands_on_moving(press.tick,
                        &press == plan.presses.data() ? 2 * time_step : time_step / 2)) {
      return plan;
    }
  }
  for (std::size_t turn = 1; turn < plan.turns.size(); ++turn) {
    if (lands_on_moving(plan.turns[turn].tick, time_step / 2)) return plan;
  }
  return std::nullopt;
}

bool is_much_tighter(Ticks window, Ticks before, const SearchSpace& space) {
  return 2 * window <= before && before - window >= space.time_step;
}

// A few may well be the noise of rough windows, and cost little to make sure of.
void confirm_if_few(std::vector<ReachChanges::Tighter>& tighter, const SearchSpace& space) {
  constexpr std::size_t few = 4;
  if (tighter.size() > few) return;
  for (ReachChanges::Tighter& one : tighter) {
    if (!one.jump.is_rough) continue;
    WindowMeter meter(space, one.jump.from, one.jump.to);
    if (auto settled = best_approach({one.jump.plan}, 0, Effort::full, meter)) {
      one.jump = std::move(*settled);
    }
  }
  std::erase_if(tighter, [&](const ReachChanges::Tighter& one) {
    return !is_much_tighter(one.jump.window, one.window_before, space);
  });
}

std::vector<ReachChanges::Tighter> tighter_jumps(const Reach& before, const Reach& after) {
  std::vector<ReachChanges::Tighter> tighter;
  if (before.space->second != after.space->second) return tighter;
  std::map<std::pair<std::optional<SurfaceId>, std::optional<SurfaceId>>, const Jump*> earlier;
  const BoxIndex surfaces = index_of_surfaces(after);
  for (const Jump& jump : before.jumps) {
    earlier[{twin_of(jump.from, before, after, surfaces),
             twin_of(jump.to, before, after, surfaces)}] = &jump;
  }
  for (const Jump& jump : after.jumps) {
    const auto found = earlier.find({jump.from, jump.to});
    if (found == earlier.end() || jump.from == the_start ||
        4 * jump.window >= after.space->second) {
      continue;
    }
    const Jump& was = *found->second;
    if (!is_much_tighter(jump.window, was.window, *after.space)) continue;
    WindowMeter meter(*after.space, jump.from, jump.to);
    const std::optional<Plan> plan = adapted(was.plan, meter);
    const std::optional<Jump> again =
        plan ? best_approach({*plan}, 0, Effort::bounded, meter) : std::nullopt;
    if (again && !is_much_tighter(again->window, was.window, *after.space)) continue;
    tighter.push_back({jump, was.window});
  }
  confirm_if_few(tighter, *after.space);
  return tighter;
}

struct Missing {
  std::vector<Jump> jumps;
  int surfaces = 0;
  int coins = 0;
};

// What `own` has and `other` has not.
Missing missing_from(const Reach& other, const Reach& own) {
  const BoxIndex others = index_of_surfaces(other);
  std::set<std::pair<SurfaceId, SurfaceId>> found;
  for (const Jump& jump : other.jumps) found.emplace(jump.from, jump.to);

  Missing missing;
  const bool same_rate = own.space->second == other.space->second;
  for (const Jump& jump : own.jumps) {
    const auto from = twin_of(jump.from, own, other, others);
    const auto to = twin_of(jump.to, own, other, others);
    if (jump.from == the_start || !from || !other.surface_proofs[*from] ||
        (to && found.contains({*from, *to}))) {
      continue;
    }
    if (to && same_rate) {
      WindowMeter meter(*other.space, *from, *to);
      if (adapted(jump.plan, meter)) continue;
    }
    missing.jumps.push_back(jump);
  }
  for (SurfaceId id = 0; id < own.surfaces().size(); ++id) {
    const auto twin = twin_of(id, own, other, others);
    missing.surfaces += own.surface_proofs[id] && !(twin && other.surface_proofs[*twin]) ? 1 : 0;
  }
  for (std::size_t coin = 0; coin < own.coin_proofs.size(); ++coin) {
    missing.coins += own.coin_proofs[coin] && !other.coin_proofs[coin] ? 1 : 0;
  }
  return missing;
}

}  // namespace

Task<std::optional<ReachPreview>> preview_reach(const Reach& earlier, Tuning tuning, Box view,
                                                std::function<bool()> cancelled) {
  const Stage& stage = earlier.space->stage;
  const auto space = std::make_shared<const SearchSpace>(
      stage.terrain, tuning, earlier.from.value_or(stage.level().spawn));
  if (!std::ranges::equal(space->surfaces.all(), earlier.surfaces(), {}, &Surface::box,
                          &Surface::box)) {
    co_return std::nullopt;
  }

  ReachPreview preview{earlier};
  std::vector<Jump> jumps;
  for (SurfaceId id = 0; id < earlier.surfaces().size(); ++id) {
    const std::optional<Solo>& resting = earlier.resting_places[id];
    if (!resting || !space->feet_on(id).meets(view)) continue;

    const SearchLimits limits{.cancelled = cancelled};
    const Arrival arrival{id, *resting, true};
    const Survey found = co_await survey(*space, arrival, limits);
    for (const auto& target : found.seeds) {
      co_await Pause();
      if (cancelled()) co_return std::nullopt;
      WindowMeter meter(*space, id, target.first);
      if (auto jump = best_approach(target.second, 0, Effort::bounded, meter)) {
        jumps.push_back(std::move(*jump));
      }
    }
    preview.fresh.insert(id);
  }
  if (cancelled()) co_return std::nullopt;

  Reach& reach = preview.reach;
  reach.space = space;
  std::erase_if(reach.jumps, [&](const Jump& jump) { return preview.fresh.contains(jump.from); });
  std::ranges::move(jumps, std::back_inserter(reach.jumps));
  reach.route = most_forgiving_route(reach.jumps);
  co_return preview;
}

ReachChanges changes_between(const Reach& before, const Reach& after) {
  Missing lost = missing_from(after, before);
  Missing gained = missing_from(before, after);
  return {std::move(lost.jumps),
          std::move(gained.jumps),
          lost.surfaces,
          gained.surfaces,
          lost.coins,
          gained.coins,
          before.goal_proof && !after.goal_proof,
          after.goal_proof && !before.goal_proof,
          tighter_jumps(before, after)};
}

ReachChanges changes_between(const Reach& before, const ReachPreview& after) {
  const BoxIndex surfaces = index_of_surfaces(after.reach);
  const auto with_fresh_jumps = [&](const Reach& whole) {
    Reach part{.space = whole.space, .surface_proofs = whole.surface_proofs};
    std::ranges::copy_if(whole.jumps, std::back_inserter(part.jumps), [&](const Jump& jump) {
      return after.fresh.contains(
          twin_of(jump.from, whole, after.reach, surfaces).value_or(the_start));
    });
    return part;
  };
  ReachChanges all = changes_between(with_fresh_jumps(before), with_fresh_jumps(after.reach));
  return {.broke = std::move(all.broke),
          .opened = std::move(all.opened),
          .tighter = std::move(all.tighter)};
}

// A jump that has become a stunt stays, since it was none before.
ReachChanges ReachChanges::without_stunts() const {
  ReachChanges rest = *this;
  std::erase_if(rest.broke, std::mem_fn(&Jump::is_stunt));
  std::erase_if(rest.opened, std::mem_fn(&Jump::is_stunt));
  return rest;
}

}  // namespace jumplab

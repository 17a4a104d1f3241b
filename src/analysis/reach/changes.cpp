#include "analysis/reach/changes.h"

#include <set>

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

struct Missing {
  std::vector<Jump> jumps;
  int surfaces = 0;
  int coins = 0;
};

// What `own` has and `other` has not.
Missing missing_from(const Reach& other, const Reach& own) {
  std::vector<Box> boxes;
  for (const Surface& surface : other.surfaces()) boxes.push_back(surface.box);
  const BoxIndex others(boxes);
  std::set<std::pair<SurfaceId, SurfaceId>> found;
  for (const Jump& jump : other.jumps) found.emplace(jump.from, jump.to);

  Missing missing;
  const bool same_rate = own.course->second == other.course->second;
  for (const Jump& jump : own.jumps) {
    const auto from = twin_of(jump.from, own, other, others);
    const auto to = twin_of(jump.to, own, other, others);
    if (jump.from == the_start || !from || !other.surface_proofs[*from] ||
        (to && found.contains({*from, *to}))) {
      continue;
    }
    // A search may just have missed it, which the same inputs will show.
    if (to && same_rate &&
        WindowMeter(*other.course, *from, *to).lands_roughly(jump.plan, 2 * own.course->beat)) {
      continue;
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
          after.goal_proof && !before.goal_proof};
}

}  // namespace jumplab

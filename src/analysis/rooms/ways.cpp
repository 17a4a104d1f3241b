#include "analysis/rooms/ways.h"

#include <algorithm>
#include <deque>
#include <map>

#include "analysis/rooms/start_points.h"
#include "physics/collision/obstacle.h"

namespace jumplab {
namespace {

std::vector<Spot> with_doors(std::optional<Spot> first, const Level& level) {
  std::vector<Spot> spots;
  if (first) spots.push_back(*first);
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

Way::Finding finding_of(const Reach::Proof& proof, const Reach& reach) {
  if (proof) return Way::Finding::found;
  return reach.stopped ? Way::Finding::unknown : Way::Finding::not_found;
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

  Task<Way> way_to(Spot target) {
    auto known = std::ranges::find(here_->ways, target, &Way::to);
    if (known == here_->ways.end()) {
      Way found = co_await search_for(target);
      known = here_->ways.insert(known, std::move(found));
    }
    Way way = *known;
    way.from = from_;
    co_return way;
  }

  Task<> add_ways_to_coins(std::vector<Way>& ways) {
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
    std::vector<Way> ways;
    std::optional<std::vector<Way::Finding>> coins;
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

  Task<Way> search_for(Spot target) {
    const Box touching =
        Obstacle({}, target.box_in(stage_.level())).blocked_positions(stage_.upright_body);
    const Box well_in = touching.grown(-stage_.upright_body.width() / 4);
    if (std::ranges::any_of(here_->feet, [&](const Box& feet) { return feet.meets(well_in); })) {
      co_return Way{from_, target, Way::Finding::found};
    }
    if (options_.cancelled && options_.cancelled()) {
      co_return Way{from_, target, Way::Finding::unknown};
    }

    const Reach reach = co_await search(target);
    Way way{from_, target, finding_of(reach.goal_proof, reach)};
    for (const std::size_t index : reach.route) way.route.push_back(reach.jumps[index]);
    if (!way.route.empty()) way.course = reach.course;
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

const Jump* Way::tightest() const {
  const Jump* found = nullptr;
  for (const Jump& jump : route) {
    if (jump.presses() > 0 && (found == nullptr || jump.window < found->window)) found = &jump;
  }
  return found;
}

Task<RoomWays> find_ways(Start room, Coins coins, ReachOptions options) {
  const Level& level = room.terrain->level();
  const bool has_spawn =
      !level.doubts_include(Doubt::no_spawn) && !level.doubts_include(Doubt::several_spawns);
  RoomWays found{
      room.terrain,
      with_doors(has_spawn ? std::optional(Spot{Spot::Kind::spawn}) : std::nullopt, level)};
  if (level.doors.size() > RoomWays::most_doors) co_return found;

  const std::vector<Spot> targets =
      with_doors(level.goal ? std::optional(Spot{Spot::Kind::goal}) : std::nullopt, level);
  WayFinder finder(room, std::move(options));
  for (const Spot start : found.starts) {
    finder.start_at(start);
    for (const Spot target : targets) {
      if (target == start) continue;
      Way way = co_await finder.way_to(target);
      found.ways.push_back(std::move(way));
    }
    if (coins == Coins::searched && !level.coins.empty()) {
      co_await finder.add_ways_to_coins(found.ways);
    }
  }
  co_return found;
}

}  // namespace jumplab

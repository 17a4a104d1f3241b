#include "analysis/rooms/start_points.h"

#include <algorithm>

#include "physics/collision/queries.h"
#include "physics/geometry/uniform_grid.h"
#include "physics/player/likeness.h"
#include "physics/world/solo.h"

namespace jumplab {
namespace {

constexpr int most_tries = 200'000;

bool is_safe(Vec2 point, const Stage& stage) {
  const Box box = stage.upright_body.moved(point);
  const Box room = stage.level().bounds();
  return room.contains(box.top_left()) && room.contains(box.bottom_right()) &&
         !overlapped_by(box, Surroundings(stage)) &&
         !stage.terrain->index(ThingKind::hazard).any_meeting(box) &&
         !stage.terrain->index(ThingKind::pit).any_meeting(box);
}

// The connected open space that has the most cells among the walls. What lies around a closed room
// is larger than its inside, and does not count.
class MainSpace {
 public:
  explicit MainSpace(const Stage& stage)
      : cells_(stage.level().bounds().grown(-skin), stage.level().tile, 1e6),
        labels_(cells_.size()) {
    const Level& level = stage.level();
    std::optional<Box> walls;
    for (const Rect& solid : level.solids) walls = walls.value_or(solid.box()).joined(solid.box());
    const Box among =
        walls.value_or(level.bounds()).swept({0, level.view == View::side ? -level.tile : 0});
    for (std::size_t cell = 0; cell < labels_.size(); ++cell) {
      const bool is_solid =
          stage.terrain->index(ThingKind::solid).any_meeting(Box::around(centre_of(cell), {}));
      labels_[cell] = is_solid ? walled : unlabelled;
    }
    std::pair<int, int> largest;
    for (std::size_t cell = 0; cell < labels_.size(); ++cell) {
      if (labels_[cell] != unlabelled) continue;
      const std::pair<int, int> size = flood(cell, among);
      if (size > largest) std::tie(largest, main_) = std::pair(size, labels_[cell]);
    }
  }

  bool contains(Vec2 point) const { return labels_[cells_.cell_of(point)] == main_; }

 private:
  using Label = std::int32_t;
  static constexpr Label walled = -1;
  static constexpr Label unlabelled = -2;

  Vec2 centre_of(std::size_t cell) const {
    return cells_.box_of(cell % cells_.columns(), cell / cells_.columns()).centre();
  }

  // Returns how many of its cells lie in `among`, and how many it has.
  std::pair<int, int> flood(std::size_t first, const Box& among) {
    const std::size_t columns = cells_.columns();
    std::pair<int, int> size;
    labels_[first] = static_cast<Label>(first);
    for (std::vector<std::size_t> open{first}; !open.empty(); ++size.second) {
      const std::size_t cell = open.back();
      open.pop_back();
      size.first += among.contains(centre_of(cell)) ? 1 : 0;
      const std::size_t left = cell % columns > 0 ? cell - 1 : cell;
      const std::size_t right = (cell + 1) % columns > 0 ? cell + 1 : cell;
      for (const std::size_t next : {left, right, cell - columns, cell + columns}) {
        if (next >= labels_.size() || labels_[next] != unlabelled) continue;
        labels_[next] = labels_[first];
        open.push_back(next);
      }
    }
    return size;
  }

  UniformGrid cells_;
  std::vector<Label> labels_;
  Label main_ = unlabelled;
};

template <typename IsGood>
std::optional<Vec2> on_leftmost_ground(const Level& level, IsGood is_good) {
  std::vector<Rect> floors = level.solids;
  floors.insert(floors.end(), level.one_ways.begin(), level.one_ways.end());
  std::ranges::sort(floors, {}, [](const Rect& floor) { return std::pair(floor.x, -floor.y); });
  int tries = 0;
  for (const Rect& floor : floors) {
    for (int step = 0; (step + 0.5) * level.tile <= std::max(floor.width, level.tile); ++step) {
      const Vec2 point{floor.x + std::min((step + 0.5) * level.tile, floor.width), floor.y};
      if (is_good(point)) return point;
      if (++tries > most_tries) return std::nullopt;
    }
  }
  return std::nullopt;
}

template <typename IsGood>
std::optional<Vec2> near_to(Vec2 place, const Level& level, IsGood is_good) {
  const Vec2 cells = place / level.tile;
  const Vec2 middle = Vec2{std::floor(cells.x) + 0.5, std::floor(cells.y) + 0.5} * level.tile;
  for (int ring = 0; 4 * ring * ring < most_tries; ++ring) {
    for (int y = -ring; y <= ring; ++y) {
      for (int x = -ring; x <= ring; x += std::abs(y) == ring ? 1 : 2 * ring) {
        const Vec2 point = middle + Vec2{x * level.tile, y * level.tile};
        if (is_good(point)) return point;
      }
    }
  }
  return std::nullopt;
}

Vec2 free_spawn(const Stage& stage) {
  const Level& level = stage.level();
  const MainSpace space(stage);
  const auto is_good = [&](Vec2 point) {
    return space.contains(stage.upright_body.moved(point).centre()) && is_safe(point, stage);
  };
  std::optional<Vec2> found;
  for (const double headroom : {3 * level.tile, 0.0}) {
    if (found || level.view == View::top) break;
    found = on_leftmost_ground(level, [&](Vec2 point) {
      return is_good(point) && !overlapped_by(stage.upright_body.moved(point).swept({0, -headroom}),
                                              Surroundings(stage));
    });
  }
  if (!found) found = near_to(level.size / 2, level, is_good);
  return found.value_or(level.size / 2);
}

std::optional<Vec2> ground_at(const Box& door, const Box& room, const Stage& stage) {
  const double tile = stage.level().tile;
  const bool is_in_the_floor = door.bottom >= room.bottom - skin;
  const Box near{door.left - tile, door.top - (is_in_the_floor ? 3 * tile : 0), door.right + tile,
                 door.bottom + tile / 2};
  const Vec2 foot{door.centre().x, door.bottom};
  std::vector<Vec2> points;
  for (const ThingKind kind : {ThingKind::solid, ThingKind::one_way, ThingKind::ladder}) {
    stage.terrain->index(kind).for_each_meeting(near, [&](std::uint32_t, const Box& floor) {
      const Box top = floor.cut_to(near);
      const double nearest = std::clamp(foot.x, top.left, top.right);
      for (int step = -4; step <= 4 && floor.top >= near.top; ++step) {
        points.push_back({std::clamp(nearest + step * tile / 4, top.left, top.right), floor.top});
      }
    });
  }
  // Well onto the ground, where there is a choice.
  const auto order = [&](Vec2 point) {
    const Box footing = Box::around(point, {stage.upright_body.width() / 8, tile / 16});
    const auto has_floor = [&](double x) {
      return floor_under(footing.moved({x - point.x, -tile / 16}), Surroundings(stage)).has_value();
    };
    const bool is_at_a_rim = !has_floor(point.x - tile / 4) || !has_floor(point.x + tile / 4);
    return std::tuple(length(point - foot) + (is_at_a_rim ? tile : 0), point.x, point.y);
  };
  std::erase_if(points, [&](Vec2 point) {
    return !is_safe(point, stage) || !room.contains(stage.upright_body.moved(point).centre());
  });
  const auto best = std::ranges::min_element(points, {}, order);
  return best == points.end() ? std::nullopt : std::optional(*best);
}

}  // namespace

Vec2 entry_point(const Box& door, const Box& room, const Stage& stage) {
  if (stage.view() == View::side) {
    if (const std::optional<Vec2> ground = ground_at(door, room, stage)) return *ground;
  }
  return room.nearest_to(nearest_free_position(door.centre() - stage.upright_body.centre(),
                                               stage.upright_body, Surroundings(stage)));
}

Vec2 safe_entry_point(const Box& door, const Box& room, const Stage& stage) {
  const auto survives = [&](Vec2 point) {
    Solo solo = Solo::at(point, stage);
    for (Ticks tick = 0; tick < stage.ticks(3) && solo.player.alive(); ++tick) {
      solo.step({}, stage);
      if (has_foothold(solo.player)) return true;
    }
    return solo.player.alive();
  };
  const Vec2 entry = entry_point(door, room, stage);
  if (survives(entry)) return entry;
  const auto is_good = [&](Vec2 point) {
    return room.contains(stage.upright_body.moved(point).centre()) && is_safe(point, stage) &&
           survives(point);
  };
  return near_to(entry, stage.level(), is_good).value_or(entry);
}

Vec2 stand_in_spawn(const Level& level) {
  const Stage stage(std::make_shared<const Terrain>(level), Tuning());
  for (const NamedArea& door : level.doors) {
    const Vec2 point = entry_point(door.rect.box(), level.bounds(), stage);
    const bool stands = level.view == View::top ||
                        floor_under(stage.upright_body.moved(point), Surroundings(stage));
    if (stands && is_safe(point, stage)) return point;
  }
  return free_spawn(stage);
}

}  // namespace jumplab

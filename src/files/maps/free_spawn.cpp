#include <algorithm>

#include "files/maps/level_maker.h"
#include "physics/collision/queries.h"
#include "physics/level/stage.h"

namespace jumplab {
namespace {

constexpr int most_spawn_tries = 200'000;

bool is_good_spawn(Vec2 point, const Stage& stage) {
  const Box box = stage.body.moved(point);
  const Box room = stage.level().bounds();
  return room.contains(box.top_left()) && room.contains(box.bottom_right()) &&
         !overlapped_by(box, Surroundings(stage)) &&
         !stage.terrain->index(ThingKind::hazard).any_meeting(box) &&
         !stage.terrain->index(ThingKind::pit).any_meeting(box);
}

std::optional<Vec2> spawn_on_ground(const Stage& stage, double headroom) {
  const Level& level = stage.level();
  std::vector<Rect> floors = level.solids;
  floors.insert(floors.end(), level.one_ways.begin(), level.one_ways.end());
  std::ranges::sort(floors, {}, [](const Rect& floor) { return std::pair(floor.x, -floor.y); });
  int tries = 0;
  for (const Rect& floor : floors) {
    for (int step = 0; (step + 0.5) * level.tile <= std::max(floor.width, level.tile); ++step) {
      const Vec2 point{floor.x + std::min((step + 0.5) * level.tile, floor.width), floor.y};
      if (is_good_spawn(point, stage) &&
          !overlapped_by(stage.body.moved(point).swept({0, -headroom}), Surroundings(stage))) {
        return point;
      }
      if (++tries > most_spawn_tries) return std::nullopt;
    }
  }
  return std::nullopt;
}

std::optional<Vec2> spawn_near_middle(const Stage& stage) {
  const double tile = stage.level().tile;
  const Vec2 cells = stage.level().size / (2 * tile);
  const Vec2 middle = Vec2{std::floor(cells.x) + 0.5, std::floor(cells.y) + 0.5} * tile;
  for (int ring = 0; 4 * ring * ring < most_spawn_tries; ++ring) {
    for (int y = -ring; y <= ring; ++y) {
      for (int x = -ring; x <= ring; x += std::abs(y) == ring ? 1 : 2 * ring) {
        const Vec2 point = middle + Vec2{x * tile, y * tile};
        if (is_good_spawn(point, stage)) return point;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

Vec2 free_spawn(const Level& level) {
  const Stage stage(std::make_shared<const Terrain>(level), Tuning());
  std::optional<Vec2> found;
  // Room to jump comes first, since a place without it may be a closed pocket.
  for (const double headroom : {3 * level.tile, 0.0}) {
    if (!found && level.view == View::side) found = spawn_on_ground(stage, headroom);
  }
  if (!found) found = spawn_near_middle(stage);
  return found.value_or(level.size / 2);
}

}  // namespace jumplab

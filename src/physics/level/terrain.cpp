#include "physics/level/terrain.h"

#include <functional>
#include <utility>

namespace jumplab {
namespace {

template <typename Thing, typename ToBox>
BoxIndex index_of(const Level& level, const std::vector<Thing>& things, ToBox to_box) {
  std::vector<Box> boxes;
  boxes.reserve(things.size());
  for (const Thing& thing : things) boxes.push_back(std::invoke(to_box, thing));
  return BoxIndex(boxes, 1.75 * level.tile);  // Room for a player and one tick of their motion.
}

std::vector<Box> edge_walls(const Level& level) {
  constexpr double far = 1e18;  // Finite, so that differences of edges are never NaN.
  std::vector<Box> walls{{-far, -far, 0, far}, {level.size.x, -far, far, far}};
  if (level.view == View::top) {
    walls.insert(walls.end(), {{-far, -far, far, 0}, {-far, level.size.y, far, far}});
  }
  return walls;
}

}  // namespace

Terrain::Terrain(Level level)
    : level_(std::move(level)),
      solids_(index_of(level_, level_.solids, &Rect::box)),
      one_ways_(index_of(level_, level_.one_ways, &Rect::box)),
      mover_paths_(index_of(level_, level_.movers, &Mover::path_bounds)),
      pits_(index_of(level_, level_.pits, [](const PitShape& pit) { return bounds(pit); })),
      hazards_(index_of(level_, level_.hazards, &Rect::box)),
      coins_(index_of(level_, level_.coins,
                      [&](Vec2 coin) { return level_.coin_circle(coin).bounds(); })),
      checkpoints_(index_of(level_, level_.checkpoints,
                            [&](Vec2 point) { return level_.checkpoint_box(point); })),
      edges_(edge_walls(level_)) {}

const ClearanceGrid& Terrain::clearance() const {
  std::call_once(clearance_made_, [this] { clearance_.emplace(level_); });
  return *clearance_;
}

}  // namespace jumplab

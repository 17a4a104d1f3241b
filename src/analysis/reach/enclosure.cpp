#include "analysis/reach/enclosure.h"

#include <algorithm>

#include "physics/collision/queries.h"
#include "physics/level/things.h"
#include "physics/world/solo.h"

namespace jumplab {

// Wherever in a cell the player fits, a probe that is smaller by the cell fits at its centre. The
// probe is still as large as a cell, so it cannot step over a wall.
Enclosure::Enclosure(const Stage& stage, Vec2 start) {
  constexpr double most_cells = 4e6;

  // The outermost cells lie outside all solids, where the level is open.
  Box area = stage.level().bounds();
  for (const ThingKind kind : {ThingKind::solid, ThingKind::slope}) {
    for (const Box& box : swept_boxes(kind, stage.level())) area.top = std::min(area.top, box.top);
  }
  const double side = std::min(stage.upright_body.width(), stage.upright_body.height()) / 2;
  area.top -= 2 * side;
  area.bottom += stage.upright_body.height();
  cells_ = UniformGrid(area, side, most_cells);
  if (cells_.side() > side) return;

  const Surroundings walls = Surroundings(stage).without_movers().without_one_ways();
  const Box probe = stage.upright_body.grown(-side / 2);
  const std::size_t columns = cells_.columns();
  inside_.resize(cells_.size());
  std::vector<bool> tried(cells_.size());
  std::vector<std::size_t> open;
  const auto offer = [&](std::size_t column, std::size_t row) {
    const std::size_t cell = row * columns + column;
    if (column >= columns || row >= cells_.rows() || tried[cell]) return;
    tried[cell] = true;
    if (overlapped_by(probe.moved(cells_.box_of(column, row).centre()), walls)) return;
    inside_[cell] = true;
    open.push_back(cell);
  };
  const auto offer_place = [&](Vec2 point) {
    const Vec2 free = Solo::at(point, stage).player.position;
    offer(cells_.place_of(Axis::x, free.x), cells_.place_of(Axis::y, free.y));
  };

  offer_place(start);
  // One that lies in a wall may put the player on its other side.
  for (const Vec2 checkpoint : stage.level().checkpoints) {
    if (overlapped_by(stage.upright_body.moved(checkpoint), walls)) offer_place(checkpoint);
  }
  if (open.empty()) inside_.clear();
  while (!open.empty()) {
    const std::size_t column = open.back() % columns;
    const std::size_t row = open.back() / columns;
    open.pop_back();
    offer(column - 1, row);
    offer(column + 1, row);
    offer(column, row - 1);
    offer(column, row + 1);
  }
}

bool Enclosure::meets(const Box& positions) const {
  bool found = inside_.empty();
  if (found) return true;
  cells_.for_each_meeting(positions, [&](std::size_t column, std::size_t row) {
    found = found || inside_[row * cells_.columns() + column];
  });
  return found;
}

}  // namespace jumplab

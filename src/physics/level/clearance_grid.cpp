#include "physics/level/clearance_grid.h"

#include <algorithm>

namespace jumplab {

ClearanceGrid::ClearanceGrid(const Level& level)
    : cells_(level.bounds(), level.tile / 4, 200'000),
      step_(level.tile / 32),
      steps_of_room_(cells_.size()) {
  const Box bounds = level.bounds();
  // The outermost cells stand for all that is beyond them, so these leave them no room.
  std::vector<Box> boxes{{0, 0, bounds.right, 0},
                         {0, 0, 0, bounds.bottom},
                         {bounds.right, 0, bounds.right, bounds.bottom},
                         {0, bounds.bottom, bounds.right, bounds.bottom}};
  for (const Rect& solid : level.solids) boxes.push_back(solid.box());
  for (const Rect& one_way : level.one_ways) boxes.push_back(one_way.box());
  for (const Mover& mover : level.movers) boxes.push_back(mover.path_bounds());
  for (const PitShape& pit : level.pits) boxes.push_back(jumplab::bounds(pit));

  // With very many large boxes it would take longer than it saves.
  constexpr double most_visits = 20e6;
  double visits = 0;
  for (const Box& box : boxes) visits += cells_.count_meeting(box.grown(most_steps * step_));
  if (visits > most_visits) return;
  std::ranges::fill(steps_of_room_, most_steps - 1);
  for (const Box& box : boxes) keep_clear_of(box);
}

void ClearanceGrid::keep_clear_of(const Box& box) {
  cells_.for_each_meeting(box.grown(most_steps * step_), [&](std::size_t column, std::size_t row) {
    const Box cell = cells_.box_of(column, row);
    const double gap = std::max({box.left - cell.right, cell.left - box.right,
                                 box.top - cell.bottom, cell.top - box.bottom});
    std::uint8_t& steps = steps_of_room_[row * cells_.columns() + column];
    // The hundredth of a step covers rounding.
    steps = static_cast<std::uint8_t>(std::clamp<double>(gap / step_ - 0.01, 0, steps));
  });
}

}  // namespace jumplab

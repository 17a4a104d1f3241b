#include "physics/level/clearance_grid.h"

#include <algorithm>

#include "physics/level/things.h"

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
  for (const ThingKind kind : values_of<ThingKind>) {
    if (info_of(kind).met_by != ThingInfo::MetBy::player_and_balls) continue;
    std::ranges::copy(swept_boxes(kind, level), std::back_inserter(boxes));
  }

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

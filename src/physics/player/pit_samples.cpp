#include "physics/player/pit_samples.h"

#include "physics/collision/surroundings.h"
#include "physics/level/stage.h"

namespace jumplab {
namespace {

// Keeps the samples off the box's very edge, so that merely touching a pit is safe.
constexpr double inset = 0.01;

Box sampled_area(const Box& player_box, View view) {
  Box area = player_box.grown(-std::min({inset, player_box.width() / 4, player_box.height() / 4}));
  if (view == View::side) area.top = area.bottom = player_box.bottom + inset;
  return area;
}

}  // namespace

PitSamples::PitSamples(const Box& player_box, const Stage& stage, const Surroundings& around)
    : columns_(static_cast<std::size_t>(stage.tuning.pit.grid)),
      rows_(stage.view() == View::top ? columns_ : 1) {
  const Box area = sampled_area(player_box, stage.view());
  centre_ = area.centre();
  step_ = area.size() / (2.0 * (stage.tuning.pit.grid - 1));
  const double tie = stage.rules.tie;
  if (!stage.terrain->index(ThingKind::pit).any_meeting(area) || around.deck_under(centre_)) return;

  stage.terrain->index(ThingKind::pit)
      .for_each_meeting(area.grown(inset), [&](std::uint32_t pit, const Box& bounds) {
        for (std::size_t index = 0; index < count(); ++index) {
          const Vec2 at = point(index);
          if (bounds.meets(Box::around(at, {}).grown(tie)) &&
              contains(stage.level().pits[pit], at, tie)) {
            inside_[index] = true;
          }
        }
      });
  if (inside_.none() || !(around.may_meet(ThingKind::one_way, player_box) ||
                          around.may_meet(ThingKind::mover, player_box))) {
    return;
  }
  for (std::size_t index = 0; index < count(); ++index) {
    if (inside_[index] && around.deck_under(point(index))) inside_[index] = false;
  }
}

Vec2 PitSamples::steps(std::size_t index) const {
  const auto from_middle = [](std::size_t place, std::size_t places) {
    return 2 * static_cast<double>(place) - static_cast<double>(places - 1);
  };
  return {from_middle(index % columns_, columns_), from_middle(index / columns_, rows_)};
}

Vec2 PitSamples::point(std::size_t index) const {
  const Vec2 offset = steps(index);
  return centre_ + Vec2{offset.x * step_.x, offset.y * step_.y};
}

}  // namespace jumplab

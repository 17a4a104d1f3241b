#include "physics/level/stage.h"

#include <utility>

namespace jumplab {
namespace {

Box body_for(View view, const Tuning& tuning) {
  if (view == View::top) return Box::around({}, Vec2{tuning.walk.width, tuning.walk.height} / 2);
  return {-tuning.player.width / 2, -tuning.player.height, tuning.player.width / 2, 0};
}

}  // namespace

Stage::Stage(std::shared_ptr<const Terrain> on_terrain, const Tuning& as_written, Revision revision)
    : terrain(std::move(on_terrain)),
      tuning(as_written.for_tile(level().tile)),
      rules(revision),
      dt(1.0 / tuning.world.tick_rate),
      upright_body(body_for(view(), tuning)),
      pit_grace(tuning.pit.curve.first_tick_above_zero(tuning.world.tick_rate)) {}

// Factors apply to the tuning itself, and the later zone wins. So two patches of ice that meet are
// no more slippery than one.
std::optional<Stage> Stage::with_zones_meeting(const Box& box) const {
  std::vector<std::uint32_t> met;
  terrain->index(ThingKind::zone).for_each_meeting(box, [&](std::uint32_t index, const Box& area) {
    const Zone& zone = level().zones[index];
    if (area.overlaps(box) && !(zone.scale.empty() && zone.set.empty())) met.push_back(index);
  });
  if (met.empty()) return std::nullopt;
  std::ranges::sort(met);

  Stage zoned = *this;
  for (const std::uint32_t index : met) {
    for (const auto& [parameter, factor] : level().zones[index].scale) {
      const double scaled = std::get<double>(parameter->get(tuning)) * std::get<double>(factor);
      parameter->set(zoned.tuning, std::min(scaled, parameter->allowed().max));
    }
    for (const Setting& setting : level().zones[index].set) setting.apply_to(zoned.tuning);
  }
  return zoned;
}

Vec2 Stage::flow_at(const Box& box) const {
  std::optional<std::uint32_t> last;
  terrain->index(ThingKind::zone).for_each_meeting(box, [&](std::uint32_t index, const Box& area) {
    if (area.overlaps(box) && level().zones[index].flow != Vec2{}) {
      last = std::max(index, last.value_or(index));
    }
  });
  return last ? level().zones[*last].flow : Vec2{};
}

}  // namespace jumplab

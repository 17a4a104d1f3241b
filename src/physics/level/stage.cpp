#include "physics/level/stage.h"

#include <utility>

namespace jumplab {
namespace {

Box body_for(View view, const Tuning& tuning) {
  if (view == View::top) return Box::around({}, Vec2{tuning.walk.width, tuning.walk.height} / 2);
  return {-tuning.player.width / 2, -tuning.player.height, tuning.player.width / 2, 0};
}

// The n-th root from square roots alone, which give the same bits everywhere.
double kept_in_a_tick(double drag, int tick_rate) {
  if (drag == 0) return 1;
  double kept = 1;
  double root = 1 - drag;
  double exponent = 1.0 / tick_rate;
  while (exponent > 0) {
    root = std::sqrt(root);
    exponent *= 2;
    if (exponent < 1) continue;
    exponent -= 1;
    kept *= root;
  }
  return kept;
}

}  // namespace

DragFactors::DragFactors(const Tuning& tuning)
    : ground(kept_in_a_tick(tuning.run.drag, tuning.world.tick_rate)),
      air(kept_in_a_tick(tuning.run.air_drag, tuning.world.tick_rate)),
      vertical(kept_in_a_tick(tuning.jump.drag, tuning.world.tick_rate)) {}

Stage::Stage(std::shared_ptr<const Terrain> on_terrain, const Tuning& as_written, Revision revision)
    : terrain(std::move(on_terrain)),
      tuning(as_written.for_tile(level().tile)),
      rules(revision),
      dt(1.0 / tuning.world.tick_rate),
      upright_body(body_for(view(), tuning)),
      pit_grace(tuning.pit.curve.first_tick_above_zero(tuning.world.tick_rate)),
      drag(tuning) {}

const Stage& Stage::variant_for(const std::vector<std::uint32_t>& abilities) const {
  const std::scoped_lock lock(variants_.mutex);
  std::unique_ptr<const Stage>& known = variants_.stages[abilities];
  if (known) return *known;
  auto variant = std::make_unique<Stage>(*this);
  for (const std::uint32_t pickup : abilities) {
    for (const Setting& setting : level().pickups[pickup].set) setting.apply_to(variant->tuning);
  }
  variant->drag = DragFactors(variant->tuning);
  known = std::move(variant);
  return *known;
}

template <typename Visit>
void Stage::for_each_zone_acting(const ZoneVisitor& visitor, Visit&& visit) const {
  terrain->index(ThingKind::zone)
      .for_each_meeting(visitor.box, [&](std::uint32_t index, const Box& area) {
        const Zone& zone = level().zones[index];
        const FlagId after = terrain->flags().of_zone(index);
        if (area.overlaps(visitor.box) && (visitor.grounded || !zone.ground_only) &&
            (after == no_flag || visitor.state->has(after))) {
          visit(index, zone);
        }
      });
}

// Factors apply to the tuning itself, and the later zone wins. So two patches of ice that meet are
// no more slippery than one.
std::optional<Stage> Stage::with_zones_meeting(const ZoneVisitor& visitor) const {
  std::vector<std::uint32_t> met;
  for_each_zone_acting(visitor, [&](std::uint32_t index, const Zone& zone) {
    if (!zone.scale.empty() || !zone.set.empty()) met.push_back(index);
  });
  if (met.empty()) return std::nullopt;
  std::ranges::sort(met);

  Stage zoned = *this;
  for (const std::uint32_t index : met) {
    for (const Setting& factor : level().zones[index].scale) {
      const Parameter* const parameter = factor.parameter;
      const double scaled =
          std::get<double>(parameter->get(tuning)) * std::get<double>(factor.value);
      parameter->set(zoned.tuning, std::min(scaled, parameter->allowed().max));
    }
    for (const Setting& setting : level().zones[index].set) setting.apply_to(zoned.tuning);
  }
  zoned.drag = DragFactors(zoned.tuning);
  return zoned;
}

Vec2 Stage::flow_at(const ZoneVisitor& visitor) const {
  std::optional<std::uint32_t> last;
  for_each_zone_acting(visitor, [&](std::uint32_t index, const Zone& zone) {
    if (zone.flow != Vec2{}) last = std::max(index, last.value_or(index));
  });
  return last ? level().zones[*last].flow : Vec2{};
}

bool Stage::has_water_at(Vec2 point, const LevelState& state) const {
  bool found = false;
  for_each_zone_acting({Box::around(point, {2 * skin, 2 * skin}), true, &state},
                       [&](std::uint32_t, const Zone& zone) { found = found || zone.water; });
  return found;
}

}  // namespace jumplab

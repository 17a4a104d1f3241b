#include "session/document/tile_size.h"

#include <fmt/format.h>

#include "files/text/input_error.h"
#include "physics/base/overloaded.h"
#include "physics/tuning/parameter.h"

namespace jumplab {

Tuning converted_to_tile(const Tuning& tuning, double tile) {
  Tuning converted = tuning.for_tile(tile);
  for (const Parameter& parameter : parameters()) {
    if (scales_with_tile(parameter.unit) &&
        !parameter.allowed().contains(std::get<double>(parameter.get(converted)))) {
      throw InputError({}, fmt::format("at tiles of {:g} px, {} would be out of its range", tile,
                                       parameter.key));
    }
  }
  return converted;
}

Thing scaled(Thing thing, double factor) {
  Footprint footprint = thing.footprint();
  std::visit(
      Overloaded{
          [&](Rect& rect) {
            rect = {rect.x * factor, rect.y * factor, rect.width * factor, rect.height * factor};
          },
          [&](Circle& circle) {
            circle = {circle.centre * factor, circle.radius * factor};
          },
          [&](Polygon& polygon) {
            for (Vec2& corner : polygon.corners) corner = corner * factor;
          },
          [&](Vec2& point) { point = point * factor; }},
      footprint);
  thing.set_footprint(footprint);

  const auto scale_values = [&](std::vector<Setting>& settings) {
    for (Setting& setting : settings) {
      if (scales_with_tile(setting.parameter->unit)) std::get<double>(setting.value) *= factor;
    }
  };
  const auto scale_zone = [&](Zone& zone) {
    zone.flow = zone.flow * factor;
    scale_values(zone.set);
  };
  const auto scale_balls = [&](BallGroup& group) {
    group.velocity = group.velocity * factor;
    group.body.radius *= factor;
    if (auto& speed = group.random_speed) speed = {speed->min * factor, speed->max * factor};
  };
  std::visit(Overloaded{[&](Mover& mover) {
                          for (Vec2& stop : mover.stops()) stop = stop * factor;
                          mover.bounce *= factor;
                        },
                        [&](Pickup& pickup) { scale_values(pickup.set); },
                        [&](Spring& spring) { spring.velocity = spring.velocity * factor; },
                        scale_zone, scale_balls, [](auto& /*only_a_shape*/) {}},
             thing.body);
  return thing;
}

Level converted_to_tile(Level level, double tile) {
  const double factor = tile / level.tile;
  const std::vector<Doubt> doubts = level.doubts;
  for_each_thing_id(
      level, [&](ThingId id) { replace_thing(id, scaled(thing_at(id, level), factor), level); });
  level.doubts = doubts;
  level.size = level.size * factor;
  level.tile = tile;
  return level;
}

}  // namespace jumplab

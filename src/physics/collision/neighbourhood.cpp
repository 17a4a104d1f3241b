#include "physics/collision/neighbourhood.h"

#include <limits>

namespace jumplab {

Neighbourhood::Neighbourhood(const Terrain& terrain, const Box& area, double start_time,
                             double end_time)
    : area_(area) {
  terrain.for_each_thing_meeting(area, [&](ThingKind kind, std::uint32_t index, const Box& box) {
    kinds_ |= bit(kind);
    if (kind == ThingKind::solid) fixed_.add({{ObstacleId::Kind::solid, index}, box});
    if (kind == ThingKind::one_way) fixed_.add({{ObstacleId::Kind::one_way, index}, box});
    if (kind == ThingKind::mover && movers_.all().size() < capacity) {
      const Mover& mover = terrain.level().movers[index];
      movers_.add({index, mover.box_at(start_time), mover.box_at(end_time)});
    }
  });
  if (terrain.is_at_an_edge(area)) {
    for (std::uint32_t index = 0; index < terrain.edges().size(); ++index) {
      if (terrain.edges()[index].meets(area)) {
        fixed_.add({{ObstacleId::Kind::edge, index}, terrain.edges()[index]});
      }
    }
  }

  // Among anything but a few boxes, each question goes to the terrain.
  if (has(ThingKind::slope) || has(ThingKind::ladder) ||
      std::max(fixed().size(), movers().size()) == capacity) {
    area_.left = std::numeric_limits<double>::infinity();
  }
}

}  // namespace jumplab

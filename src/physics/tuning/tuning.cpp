#include "physics/tuning/tuning.h"

#include "physics/tuning/parameter.h"

namespace jumplab {

Tuning::Tuning() {
  for (const Parameter& parameter : parameters()) parameter.set(*this, parameter.initial);
}

Tuning Tuning::for_tile(double tile) const {
  const double factor = tile / world.tile;
  Tuning converted = *this;
  for (const Parameter& parameter : parameters()) {
    if (scales_with_tile(parameter.unit)) {
      parameter.set(converted, std::get<double>(parameter.get(*this)) * factor);
    }
  }
  converted.world.tile = tile;
  return converted;
}

}  // namespace jumplab

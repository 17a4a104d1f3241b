#pragma once

#include <cstdint>
#include <variant>

#include "physics/geometry/geometry.h"
#include "session/settings/bindings.h"

namespace jumplab {

struct PadEvent {
  struct ButtonMoved {
    PadButton button{};
    bool down = false;
  };
  struct StickMoved {
    Axis axis{};
    double tilt = 0;  // From -1 to 1, as the pad reports it.
  };
  struct Unplugged {};

  std::int32_t pad = 0;
  std::variant<ButtonMoved, StickMoved, Unplugged> what;
};

// Nothing within the dead zone, and then evenly up to a full tilt somewhat short of the rim. An
// axis that is only a little off reads 0, so that running is never slowed or turned by accident.
Vec2 steering_of(Vec2 stick, double dead_zone);

}  // namespace jumplab

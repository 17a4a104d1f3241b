#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
#include "physics/geometry/geometry.h"

// What the player is doing. They are in one state at a time, so entering one ends any other.
// Whether they stand on something, whether they crouch, and how far a pit has them, is true beside
// any state.

namespace jumplab {

// What the phases that all states share need to know of one.
struct StateInfo {
  std::string_view name;  // In the readout, unless it is empty.
  bool drives = false;  // It sets the velocity, so steering, gravity and grabbing wait for its end.
  bool holds_on = false;  // They can stay in it, and jump from it.
};

// Running, jumping, falling or walking, as the buttons say.
struct Free {
  static constexpr StateInfo info{};
  bool operator==(const Free&) const = default;
};

// Thrown by something other than the button, so that letting it go does nothing.
struct Launched {
  static constexpr StateInfo info{};
  std::optional<double> ledge;  // The height that the feet must get to, whatever zone they enter.
  bool operator==(const Launched&) const = default;
};

// In a jump that began during a throw. They rise at least as fast as the throw alone would.
struct Relaunched {
  static constexpr StateInfo info{};
  double throw_vy = 0;
  bool operator==(const Relaunched&) const = default;
};

struct Dashing {
  static constexpr StateInfo info{.name = "dashing", .drives = true};
  Vec2 direction;
  bool counted = false;  // As one of the dashes of this stay in the air.
  bool operator==(const Dashing&) const = default;
};

// From a ledge.
struct Hanging {
  static constexpr StateInfo info{.name = "hanging", .holds_on = true};
  bool operator==(const Hanging&) const = default;
};

// On a ladder.
struct Climbing {
  static constexpr StateInfo info{.name = "climbing", .holds_on = true};
  bool operator==(const Climbing&) const = default;
};

struct Swimming {
  static constexpr StateInfo info{.name = "swimming", .holds_on = true};
  bool operator==(const Swimming&) const = default;
};

enum class Death : std::uint8_t { sinking, lost, hurt };

struct Dead {
  static constexpr StateInfo info{};
  Death how{};
  bool operator==(const Dead&) const = default;
};

template <typename... States>
struct StateTable {
  using Any = std::variant<States...>;
  static constexpr std::array infos{States::info...};
};

using PlayerStates =
    StateTable<Free, Launched, Relaunched, Dashing, Hanging, Climbing, Swimming, Dead>;
using PlayerState = PlayerStates::Any;

}  // namespace jumplab

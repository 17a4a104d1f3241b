#pragma once

#include <cstdint>

namespace jumplab {

// Raise the current one with any change that makes the same inputs give another trace.
enum class Revision : std::uint8_t { first = 1, current = 1 };

// All that differs between revisions of the physics. A replay plays by those that recorded it.
struct Rules {
  constexpr explicit Rules(Revision its_revision) : revision(its_revision) {}

  Revision revision;
};

}  // namespace jumplab

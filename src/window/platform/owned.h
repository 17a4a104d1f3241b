#pragma once

#include <memory>

namespace jumplab {

template <auto Destroy>
struct Destroyer {
  template <typename Thing>
  void operator()(Thing* thing) const {
    Destroy(thing);
  }
};

// Something from a C library, with the function that frees it.
template <typename Thing, auto Destroy>
using Owned = std::unique_ptr<Thing, Destroyer<Destroy>>;

}  // namespace jumplab

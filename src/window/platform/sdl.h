#pragma once

#include <SDL_error.h>

#include <memory>
#include <stdexcept>
#include <string>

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

class PlatformError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class NoDisplay : public PlatformError {
 public:
  NoDisplay() : PlatformError("there is no display to open a window on") {}
};

// Passes on what an SDL call made, or throws with SDL's reason.
template <typename Made>
Made* made_or_throw(Made* made, const std::string& what) {
  if (made == nullptr) throw PlatformError("cannot create " + what + ": " + SDL_GetError());
  return made;
}

}  // namespace jumplab

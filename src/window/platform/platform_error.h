#pragma once

#include <SDL_error.h>

#include <stdexcept>
#include <string>

namespace jumplab {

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

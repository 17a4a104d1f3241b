#pragma once

#include <string>

#include "files/art/hero.h"

// Art as JSON that needs no other file, for a shared playtest. It takes only the pixels that are
// drawn: no file is copied in, and no path is named.

namespace jumplab {

// Empty if none of it can be drawn.
std::string pack_art(const Art& art, ImageStore& images);
// `level` is the one that it was packed with.
Art read_packed_art(std::string text, const std::string& source, const Level& level);

std::string pack_hero(const Hero& hero);
HeroSheet read_packed_hero(std::string text, const std::string& source);

}  // namespace jumplab

#pragma once

#include <string>
#include <vector>

#include "files/maps/import.h"

namespace jumplab {

// Something of a map that the user can give a role: one tile in every layer, or a part.
struct Swatch {
  std::string label;  // As `ImportChoices::by_label` has it.
  std::string title;
  bool is_a_tile = false;
  bool is_a_layer = false;
  Role role;
  bool is_ignored = false;  // It has no role, and is not plainly decoration.
  std::string reason;
  std::int64_t count = 0;
  bool is_among_things = false;  // In a layer of them, and so likely to matter.
  std::vector<Sprite> picture;
  std::vector<std::string> overrules;  // The labels whose choices would hide one for it.
};

// All that one of its levels uses, and all that any does.
std::vector<Swatch> palette_of(const MapLevel& level, const Map& map, const Reading& reading);
std::vector<Swatch> palette_of(const Map& map, const Reading& reading);
// Adds another map's, and puts the ignored first, the commonest of them at the front.
void merge_palettes(std::vector<Swatch>& palette, const std::vector<Swatch>& more);

// Something ignored that stands only once or twice in its room, and so may be its start or its
// exit.
struct Candidate {
  Box box;  // In the imported level.
  Swatch swatch;
};
std::vector<Candidate> candidates_in(const Map& map, const Reading& reading, const Import& import);

// What lies at a point of the imported level, the rarest first. Each count is of that room.
std::vector<Swatch> swatches_at(Vec2 point, double reach, const Map& map, const Reading& reading,
                                const Import& import);

}  // namespace jumplab

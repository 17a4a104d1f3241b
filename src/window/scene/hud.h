#pragma once

#include <fmt/format.h>

#include <string>

#include "window/scene/canvas.h"
#include "window/scene/moment.h"

// Text and marks that belong to the screen rather than to the level.

namespace jumplab {

// In points. One strip above the level holds the readout, and one below it the hints.
inline constexpr double hud_strip_height = 32;

void draw_hud_strips(Canvas& screen);
void draw_hints(Canvas& screen, const Moment& moment);
// Coins taken, and the time once the goal is reached.
void draw_score(Canvas& screen, const Moment& moment);
// In the place of the hints.
void draw_badge(Canvas& screen, const std::string& text);

// An arrow at the top edge, for a player who has jumped out of sight.
void draw_player_pointer(Canvas& level, const Moment& moment);

// What the player is doing, as in "on the ground".
std::string_view status_text(const Simulation& simulation);

// As in "3 / 8".
std::string coins_text(const World& world);

// "114.6 px · 3.6 tiles"
inline std::string length_text(double level_pixels, const Moment& moment) {
  return fmt::format("{:.1f} px · {:.1f} tiles", level_pixels * moment.shown_pixels + 0.0,
                     level_pixels / moment.level().tile + 0.0);
}

}  // namespace jumplab

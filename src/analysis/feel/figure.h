#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "analysis/feel/motions.h"

namespace jumplab {

// Something about a tuning that is found by playing it.
enum class Figure {
  jump_height,
  time_to_apex,
  time_to_fall,
  jump_distance,
  tap_height,
  running_jump_height,
  air_time,
  coyote_ticks,
  buffer_ticks,
  time_to_top_speed,
  stop_distance,
  dash_length,
  air_jump_height,
  wall_jump_height,
  climbs_single_wall,
  wall_climb_height,
  slide_length,
  glide_distance,
  bank_height,
  run_with_drag,
  walk_time_to_top_speed,
  walk_stop_distance,
  hop_distance,
  widest_hopped_pit,
  time_to_turn_back,
};

// Lengths are in the tuning's own pixels, and times in seconds. Yes is 1, and no is 0.
enum class Quantity { length, time, ticks, yes_or_no };

struct FigureInfo {
  Figure figure;
  std::string_view key;
  std::string_view label;
  Quantity quantity;
  View view;
  std::string_view help;
  std::string_view without_value = "never";
  // Plays a further move by itself. The figures of running and jumping share their trials instead.
  std::optional<double> (*of_move)(const Tuning&) = nullptr;
};

// clang-format off
inline constexpr auto figures = std::to_array<FigureInfo>({
  {Figure::jump_height, "jump_height", "Jump height", Quantity::length, View::side,
   "How far the feet rise from standing, with jump held."},
  {Figure::time_to_apex, "time_to_apex", "Time to apex", Quantity::time, View::side,
   "From the press to the top of that jump."},
  {Figure::time_to_fall, "time_to_fall", "Time to fall", Quantity::time, View::side,
   "From the top of that jump to the landing."},
  {Figure::jump_distance, "jump_distance", "Distance", Quantity::length, View::side,
   "From take-off to landing on level ground, at top speed with jump held."},
  {Figure::tap_height, "tap_height", "Tap height", Quantity::length, View::side,
   "How far the feet rise when jump is let go within a tick."},
  {Figure::running_jump_height, "running_jump_height", "Running jump", Quantity::length, View::side,
   "The height of a jump at top speed."},
  {Figure::air_time, "air_time", "Air time", Quantity::time, View::side,
   "From the press to the landing, from standing, with jump held."},
  {Figure::coyote_ticks, "coyote_ticks", "Coyote time", Quantity::ticks, View::side,
   "The ticks after walking off a ledge on which a press still jumps."},
  {Figure::buffer_ticks, "buffer_ticks", "Jump buffer", Quantity::ticks, View::side,
   "The ticks for which a press waits for the ground, its own included."},
  {Figure::time_to_top_speed, "time_to_top_speed", "To top speed", Quantity::time, View::side,
   "From standing, on the ground."},
  {Figure::stop_distance, "stop_distance", "Stop distance", Quantity::length, View::side,
   "From top speed, with no direction held."},
  {Figure::dash_length, "dash_length", "Dash length", Quantity::length, View::side,
   "How far a sideways dash goes while it lasts. Its end speed carries the player farther.", "none",
   dash_length},
  {Figure::air_jump_height, "air_jump_height", "Air jump", Quantity::length, View::side,
   "How far the feet rise from where a jump in the air begins, with jump held.", "none", air_jump_height},
  {Figure::wall_jump_height, "wall_jump_height", "Wall jump", Quantity::length, View::side,
   "How far the feet rise from where they leave the wall, with jump held.", "none", wall_jump_height},
  {Figure::climbs_single_wall, "climbs_single_wall", "Climbs one wall", Quantity::yes_or_no, View::side,
   "Whether a wall jump can be steered back to the same wall higher up, with no dash or air jump.", "never",
   [](const Tuning& tuning) { return std::optional(climbs_single_wall(tuning) ? 1.0 : 0.0); }},
  {Figure::wall_climb_height, "wall_climb_height", "Wall climb", Quantity::length, View::side,
   "How far the feet rise on a wall before the climb time runs out.", "none", wall_climb_height},
  {Figure::slide_length, "slide_length", "Slide length", Quantity::length, View::side,
   "From a crouch at top speed, until the player is down to a crawl.", "none", slide_length},
  {Figure::glide_distance, "glide_distance", "Glide per tile", Quantity::length, View::side,
   "How far a glide at top speed goes for each tile that it sinks.", "none", glide_distance},
  {Figure::bank_height, "bank_height", "Out of water", Quantity::length, View::side,
   "How far above the surface the feet get in a jump out of water.", "none", bank_height},
  {Figure::run_with_drag, "run_with_drag", "A second's run", Quantity::length, View::side,
   "How far a run on the ground goes in a second, once drag holds its speed.", "none", dragged_speed},
  {Figure::walk_time_to_top_speed, "walk_time_to_top_speed", "To top speed", Quantity::time, View::top,
   "From standing, in a straight line."},
  {Figure::walk_stop_distance, "walk_stop_distance", "Stop distance", Quantity::length, View::top,
   "From top speed, with no direction held."},
  {Figure::hop_distance, "hop_distance", "Hop distance", Quantity::length, View::top,
   "From take-off to landing, at top speed."},
  {Figure::widest_hopped_pit, "widest_hopped_pit", "Widest pit", Quantity::length, View::top,
   "The widest that a hop at the last moment crosses from any run-up, struggling out at the far side if need be."},
  {Figure::time_to_turn_back, "time_to_turn_back", "To turn back", Quantity::time, View::top,
   "After walking into a pit at top speed, how long one can go on and still get back out."},
});
// clang-format on

constexpr const FigureInfo& info_of(Figure figure) {
  return figures.at(static_cast<std::size_t>(figure));
}

// A value for some of the figures.
class Figures {
 public:
  std::optional<double>& operator[](Figure figure) {
    return values_.at(static_cast<std::size_t>(figure));
  }
  std::optional<double> operator[](Figure figure) const {
    return values_.at(static_cast<std::size_t>(figure));
  }
  bool operator==(const Figures&) const = default;

 private:
  std::array<std::optional<double>, figures.size()> values_;
};

}  // namespace jumplab

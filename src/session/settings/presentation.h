#pragma once

#include <array>
#include <string_view>

#include "physics/tuning/parameter.h"

namespace jumplab {

// Camera, effects and sound. They are part of how a game feels, but never reach the simulation.
struct Presentation {
  double dead_zone_width = 2;
  double dead_zone_height = 4.5;
  double look_ahead = 4;
  double smoothing = 0.12;
  bool stays_level = true;

  double squash = 1;
  double dust = 1;
  double dash_trail = 1;
  double wobble = 1;
  double shake = 1;
  bool reduced_motion = false;

  double volume = 0.5;
  bool muted = false;
  double stick_dead_zone = 0.25;

  // With reduced motion there is no shaking, wobbling, squashing or looking ahead.
  Presentation in_effect() const {
    Presentation calm = *this;
    if (reduced_motion) calm.look_ahead = calm.squash = calm.wobble = calm.shake = 0;
    return calm;
  }
  bool operator==(const Presentation&) const = default;
};

inline constexpr Presentation usual_presentation;

// Each value is declared once, for its control and for the settings file.
struct PresentationDial {
  std::string_view group;
  std::string_view key;
  std::string_view label;
  double Presentation::*number = nullptr;  // Either this,
  bool Presentation::*on = nullptr;        // or this.
  Range range;
  std::string_view unit;
  std::string_view help;

  void copy(const Presentation& from, Presentation& to) const {
    if (on != nullptr) to.*on = from.*on;
    if (number != nullptr) to.*number = from.*number;
  }
};

// clang-format off
inline constexpr auto presentation_dials = std::to_array<PresentationDial>({
  {"Camera", "dead_zone_width", "Dead zone width", &Presentation::dead_zone_width, nullptr, {0, 16}, "tiles",
   "How far the player can go to and fro before the view follows. The camera acts on levels too large to show whole."},
  {"Camera", "dead_zone_height", "Dead zone height", &Presentation::dead_zone_height, nullptr, {0, 12}, "tiles",
   "The same for up and down."},
  {"Camera", "look_ahead", "Look ahead", &Presentation::look_ahead, nullptr, {0, 8}, "tiles",
   "How far the view leads a moving player. More shows what is coming, and swings more on a turn."},
  {"Camera", "smoothing", "Smoothing", &Presentation::smoothing, nullptr, {0, 0.6}, "s",
   "The time in which the view closes half of its way, at any frame rate. At 0 it is rigid."},
  {"Camera", "stays_level", "Stay level in jumps", nullptr, &Presentation::stays_level, {}, "",
   "The view keeps to the last ground, until the player lands or leaves the dead zone."},
  {"Effects", "squash", "Squash and stretch", &Presentation::squash, nullptr, {0, 2}, "×",
   "The body stretches with speed and squashes on landing. The hitbox does not."},
  {"Effects", "dust", "Dust", &Presentation::dust, nullptr, {0, 2}, "×", "Puffs on running, turning, jumping and landing, and sparks from coins."},
  {"Effects", "dash_trail", "Dash trail", &Presentation::dash_trail, nullptr, {0, 2}, "×", "After-images along a dash."},
  {"Effects", "wobble", "Teeter and sink", &Presentation::wobble, nullptr, {0, 2}, "×",
   "The wobble on a pit's lip, and the shrinking into it. At 0 the player only fades."},
  {"Effects", "shake", "Shake", &Presentation::shake, nullptr, {0, 2}, "×", "The view jolts on a hard landing, a dash and a hit."},
  {"Effects", "reduced_motion", "Reduce motion", nullptr, &Presentation::reduced_motion, {}, "",
   "Turns off shake, wobble, squash and look-ahead, whatever their sliders say."},
  {"Sound and pad", "volume", "Volume", &Presentation::volume, nullptr, {0, 1}, "", "Of all sounds."},
  {"Sound and pad", "muted", "Mute", nullptr, &Presentation::muted, {}, "", "The Play menu switches this too."},
  {"Sound and pad", "stick_dead_zone", "Stick dead zone", &Presentation::stick_dead_zone, nullptr, {0, 0.8}, "",
   "The share of a stick's travel that does nothing. Raise it if the player creeps."},
});
// clang-format on

}  // namespace jumplab

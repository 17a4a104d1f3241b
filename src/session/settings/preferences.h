#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/difficulty/skill.h"
#include "files/storage/files.h"
#include "physics/geometry/geometry.h"
#include "physics/tuning/parameter.h"
#include "session/settings/bindings.h"

namespace jumplab {

enum class Layer {
  hitboxes,
  velocity,
  trail,
  contacts,
  pit_grid,
  moves,
  reasons,
  readout,
  arcs,
  ghost,
  reach,
  camera
};

struct LayerInfo {
  Layer layer;
  std::string_view label;
  std::string_view help;
};

inline constexpr auto layers = std::to_array<LayerInfo>({
    {Layer::hitboxes, "Hitboxes", "The shapes that collide, whatever is drawn over them."},
    {Layer::velocity, "Velocity", "Where the player would be in 0.15 s, and each ball in 0.08 s."},
    {Layer::trail, "Trail", "The last second of movement, and the size of the last jump."},
    {Layer::contacts, "Contacts", "What was hit in the last 0.2 s, with the point and the normal."},
    {Layer::pit_grid, "Pit grid",
     "The points that feel for pits: hollow if clear, filled if in one."},
    {Layer::moves, "Moves",
     "Names each special move where it began, and colours the path while it lasted."},
    {Layer::reasons, "Reasons", "Why a press did nothing, or which assist saved it."},
    {Layer::readout, "Readout", "Velocity, timers in ticks, and the buttons held."},
    {Layer::arcs, "Arcs", "Where a full and a tapped jump at top speed would go from here."},
    {Layer::ghost, "Ghost", "The same inputs, played with the other of the tunings A and B."},
    {Layer::reach, "Reach",
     "What can be got to, and how hard each jump is. The Reach tab shows it anyway."},
    {Layer::camera, "Camera", "The dead zone, and the point that the view is making for."},
});

struct OverlaySettings {
  bool enabled = true;
  std::bitset<layers.size()> hidden{1U << static_cast<unsigned>(Layer::reach) |
                                    1U << static_cast<unsigned>(Layer::camera)};

  bool chosen(Layer layer) const { return !hidden.test(static_cast<std::size_t>(layer)); }
  void choose(Layer layer, bool on) { hidden.set(static_cast<std::size_t>(layer), !on); }
  bool shows(Layer layer) const { return enabled && chosen(layer); }
  bool operator==(const OverlaySettings&) const = default;
};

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

// Of a level that has art.
enum class Showing { art, both, boxes };
inline constexpr auto showing_names = std::to_array<std::string_view>({"art", "both", "boxes"});

enum class Tab { tune, compare, reach, crowd, inspect, log, level, roles };
inline constexpr auto tab_names = std::to_array<std::string_view>(
    {"Tune", "A/B", "Reach", "Crowd", "Inspect", "Log", "Level", "Roles"});

inline constexpr auto ui_scales = std::to_array<double>({1, 1.25, 1.5, 2, 2.5, 3});

// What the window had open, each as a built-in name or a whole path. One is empty if it was not
// open, or was the usual one.
struct LastOpened {
  std::string project;
  std::string level;
  std::string tuning;
  std::string tuning_b;

  bool operator==(const LastOpened&) const = default;
};

// How the user wants the window to be. None of it reaches the simulation.
struct Preferences {
  static constexpr std::size_t most_recent_files = 10;

  std::optional<Vec2> window_size;  // While it is neither maximised nor full screen.
  bool maximised = false;
  std::optional<double> ui_scale;  // Else the desktop's.
  bool panels = true;
  bool rooms = true;  // Whether they are listed, where there are several.
  Tab tab = Tab::tune;
  // Whether each is open, of those that the user has folded or opened.
  std::map<std::string, bool> sections;
  OverlaySettings overlay;
  Showing showing = Showing::art;  // It is not kept from one start to the next.
  bool plots = false;
  bool interpolate = true;
  std::optional<int> frame_cap;  // Frames a second; else the display's rate.
  bool ghost_rejoins = true;
  bool crowd = false;                  // Whether simulated players are shown on every tab.
  double spread = usual_skill.spread;  // Theirs.
  Presentation presentation;
  Bindings bindings;
  std::vector<std::string> recent_files;  // The latest first.
  LastOpened last_opened;

  bool on_tab(Tab which) const { return panels && tab == which; }
  bool shows_rooms() const { return panels && rooms; }
  bool shows_reach() const { return on_tab(Tab::reach) || overlay.shows(Layer::reach); }
  bool shows_crowd() const { return on_tab(Tab::crowd) || crowd; }
  Skill skill() const { return Skill::of_spread(spread); }
  void note_recent(const std::string& path);

  bool operator==(const Preferences&) const = default;
};

Preferences read_settings_file(std::string text, const std::string& source);
std::string write_settings_file(Preferences preferences);

// The user's file, which several windows may share. The defaults if there is none.
Preferences load_settings(const Path& file);

// Writes only what has changed from `before` to `after`. A file that does not load is left alone.
void save_changed_settings(const Path& file, const Preferences& before, const Preferences& after);

}  // namespace jumplab

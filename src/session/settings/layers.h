#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <string_view>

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

}  // namespace jumplab

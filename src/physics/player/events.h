#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace jumplab {

// A move that lasts several ticks has its event on the first of them.
enum class Event : std::uint8_t {
  jump,
  air_jump,
  wall_jump,
  hop,
  dash,
  drop,
  run_bonus,
  boost,
  hold,
  release_cut,
  release_cap,
  apex_hang,
  fall_gravity,
  corner_nudge,
  wall_slide,
  overspeed,
  land,
  coin,
  checkpoint,
  goal,
  fell,
  hurt,
  crushed,
  respawn,
};

// The words of a trace, in the order of Event.
inline constexpr auto event_names = std::to_array<std::string_view>(
    {"jump",         "air_jump",     "wall_jump",  "hop",         "dash",        "drop",
     "run_bonus",    "boost",        "hold",       "release_cut", "release_cap", "apex_hang",
     "fall_gravity", "corner_nudge", "wall_slide", "overspeed",   "land",        "coin",
     "checkpoint",   "goal",         "fell",       "hurt",        "crushed",     "respawn"});
static_assert(event_names.size() == static_cast<std::size_t>(Event::respawn) + 1);

constexpr std::string_view name_of(Event event) {
  return event_names.at(static_cast<std::size_t>(event));
}

class Events {
 public:
  void add(Event event) { bits_ |= bit(event); }
  void add(Events others) { bits_ |= others.bits_; }
  void remove(Event event) { bits_ &= ~bit(event); }
  bool has(Event event) const { return (bits_ & bit(event)) != 0; }
  bool has_any_jump() const {
    return has(Event::jump) || has(Event::air_jump) || has(Event::wall_jump);
  }
  bool empty() const { return bits_ == 0; }

  template <typename Visit>
  void for_each(Visit&& visit) const {
    for (std::size_t index = 0; index < event_names.size(); ++index) {
      if (has(static_cast<Event>(index))) visit(static_cast<Event>(index));
    }
  }

  bool operator==(const Events&) const = default;

 private:
  static std::uint32_t bit(Event event) { return 1U << static_cast<unsigned>(event); }

  std::uint32_t bits_ = 0;
};

}  // namespace jumplab

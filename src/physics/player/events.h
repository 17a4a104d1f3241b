#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

#include "physics/base/enum_table.h"

namespace jumplab {

// A move that lasts several ticks has its event on the first of them. New ones go at the end, since
// replays hash them in order.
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
  fast_fall,
  side_nudge,
  wall_cling,
  ledge_grab,
  ledge_climb,
  corner_slide,
  spring,
  climb,
  crouch,
  slide,
  swim,
  stroke,
  wall_climb,
  glide,
  bounce,
  pickup,
  refill,
  crumble,
  smash,
};

struct EventInfo {
  enum class Group {
    takeoff,  // What a press is spent on.
    shaping,  // It only shapes a run or a jump.
    landing,
    progress,
    death,
  };

  std::string_view name;  // In traces and tapes.
  Group group{};
  std::string_view label;  // In the log, which leaves out those with none.
};

constexpr EventInfo info_of(Event event) {
  using enum EventInfo::Group;
  switch (event) {
    case Event::jump: return {"jump", takeoff, "Jump"};
    case Event::air_jump: return {"air_jump", takeoff, "Air jump"};
    case Event::wall_jump: return {"wall_jump", takeoff, "Wall jump"};
    case Event::hop: return {"hop", takeoff, "Hop"};
    case Event::dash: return {"dash", takeoff, "Dash"};
    case Event::drop: return {"drop", takeoff, "Drop through a one-way"};
    case Event::run_bonus: return {"run_bonus", shaping};
    case Event::boost: return {"boost", shaping};
    case Event::hold: return {"hold", shaping};
    case Event::release_cut: return {"release_cut", shaping};
    case Event::release_cap: return {"release_cap", shaping};
    case Event::apex_hang: return {"apex_hang", shaping};
    case Event::fall_gravity: return {"fall_gravity", shaping};
    case Event::corner_nudge: return {"corner_nudge", shaping};
    case Event::wall_slide: return {"wall_slide", shaping};
    case Event::overspeed: return {"overspeed", shaping};
    case Event::land: return {"land", landing, "Landing"};
    case Event::coin: return {"coin", progress, "Coin"};
    case Event::checkpoint: return {"checkpoint", progress, "Checkpoint"};
    case Event::goal: return {"goal", progress, "Goal"};
    case Event::fell: return {"fell", death, "Fell"};
    case Event::hurt: return {"hurt", death, "Hurt by a hazard"};
    case Event::crushed: return {"crushed", death, "Crushed"};
    case Event::respawn: return {"respawn", progress, "Respawn"};
    case Event::fast_fall: return {"fast_fall", shaping};
    case Event::side_nudge: return {"side_nudge", shaping};
    case Event::wall_cling: return {"wall_cling", shaping};
    case Event::ledge_grab: return {"ledge_grab", landing, "Ledge grab"};
    case Event::ledge_climb: return {"ledge_climb", progress, "Up from a ledge"};
    case Event::corner_slide: return {"corner_slide", shaping};
    case Event::spring: return {"spring", progress, "Spring"};
    case Event::climb: return {"climb", landing, "Onto a ladder"};
    case Event::crouch: return {"crouch", shaping};
    case Event::slide: return {"slide", shaping};
    case Event::swim: return {"swim", landing, "Into water"};
    case Event::stroke: return {"stroke", takeoff, "Stroke"};
    case Event::wall_climb: return {"wall_climb", shaping};
    case Event::glide: return {"glide", shaping};
    case Event::bounce: return {"bounce", progress, "Bounce"};
    case Event::pickup: return {"pickup", progress, "Pickup"};
    case Event::refill: return {"refill", progress, "Refill"};
    case Event::crumble: return {"crumble", progress, "A block crumbles"};
    case Event::smash: return {"smash", progress, "A block breaks"};
  }
  return {};
}

constexpr std::string_view name_of(Event event) {
  return info_of(event).name;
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
    for (std::uint64_t left = bits_; left != 0; left &= left - 1) {
      visit(static_cast<Event>(std::countr_zero(left)));
    }
  }

  bool operator==(const Events&) const = default;

 private:
  static_assert(values_of<Event>.size() <= 64);

  static std::uint64_t bit(Event event) { return std::uint64_t{1} << static_cast<unsigned>(event); }

  std::uint64_t bits_ = 0;
};

}  // namespace jumplab

#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/trace/trace.h"
#include "physics/level/ready_made.h"
#include "support/printers.h"

namespace jumplab {

// `settings` are as for --set, parted by semicolons.
Tuning tuned(std::string_view settings, Tuning base = {});
Tuning preset(const std::string& name);

// A wide floor at y = 400, with the spawn on it at x = 100.
Level flat_level();
// An empty top-view room of 2000 by 2000.
Level open_room(Vec2 spawn);
Level built_in_level(const std::string& name);

inline Zone ready_zone(ReadyMade kind, const Rect& rect, double tile) {
  return std::get<Zone>(ready_made(kind, rect, tile).body);
}

// One tick's input in tape syntax, as in "right jump". Only "tap" presses.
Input input_of(std::string_view buttons);

// A simulation that is played by hand, and keeps its trace.
class Rig {
 public:
  explicit Rig(Level level, const Tuning& tuning = {}, Seed seed = default_seed);

  // As on a tape, a button that was not held before is also pressed.
  Rig& hold(std::string_view buttons, int ticks = 1);
  Rig& wait(int ticks = 1) { return hold("", ticks); }
  Rig& hold_for(std::string_view buttons, double seconds) { return hold(buttons, ticks(seconds)); }

  // Returns the ticks it took. Throws if `done(player)` is not true within a minute.
  template <typename Done>
  int hold_until(std::string_view buttons, Done done) {
    for (int count = 1; count <= ticks(60); ++count) {
      if (done(hold(buttons).player())) return count;
    }
    throw std::runtime_error("the awaited state never came");
  }
  int hold_until(std::string_view buttons, Event event) {
    return hold_until(buttons, [&](const Player&) { return just(event); });
  }

  Simulation& simulation() { return simulation_; }
  const Player& player() const { return simulation_.player(); }
  Vec2 position() const { return player().position; }
  Vec2 velocity() const { return player().velocity; }
  Box box() const { return player().box(simulation_.stage()); }
  const std::vector<Ball>& balls() const { return simulation_.world().balls.all; }
  const std::vector<TraceRow>& rows() const { return rows_; }

  int ticks(double seconds) const { return simulation_.stage().ticks(seconds); }
  double seconds(int ticks) const { return simulation_.stage().seconds(ticks); }
  bool just(Event event) const { return rows_.back().events.has(event); }
  int count(Event event) const;
  // Above the spawn.
  double greatest_height() const;

 private:
  Simulation simulation_;
  Input last_input_;
  std::vector<TraceRow> rows_;
};

inline bool grounded(const Player& player) {
  return player.grounded;
}
inline bool airborne(const Player& player) {
  return !player.grounded;
}

// The message of the InputError that `action` throws, or "no error".
template <typename Action>
std::string error_of(Action action) {
  try {
    action();
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace jumplab

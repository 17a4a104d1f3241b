#include "pinned/scene_generator.h"

#include <algorithm>
#include <array>
#include <random>
#include <sstream>
#include <string_view>
#include <utility>
#include <vector>

namespace jumplab {
namespace {

struct NumberKey {
  std::string_view key;
  double least;
  double most;
};

// Not read from the parameter table, where a new row would change every scene.
constexpr auto number_keys = std::to_array<NumberKey>({
    {"player.width", 8, 40},      {"player.height", 8, 48},
    {"run.speed", 80, 700},       {"run.accel", 200, 6000},
    {"run.decel", 0, 6000},       {"run.turn", 200, 6000},
    {"run.air_accel", 0, 4000},   {"run.air_decel", 0, 4000},
    {"run.air_turn", 0, 4000},    {"run.overspeed_decel", 0, 3000},
    {"jump.gravity", 400, 4000},  {"jump.speed", 200, 1100},
    {"jump.max_fall", 200, 2500}, {"jump.release_gravity_scale", 1, 4},
    {"jump.release_cut", 0, 1},   {"jump.coyote", 0, 0.3},
    {"jump.buffer", 0, 0.3},      {"jump.fall_gravity_scale", 0.5, 3},
    {"jump.release_cap", 0, 400}, {"jump.hold_time", 0, 0.3},
    {"jump.apex_speed", 0, 200},  {"jump.apex_gravity_scale", 0.2, 1},
    {"jump.run_bonus", 0, 200},   {"jump.boost", 0, 200},
    {"jump.corner_nudge", 0, 20}, {"jump.mover_carry", 0, 1.5},
    {"wall.slide_speed", 0, 300}, {"wall.jump_speed", 200, 900},
    {"wall.jump_push", 50, 600},  {"wall.lock_time", 0, 0.3},
    {"wall.reach", 0, 12},        {"dash.speed", 200, 1500},
    {"dash.time", 0, 0.4},        {"dash.end_speed", 0, 600},
    {"dash.cooldown", 0, 0.8},    {"walk.speed", 60, 600},
    {"walk.accel", 200, 4000},    {"walk.friction", 0, 3000},
    {"walk.width", 8, 40},        {"walk.height", 8, 40},
    {"hop.time", 0, 0.8},         {"pit.struggle_speed", 20, 300},
    {"pit.variance", 0, 2},       {"pit.cover", 0, 1},
    {"pit.catch", 0, 0.6},        {"pit.forget", 0, 0.6},
    {"pit.timeout", 0, 1},        {"ball.gravity_scale", 0, 2},
    {"ball.bounce", 0, 1},        {"ball.wall_bounce", 0, 1},
    {"ball.kick_below", 0, 200},  {"ball.kick_speed", 100, 900},
    {"ball.wind", -400, 400},
});
// Those that came with revision 2.
constexpr auto further_number_keys = std::to_array<NumberKey>({
    {"run.sprint_speed", 0, 900},
    {"jump.air_jump_scale", 0.4, 1.5},
    {"jump.fast_fall_scale", 1, 3},
    {"jump.side_nudge", 0, 16},
    {"wall.cling_time", 0, 0.4},
    {"slope.max_angle", 20, 70},
    {"slope.uphill_scale", 0.3, 1},
    {"slope.downhill_scale", 1, 2},
    {"slope.pull", 0, 2000},
    {"ladder.speed", 40, 400},
    {"walk.turn", 0, 4000},
    {"walk.corner_slide", 0, 16},
});

constexpr auto switch_keys = std::to_array<std::string_view>(
    {"wall.slide", "wall.jump", "dash.enabled", "walk.normalize", "ball.collide"});
struct Corner {
  int x;
  int y;
};

constexpr auto tick_rates = std::to_array({10, 30, 50, 60, 60, 60, 60, 120, 144, 240});

// Each draw is a statement or an operand of `<<`, since compilers order arguments differently. The
// standard fixes the engine's output, but not that of its distributions.
class SceneWriter {
 public:
  explicit SceneWriter(std::uint32_t seed) : engine_(seed), on_grid_(chance(50)) {}

  std::string level() {
    out_ << "view = " << (chance(65) ? "'side'" : "'top'") << '\n';
    out_ << "tile = " << (chance(75) ? 32 : whole(12, 48)) << '\n';
    out_ << "size = [" << width_ << ", " << height_ << "]\n";
    out_ << "spawn = " << point() << '\n';
    out_ << "solids = [";
    if (chance(85)) {
      out_ << "[0, " << height_ - 32 << ", " << (chance(70) ? width_ : width_ / 2) << ", 32], ";
    }
    repeat(2, 14, [&] { out_ << box(160, chance(30) ? 200 : 40) << ", "; });
    out_ << "]\n";
    list("one_ways", 5, [&] { return box(200, 60); });
    list("hazards", 2, [&] { return box(64, 32); });
    list("coins", 8, [&] { return point(); });
    list("checkpoints", 3, [&] { return point(); });
    if (chance(50)) out_ << "goal = " << box(64, 96) << '\n';
    if (chance(55)) repeat(1, 5, [&] { mover(); });
    repeat(0, 4, [&] { pit(); });
    repeat(0, 3, [&] { out_ << "[[balls]]\n" << ball_keys("\n") << '\n'; });
    repeat(0, 1, [&] { out_ << "[[signs]]\ntext = 'Go'\nat = " << point() << '\n'; });
    repeat(0, 1, [&] { out_ << "[[stations]]\nname = 'Here'\nat = " << point() << '\n'; });
    return take();
  }

  // The same, with the terrain that came with revision 2.
  std::string further_level() {
    const std::string first = level();
    list("ladders", 4, [&] { return landmark(48, 240); });
    out_ << first;
    repeat(0, 6, [&] { slope(); });
    repeat(0, 3, [&] { spring(); });
    repeat(0, 3, [&] { zone(); });
    if (chance(35)) repeat(1, 3, [&] { mover_on_a_path(); });
    return take();
  }

  // As the built-in level of that name, which is free to change.
  std::string swarm() {
    out_ << "size = [1344, 896]\nspawn = [672, 864]\nsolids = [[0, 864, 1344, 32], ";
    for (int row = 0; row < 7; ++row) {
      for (int x = row % 2 == 0 ? 64 : 160; x < 1280; x += 192) {
        out_ << '[' << x << ", " << 192 + 96 * row << ", 64, 12], ";
      }
    }
    out_ << "]\n[[balls]]\narea = [32, 96, 1280, 640]\ncount = 10000\nspeed = [20, 220]\nradius = "
            "2\n";
    return take();
  }

  std::string tuning() {
    out_ << "world.tick_rate = " << one_of(tick_rates) << '\n';
    out_ << "world.integrator = " << (chance(50) ? "'exact'" : "'euler'") << '\n';
    out_ << "walk.model = " << (chance(50) ? "'smooth'" : "'constant'") << '\n';
    out_ << "jump.air_jumps = " << whole(0, 2) << "\npit.grid = " << whole(2, 7) << '\n';
    if (chance(30)) out_ << "pit.curve = [[0, " << number(0, 0.6) << "], [0.5, 1.2]]\n";
    for (const std::string_view key : switch_keys) {
      out_ << key << " = " << (chance(55) ? "true" : "false") << '\n';
    }
    const int percent_changed = whole(0, 100);
    for (const NumberKey& key : number_keys) {
      if (chance(percent_changed)) out_ << key.key << " = " << number(key.least, key.most) << '\n';
    }
    return take();
  }

  std::string further_tuning() {
    const std::string first = tuning();
    constexpr auto directions = std::to_array<std::string_view>({"eight", "four", "sideways"});
    out_ << first << "dash.directions = '" << one_of(directions) << "'\n";
    out_ << "dash.count = " << whole(1, 3) << '\n';
    out_ << "jump.keep_carry = " << (chance(50) ? "true" : "false") << '\n';
    out_ << "wall.ledge_grab = " << (chance(60) ? "true" : "false") << '\n';
    for (const NumberKey& key : further_number_keys) {
      if (chance(65)) out_ << key.key << " = " << number(key.least, key.most) << '\n';
    }
    return take();
  }

  std::string tape(int stretches) {
    out_ << "seed " << whole(0, 9999) << '\n';
    for (int left = stretches; left > 0; --left) {
      stretch();
      out_ << '\n';
    }
    return take();
  }

  // It also sprints, and goes to the terrain, which chance alone would seldom find.
  std::string further_tape(int stretches) {
    out_ << "seed " << whole(0, 9999) << '\n';
    for (int left = stretches; left > 0; --left) {
      if (chance(10) && !landmarks_.empty()) out_ << "place " << one_of(landmarks_) << '\n';
      if (chance(2)) out_ << "set wall.ledge_grab " << (chance(60) ? "true" : "false") << '\n';
      stretch();
      out_ << (chance(20) ? " sprint" : "") << '\n';
    }
    return take();
  }

 private:
  void stretch() {
    constexpr auto steering = std::to_array<std::string_view>(
        {"", "left", "right", "left", "right", "up", "down", "right up", "left down"});
    if (chance(12)) change();
    out_ << whole(1, chance(70) ? 12 : 40) << ' ' << one_of(steering);
    if (chance(10)) out_ << " x=" << number(-1, 1) << " y=" << number(-1, 1);
    out_ << (chance(40) ? " jump" : "") << (chance(12) ? " dash" : "");
    out_ << (chance(8) ? " tap" : "") << (chance(3) ? " tap=dash" : "");
  }

  int whole(int least, int most) {
    return least + static_cast<int>(engine_() % static_cast<unsigned>(most - least + 1));
  }
  bool chance(int percent) { return whole(0, 99) < percent; }

  template <typename List>
  typename List::value_type one_of(const List& list) {
    return list.at(static_cast<std::size_t>(whole(0, static_cast<int>(list.size()) - 1)));
  }

  template <typename Write>
  void repeat(int least, int most, Write write) {
    for (int left = whole(least, most); left > 0; --left) write();
  }

  // In hundredths, so that no floating-point formatting has a say.
  std::string number(double least, double most) {
    return std::to_string(whole(static_cast<int>(least * 100), static_cast<int>(most * 100))) +
           "e-2";
  }

  // On a grid, edges coincide and arrivals tie.
  std::string pixels(int least, int most) {
    return on_grid_ ? std::to_string(16 * whole((least + 15) / 16, most / 16))
                    : number(least, most);
  }

  std::string coordinates(std::string_view separator) {
    const std::string x = pixels(0, width_);
    return x + std::string(separator) + pixels(0, height_ - 32);
  }
  std::string point() { return "[" + coordinates(", ") + "]"; }

  std::string box(int widest, int tallest) {
    std::ostringstream text;
    text << '[' << coordinates(", ") << ", " << pixels(4, widest) << ", " << pixels(4, tallest);
    return text.str() + ']';
  }

  template <typename Item>
  void list(std::string_view key, int most, Item item) {
    out_ << key << " = [";
    repeat(0, most, [&] { out_ << item() << ", "; });
    out_ << "]\n";
  }

  void mover() {
    out_ << "[[movers]]\nbox = " << box(160, 80) << '\n';
    out_ << "travel = [" << (chance(30) ? "0" : number(-240, 240)) << ", "
         << (chance(30) ? "0" : number(-240, 240)) << "]\n";
    out_ << "period = " << number(0.6, 6) << "\nphase = " << number(0, 1) << '\n';
    out_ << "one_way = " << (chance(40) ? "true" : "false") << '\n';
  }

  // A corner for a thing. The tape may put the player on top of it.
  Corner note_landmark() {
    const int step = on_grid_ ? 16 : 1;
    const int x = step * whole(0, width_ / step);
    const int y = step * whole(0, (height_ - 32) / step);
    landmarks_.push_back(std::to_string(x + 12) + ' ' + std::to_string(y - 2));
    return {x, y};
  }

  std::string landmark(int widest, int tallest) {
    const auto [x, y] = note_landmark();
    std::ostringstream text;
    text << '[' << x << ", " << y << ", " << pixels(16, widest) << ", " << pixels(8, tallest);
    return text.str() + ']';
  }

  void slope() {
    Corner at = note_landmark();
    const bool is_line = chance(35);
    out_ << "[[slopes]]\n" << (is_line ? "line" : "polygon") << " = [";
    const int left = at.x;
    int lowest = at.y;
    repeat(2, 5, [&] {
      out_ << '[' << at.x << ", " << at.y << "], ";
      lowest = std::max(lowest, at.y);
      at.x += 16 * whole(1, 7);
      at.y += 16 * whole(-4, 4);
    });
    // The underside is slanted too, as a roof.
    if (!is_line) {
      out_ << '[' << at.x << ", " << lowest + 16 * whole(1, 6) << "], ";
      out_ << '[' << left << ", " << lowest + 16 * whole(1, 6) << ']';
    }
    out_ << "]\n";
  }

  void spring() {
    out_ << "[[springs]]\nbox = " << landmark(48, 32) << '\n';
    out_ << "velocity = [" << (chance(60) ? "0" : number(-900, 900)) << ", "
         << (chance(20) ? "0" : number(-1200, 300)) << "]\n";
  }

  void zone() {
    constexpr auto feels = std::to_array<std::string_view>({
        "scale = {'run.accel' = 0.2, 'run.decel' = 0.05, 'walk.friction' = 0.1}",
        "scale = {'run.speed' = 0.4, 'jump.speed' = 0.7, 'walk.speed' = 0.4}",
        "scale = {'jump.gravity' = 0.5, 'jump.max_fall' = 0.15}\nset = {'jump.air_jumps' = 100}",
        "set = {'dash.enabled' = false, 'wall.ledge_grab' = false, 'wall.slide' = true}",
        "",
    });
    out_ << "[[zones]]\nbox = " << landmark(240, 200) << '\n' << one_of(feels) << '\n';
    if (chance(45)) {
      out_ << "flow = [" << number(-300, 300) << ", " << (chance(50) ? "0" : number(-300, 300))
           << "]\n";
    }
  }

  void mover_on_a_path() {
    out_ << "[[movers]]\nbox = " << landmark(128, 48) << "\npath = [";
    repeat(1, 3, [&] { out_ << '[' << number(-160, 160) << ", " << number(-160, 160) << "], "; });
    out_ << "]\nperiod = " << number(1, 6) << "\nease = " << (chance(50) ? "'linear'" : "'sine'");
    out_ << "\nloop = " << (chance(50) ? "true" : "false");
    out_ << "\none_way = " << (chance(40) ? "true" : "false") << '\n';
  }

  void pit() {
    out_ << "[[pits]]\n";
    switch (whole(0, 3)) {
      case 0: out_ << "box = " << box(160, 160); break;
      case 1: out_ << "box = [" << pixels(0, width_) << ", " << height_ - 32 << ", 64, 32]"; break;
      case 2: out_ << "circle = [" << coordinates(", ") << ", " << pixels(8, 64) << ']'; break;
      default: out_ << "polygon = [" << point() << ", " << point() << ", " << point() << ']';
    }
    out_ << '\n';
  }

  std::string ball_keys(std::string_view separator) {
    std::ostringstream text;
    text << "area = " << box(120, 120) << separator << "count = " << whole(1, chance(20) ? 40 : 4)
         << separator << "radius = " << number(2, 20) << separator << "mass = " << number(0.2, 8)
         << separator << "speed = [0, " << (chance(15) ? 6000 : 300) << ']' << separator
         << "gravity = " << (chance(85) ? "true" : "false");
    if (chance(30)) text << separator << "bounce = " << number(0, 1);
    return text.str();
  }

  void change() {
    const NumberKey key = one_of(number_keys);
    switch (whole(0, 13)) {
      case 0: out_ << "restart"; break;
      case 1: out_ << "add_balls {" << ball_keys(", ") << '}'; break;
      case 2: out_ << (chance(80) ? "remove_ball 1" : "clear_balls"); break;
      case 3: out_ << "grab " << whole(0, 3) << ' ' << coordinates(" "); break;
      case 4: out_ << "release"; break;
      case 5: out_ << "set world.tick_rate " << one_of(tick_rates); break;
      case 6: out_ << "set " << one_of(switch_keys) << (chance(50) ? " true" : " false"); break;
      case 7:
      case 8: out_ << "set " << key.key << ' ' << number(key.least, key.most); break;
      default: out_ << "place " << coordinates(" ") << (chance(30) ? " respawn" : "");
    }
    out_ << '\n';
  }

  std::string take() { return std::exchange(out_, {}).str(); }

  std::mt19937 engine_;
  bool on_grid_;
  int width_ = 16 * whole(20, 50);
  int height_ = 16 * whole(18, 36);
  std::ostringstream out_;
  std::vector<std::string> landmarks_;
};

}  // namespace

GeneratedScene generate_scene(std::uint32_t seed, Revision revision) {
  constexpr std::uint32_t seeds_per_swarm = 100;
  SceneWriter writer(seed);
  if (revision > Revision::first) {
    return {writer.further_level(), writer.further_tuning(), writer.further_tape(90)};
  }
  if (seed % seeds_per_swarm != 0) return {writer.level(), writer.tuning(), writer.tape(90)};
  return {writer.swarm(), writer.tuning(), writer.tape(4)};
}

}  // namespace jumplab

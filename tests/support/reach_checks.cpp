#include "support/reach_checks.h"

#include <algorithm>
#include <cmath>

#include "analysis/rooms/room_verdict.h"
#include "files/storage/library.h"
#include "physics/level/things.h"
#include "physics/world/simulation.h"
#include "support/any_level.h"
#include "support/any_tuning.h"
#include "support/draw.h"
#include "support/rig.h"

namespace jumplab {
namespace {

using draw::below;
using draw::between;
using draw::chance;

// Tries every run-up, hold and one change of steering, and counts the presses that land.
class BruteForce {
 public:
  explicit BruteForce(const Start& start) : stage_(start.terrain, start.tuning) {}

  Ticks best_window() {
    const Box from = stage_.level().solids[0].box();
    const double stride = stage_.tuning.run.speed * stage_.dt;
    for (const double heading : {1, -1}) {
      const double overhang = stage_.upright_body.right - 0.01;
      // An uneven spacing also varies where the edge falls between two ticks.
      for (double x = from.left - overhang; x < from.right + overhang; x += 3.3 * stride) {
        try_from({x, from.top}, heading);
      }
    }
    return best_;
  }

 private:
  struct Approach {
    double heading = 0;
    int change_at = 0;
    double then = 0;
    int hold = 0;

    Vec2 move_at(int tick) const {
      if (tick < 0) return {};
      return {tick < change_at ? heading : then, 0};
    }
  };

  void try_from(Vec2 feet, double heading) {
    Solo start = Solo::at(feet, stage_);
    start.step({}, stage_);
    if (!stands_on(start, 0)) return;
    run_up(start, {heading, most_ticks});
    const auto last = static_cast<int>(run_.size()) + 45;
    for (int change_at = last; change_at > 0; --change_at) {
      for (const double then : {0.0, -heading}) {
        Approach approach{heading, change_at == last ? most_ticks : change_at, then};
        if (!may_get_across(approach, feet.x)) continue;
        run_up(start, approach);
        for (const int hold : {most_ticks, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 19}) {
          approach.hold = hold;
          count_presses(approach);
        }
      }
    }
  }

  // This only saves time. The target is never to the left.
  bool may_get_across(const Approach& approach, double x) const {
    const RunTuning& run = stage_.tuning.run;
    if (approach.heading < 0) return approach.then > 0 && approach.change_at < second / 2;
    const double braking =
        approach.then == 0 ? std::min(run.decel, run.air_decel) : std::min(run.turn, run.air_turn);
    const double farthest = x + run.speed * approach.change_at * stage_.dt +
                            square(run.speed) / (2 * std::max(braking, 1.0));
    return farthest + stage_.upright_body.right >= stage_.level().solids[1].x;
  }

  // Until it is too late to jump.
  void run_up(Solo solo, const Approach& approach) {
    run_.clear();
    for (int in_air = 0; in_air < 12 && run_.size() < 110;) {
      run_.push_back(solo);
      solo.step({approach.move_at(static_cast<int>(run_.size()) - 1)}, stage_);
      if (solo.player.grounded && (in_air > 0 || !stands_on(solo, 0))) return;
      in_air += solo.player.grounded ? 0 : 1;
    }
  }

  // A window that is wider than the best has in it one of any presses that are so far apart.
  void count_presses(const Approach& approach) {
    for (int press = static_cast<int>(run_.size()) - 1; press > -second && best_ < second;
         press -= best_ + 1) {
      if (!lands(approach, press)) continue;
      int last = press;
      while (last - press + 1 < second && lands(approach, last + 1)) ++last;
      if (!lands(approach, last - best_)) continue;
      while (last - press + 1 < second && lands(approach, press - 1)) --press;
      best_ = std::max(best_, last - press + 1);
    }
  }

  bool lands(const Approach& approach, int press) const {
    if (press >= std::ssize(run_)) return false;
    Solo solo = run_[static_cast<std::size_t>(std::max(press, 0))];
    const double too_low = stage_.level().solids[1].y + 64;
    for (int tick = press; tick < press + most_ticks && solo.player.alive(); ++tick) {
      solo.step({approach.move_at(tick), {tick - press < approach.hold, tick == press}}, stage_);
      if (solo.player.grounded) return stands_on(solo, 1);
      if (solo.player.velocity.y > 0 && solo.player.position.y > too_low) break;
    }
    return false;
  }

  static bool stands_on(const Solo& solo, std::uint32_t solid) {
    return solo.player.alive() && solo.player.grounded &&
           solo.player.ground == ObstacleId(ObstacleId::Kind::solid, solid);
  }

  static constexpr int second = 60;
  static constexpr int most_ticks = 240;

  Stage stage_;
  std::vector<Solo> run_;
  int best_ = 0;
};

Start start_of(Level level, const Tuning& tuning) {
  return {std::make_shared<const Terrain>(std::move(level)), tuning};
}

Vec2 any_tile_in(Vec2 size) {
  return {32.0 * below(static_cast<int>(size.x / 32)),
          32.0 * (3 + below(static_cast<int>(size.y / 32) - 4))};
}

void add_terrain(Level& level) {
  const double floor = level.size.y - 32;
  for (int count = 1 + below(3); count > 0; --count) {
    const Vec2 foot = any_tile_in(level.size) + Vec2{128, 0};
    const Vec2 top = foot + Vec2{between(-160, 160), -between(16, 128)};
    level.slopes.push_back(chance(0.3) ? Slope{{{foot, top}}, true}
                                       : Slope{{{foot, top, {top.x, foot.y}}}});
  }
  const Vec2 at = any_tile_in(level.size);
  if (chance(0.5)) level.ladders = {{at.x, at.y, 32, between(64, 250)}};
  if (chance(0.4)) {
    level.springs = {
        {{between(100, level.size.x - 32), floor - 10, 32, 10}, {0, -between(700, 1100)}}};
  }
  if (chance(0.5)) {
    level.zones = {ready_zone(static_cast<ReadyMade>(below(5)),
                              {between(0, level.size.x - 160), floor - 128, 160, 128}, 32)};
  }
}

// Calls `goes_on(solo)` after each tick. It starts over if that says no, and also now and then.
template <typename GoesOn>
void play_at_random(const Stage& stage, const Solo& start, int ticks, GoesOn goes_on) {
  Random random(default_seed, Random::Stream::player);
  const auto happens = [&](double share) { return random.fraction() < share; };
  const auto axis = [&] { return std::floor(random.between(0, 3)) - 1; };

  Solo solo;
  Input input;
  for (int tick = 0; tick < ticks; ++tick) {
    if (tick % 20'000 == 0) solo = start;
    input = input.held_on();
    if (happens(0.04)) input.move.x = axis();
    if (happens(0.04)) input.move.y = axis();
    if (happens(input.jump.held ? 0.04 : 0.1)) input.jump = {!input.jump.held, !input.jump.held};
    if (happens(0.01)) input.sprint.held = !input.sprint.held;
    input.dash.pressed = happens(0.02);
    solo.step(input, stage);
    if (!goes_on(solo)) solo = start;
  }
}

// In one life.
struct Visited {
  bool goal = false;
  std::set<std::size_t> rooms;  // In which they came to rest.
};

Visited visited_from(Solo start, const Stage& stage, int ticks) {
  start.player.progress.at_goal = false;
  Visited visited;
  const std::vector<NamedArea>& rooms = stage.level().rooms;
  play_at_random(stage, start, ticks, [&](const Solo& solo) {
    const Player& player = solo.player;
    if (!player.alive()) return false;
    visited.goal |= player.progress.at_goal;
    const bool rests =
        has_foothold(player) && player.velocity == Vec2{} && !player.ground.is_mover();
    for (std::size_t room = 0; rests && room < rooms.size(); ++room) {
      const Box box = player.box(stage);
      if (rooms[room].rect.box().joined(box) == rooms[room].rect.box()) visited.rooms.insert(room);
    }
    return true;
  });
  return visited;
}

// In the whole simulation, which the search does not use.
bool wins(const Way& way, const Start& start) {
  Simulation simulation(start);
  simulation.apply(ClearBalls{});
  for (const Stretch& stretch : way.inputs) {
    for (TickNumber tick = 0; tick < stretch.ticks; ++tick) {
      simulation.step(tick == 0 ? stretch.input : stretch.input.held_on());
    }
  }
  return simulation.world().goal_time.has_value();
}

}  // namespace

Start any_single_jump() {
  const double width = between(32, 260);
  const Rect from{400 - width, 600, width, chance(0.5) ? 32.0 : 300.0};
  const double rise = between(-100, 105);
  const double gap = between(rise > 70 ? -60 : 30, 190 - rise / 2);
  const Rect to{400 + gap, 600 - rise, between(16, 160), chance(0.5) || gap < 0 ? 16.0 : 300.0};
  Level level{.size = {1100, 900}, .spawn = {from.x + 8, 600}, .solids = {from, to}};

  const double roof = std::min(from.y, to.y) - between(60, 150);
  const double kind = between(0, 1);
  if (kind < 0.2) level.solids.push_back({between(200, 480), roof - 200, between(40, 400), 200});
  if (kind > 0.2 && kind < 0.4) {
    level.hazards = {{between(200, 480), roof - 16, between(40, 400), 16}};
  }
  if (kind > 0.9 && gap > 60) level.hazards = {{400 + gap / 2, 600 - between(0, 70), 8, 200}};

  Tuning tuning =
      find_preset(std::array{"default", "default", "floaty", "snappy", "ice", "smb1"}.at(
                      static_cast<std::size_t>(below(6))),
                  {});
  tuning.jump.gravity *= between(0.9, 1.1);
  return start_of(std::move(level), tuning);
}

Start any_tile_room() {
  Level level{
      .size = {800, 512}, .spawn = {48, 96}, .solids = {{0, 480, 800, 32}, {0, 96, 96, 32}}};
  for (int count = 6 + below(14); count > 0; --count) {
    const Vec2 at = any_tile_in(level.size);
    const bool upright = chance(0.35);
    level.solids.push_back(
        {at.x, at.y, upright ? 32 : 32.0 * (1 + below(8)), upright ? 32.0 * (1 + below(6)) : 32});
  }
  return start_of(std::move(level), any_tuning_near_a_preset());
}

Start any_course() {
  Level level = any_small_course();
  if (chance(0.5)) add_terrain(level);
  return start_of(std::move(level), any_tuning_near_a_preset());
}

Start any_world() {
  const Start whole = any_course();
  Level level = whole.terrain->level();
  const Vec2 size = level.size;
  const Vec2 corner = any_tile_in(size - Vec2{32, 0});
  if (!level.goal) level.goal = Rect{corner.x, corner.y, 32, 32};
  const double x = between(0.2, 0.8) * size.x;
  const double y = chance(0.4) ? between(0.3, 0.7) * size.y : 0;
  level.rooms = {{"A", {0, y, x, size.y - y}}, {"B", {x, y, size.x - x, size.y - y}}};
  if (y > 0) {
    level.rooms.insert(level.rooms.end(), {{"C", {0, 0, x, y}}, {"D", {x, 0, size.x - x, y}}});
  }
  return start_of(std::move(level), whole.tuning);
}

const Jump* the_single_jump(const Reach& reach) {
  const auto is_top_of = [&](SurfaceId id, std::size_t solid) {
    return id < the_goal &&
           reach.surfaces()[id].box.top == reach.space->stage.level().solids[solid].y;
  };
  const Jump* widest = nullptr;
  for (const Jump& jump : reach.jumps) {
    if (!is_top_of(jump.from, 0) || !is_top_of(jump.to, 1)) continue;
    if (widest == nullptr || jump.window > widest->window) widest = &jump;
  }
  return widest;
}

Ticks window_by_brute_force(const Start& single_jump) {
  return BruteForce(single_jump).best_window();
}

std::set<SurfaceId> surfaces_of_random_play(const SearchSpace& space, const Solo& start,
                                            int ticks) {
  std::set<SurfaceId> stood_on;
  play_at_random(space.stage, start, ticks, [&](const Solo& solo) {
    if (const auto surface = space.surfaces.under(solo)) stood_on.insert(*surface);
    return true;
  });
  return stood_on;
}

void WorldTally::add(const Start& world, int ticks_of_play) {
  const auto layout = std::make_shared<const Layout>(Layout::of(world.terrain));
  const std::vector<RoomVerdict> verdicts =
      RoomJudge().judge({layout, world.tuning, world.seed}).finish();
  const auto proven = std::ranges::find_if(
      verdicts, [](const RoomVerdict& room) { return room.proof.has_value(); });
  if (std::ranges::count(verdicts, RoomVerdict::Kind::ok, &RoomVerdict::kind) ==
      std::ssize(verdicts)) {
    ++ok;
    falsely_ok += proven != verdicts.end() && wins(proven->proof.value(), world) ? 0 : 1;
  }
  if (std::ranges::count(verdicts, RoomVerdict::Kind::broken, &RoomVerdict::kind) == 0) return;

  ++broken;
  const Stage stage(world.terrain, world.tuning);
  const Visited from_spawn =
      visited_from(Solo::at(stage.level().spawn, stage), stage, ticks_of_play);
  bool is_false = from_spawn.goal && proven == verdicts.end();
  for (const std::size_t room : from_spawn.rooms) is_false |= verdicts[room].is_cut_off;
  for (const RoomVerdict& verdict : verdicts) {
    for (const Fault& fault : verdict.faults) {
      if (fault.kind != Fault::Kind::trapped) continue;
      Visited from_trap = visited_from(fault.errand.starts.front(), stage, ticks_of_play);
      from_trap.rooms.erase(fault.errand.room);
      is_false |= from_trap.goal || !from_trap.rooms.empty();
    }
  }
  falsely_broken += is_false ? 1 : 0;
}

bool has_false_trap(const Reach& reach, int ticks) {
  const std::set<SurfaceId> traps(reach.traps.begin(), reach.traps.end());
  return std::ranges::any_of(traps, [&](SurfaceId trap) {
    const std::optional<Solo>& start = reach.resting_places[trap];
    return start &&
           !std::ranges::includes(traps, surfaces_of_random_play(*reach.space, *start, ticks));
  });
}

}  // namespace jumplab

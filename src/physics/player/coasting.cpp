#include "physics/player/coasting.h"

#include <algorithm>

#include "physics/player/actions.h"
#include "physics/player/side_view.h"
#include "physics/player/triggers.h"

namespace jumplab {
namespace {

// As far as the moves that skip their work in the open would feel for a wall.
double margin_for(const Player& player, const Stage& stage) {
  constexpr double least = 0.02;  // The feet feel for pits just below them.
  const WallTuning& wall = stage.tuning.wall;
  if (player.grounded) return least;
  const Vec2 size = player.body(stage).size();
  return least +
         std::max({wall.slide ? stage.tuning.run.speed * stage.dt : 0, wall.jump ? wall.reach : 0,
                   wall.ledge_grab ? std::max(size.x, size.y) / 8 : 0});
}

// Whether `area` has nothing in it, but for the floor that a player who stands has under `box`.
bool is_open(const Box& area, const Box& box, const Player& player, const Terrain& terrain) {
  const Vec2 size = terrain.level().size;
  if (std::min({area.left, size.x - area.right, size.y - area.bottom}) <= 0) return false;
  if (!player.grounded) return !terrain.has_anything_in(area);

  int met = 0;
  bool stays_on_it = false;
  terrain.for_each_thing_meeting(area, [&](ThingKind kind, std::uint32_t index, const Box& floor) {
    using Kind = ObstacleId::Kind;
    ++met;
    stays_on_it = (kind == ThingKind::solid || kind == ThingKind::one_way) &&
                  player.ground ==
                      ObstacleId(kind == ThingKind::solid ? Kind::solid : Kind::one_way, index) &&
                  floor.top == player.position.y && box.overlaps_on(Axis::x, floor);
  });
  return met == 1 && stays_on_it;
}

// Some things go on acting for a while after they have been left.
bool remembers_a_thing(const Player& player) {
  return player.spring || player.level.holds_off_blocks() ||
         player.since(Since::drop_through).running() || player.just_landed ||
         player.pit.stage != PitStage::none || (player.grounded && player.pit.in_contact.running());
}

[[gnu::noinline]] void end_among_things(PlayerTick& tick) {
  touch_triggers(tick);
}

}  // namespace

OpenSpace::OpenSpace(const Player& player, const Stage& stage, double time)
    : margin_(margin_for(player, stage)),
      near_(player.box(stage).grown(margin_)),
      around_(Surroundings(stage, time, time, player.level).knowing(near_)) {
  if (player.grounded) near_.add(around_.obstacle(player.ground));
}

bool OpenSpace::follow(const Player& player, Vec2 motion) {
  const Box box = player.box(around_.stage());
  const Vec2 way{motion.x, player.grounded ? 0 : motion.y};
  const Box area = box.swept(way).grown(margin_);
  has_followed_ = (!player.grounded || motion.y > 0) &&
                  is_open(area, box.moved(way), player, around_.terrain());
  has_followed_ ? near_.move_to(area) : look_closely(box.swept(motion));
  return has_followed_;
}

[[gnu::noinline]] void OpenSpace::look_closely(const Box& area) {
  near_ = around_.neighbourhood_of(area.grown(around_.level().tile / 8));
}

void OpenSpace::begin_tick(double end_time) {
  around_.advance_to(end_time);
  has_followed_ = false;
}

[[gnu::flatten]] bool can_coast(const Player& player, const Input& input, const Stage& stage) {
  if (input.any_pressed() || stage.view() != View::side || !player.alive() ||
      buffer_left(player, stage) > 1 || remembers_a_thing(player)) {
    return false;
  }
  const Box box = player.box(stage);
  return is_open(box.grown(margin_for(player, stage)), box, player, *stage.terrain);
}

// All that it calls is inlined, but for the sweeps and the queries, which are marked.
[[gnu::flatten]] Ticks coast(Player& player, double& time, const Input& input, const Stage& stage,
                             const CoastingLimits& limits, PlayerOutcome& outcome) {
  OpenSpace space(player, stage, time);
  PlayerTick tick{player, input, stage, space.surroundings(), outcome, nullptr, &space};
  const bool on_ground = player.grounded;
  const std::size_t state = player.state.index();
  player.pit.direction = {};
  for (Ticks count = 1;; ++count) {
    const bool was_rising = player.velocity.y < 0;
    space.begin_tick(time += stage.dt);
    tick.input = input;
    tick.begin();
    step_side(tick);
    if (!space.has_followed()) end_among_things(tick);
    forget_stale_press(tick, on_ground);

    const bool stopped = on_ground ? player.velocity.x == 0 : was_rising && player.velocity.y >= 0;
    if (!space.has_followed() || player.state.index() != state || count >= limits.most || stopped ||
        !limits.feet_within.contains(player.position)) {
      return count;
    }
  }
}

}  // namespace jumplab

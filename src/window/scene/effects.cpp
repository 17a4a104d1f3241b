#include "window/scene/effects.h"

#include <cmath>

#include "physics/geometry/geometry.h"
#include "window/scene/looks.h"

namespace jumplab {
namespace {

using TrailPoint = RecentPast::TrailPoint;

// Calls `visit(step, share)` for each tick that is less than `seconds` old, with how far through
// that time it is.
template <typename Visit>
void for_each_recent(const Moment& moment, const RecentPast& past, double seconds, Visit&& visit) {
  for (const TrailPoint& step : past.trail()) {
    const double share = (moment.time() - step.time) / seconds;
    if (share > -1e-6 && share < 1) visit(step, std::max(share, 0.0));
  }
}

// From 0 to 1.
double hardness_of_landing(const TrailPoint& step, const Moment& moment) {
  if (!step.events.has(Event::land)) return 0;
  return moment.level().view == View::top
             ? 0.4
             : std::clamp(step.velocity_before.y / moment.sized(900), 0.0, 1.0);
}

bool passes_a_multiple_of(double interval, const TrailPoint& step, const Moment& moment) {
  return std::floor(step.time / interval) != std::floor((step.time - moment.stage().dt) / interval);
}

struct Puffs {
  int count = 0;
  double drift = 0;  // Along x. With none, they go to both sides.
};

Puffs puffs_of(const TrailPoint& step, const Moment& moment) {
  const double vx = step.velocity_before.x;
  if (step.events.has(Event::land)) {
    return {static_cast<int>(8 * hardness_of_landing(step, moment))};
  }
  if (step.events.has_any_jump() || step.events.has(Event::hop)) return {3};
  if (!step.grounded) return {};
  const bool skids = step.steering * vx < 0 && std::abs(vx) > moment.sized(60);
  if (skids && passes_a_multiple_of(0.03, step, moment)) return {2, sign(vx)};
  const bool runs = length(step.velocity_before) > moment.sized(180);
  return {runs && passes_a_multiple_of(0.11, step, moment) ? 1 : 0, -sign(vx) / 2};
}

// Rings that spread from a coin, a checkpoint or the goal.
void draw_sparkles(Canvas& canvas, const Moment& moment, const RecentPast& past) {
  constexpr int sparks = 10;
  for_each_recent(moment, past, 0.5, [&](const TrailPoint& step, double share) {
    const bool coin = step.events.has(Event::coin);
    const bool goal = step.events.has(Event::goal);
    if (moment.look.dust == 0 || !(coin || goal || step.events.has(Event::checkpoint))) return;
    const Vec2 centre = step.position + moment.stage().upright_body.centre();
    const double reach = moment.sized(goal ? 90 : 38) * (1 - square(1 - share));
    for (int spark = 0; spark < sparks; ++spark) {
      const double turns = static_cast<double>(spark) / sparks;
      canvas.circle({centre + Vec2{cos_of_turns(turns), sin_of_turns(turns)} * reach,
                     moment.sized(2.5) * moment.look.dust},
                    {(coin ? palette::coin : palette::checkpoint).faded(1 - share)});
    }
  });
}

}  // namespace

void draw_player_with_effects(Canvas& canvas, const Moment& moment, const RecentPast& past) {
  draw_dash_trail(canvas, moment, past);
  draw_dust(canvas, moment, past);
  draw_player(canvas, moment, &past);
  draw_sparkles(canvas, moment, past);
}

void draw_dust(Canvas& canvas, const Moment& moment, const RecentPast& past) {
  for_each_recent(moment, past, 0.4, [&](const TrailPoint& step, double share) {
    const Puffs puffs = puffs_of(step, moment);
    Random scatter(Seed{static_cast<std::uint64_t>(std::abs(step.time) * 1000)},
                   Random::Stream::player);
    const Vec2 feet = (step.events.has(Event::land) ? step.position : step.from) +
                      Vec2{0, moment.stage().upright_body.bottom};
    for (int puff = 0; puff < puffs.count && moment.look.dust > 0; ++puff) {
      const double way = puffs.drift != 0 ? puffs.drift : (puff % 2) * 2 - 1;
      const Vec2 flight{way * scatter.between(12, 34), -scatter.between(3, 13)};
      const double radius =
          moment.sized(scatter.between(2, 4)) * moment.look.dust * (1 - share / 2);
      canvas.circle({feet + flight * moment.sized(1 - square(1 - share)), radius},
                    {palette::text_soft.faded(0.45 * (1 - share))});
    }
  });
}

void draw_dash_trail(Canvas& canvas, const Moment& moment, const RecentPast& past) {
  if (moment.look.dash_trail == 0) return;
  for_each_recent(moment, past, 0.25 * moment.look.dash_trail,
                  [&](const TrailPoint& step, double share) {
                    if (!step.doing.has(Event::dash) || !passes_a_multiple_of(0.03, step, moment)) {
                      return;
                    }
                    canvas.box(moment.stage().upright_body.moved(step.from),
                               {palette::player.faded(0.35 * (1 - share))}, moment.sized(6));
                  });
}

double landing_squash(const Moment& moment, const RecentPast& past) {
  double squash = 0;
  for_each_recent(moment, past, 0.16, [&](const TrailPoint& step, double share) {
    squash = std::max(squash, 0.3 * hardness_of_landing(step, moment) * square(1 - share));
  });
  return squash * moment.look.squash;
}

Vec2 shake_of(const Moment& moment, const RecentPast& past) {
  double pixels = 0;
  for_each_recent(moment, past, 0.22, [&](const TrailPoint& step, double share) {
    double jolt = hardness_of_landing(step, moment) > 0.9 ? 2.5 : 0;
    if (step.events.has(Event::dash)) jolt = 1.5;
    if (step.events.has(Event::hurt) || step.events.has(Event::crushed)) jolt = 5;
    pixels = std::max(pixels, jolt * (1 - share));
  });
  return Vec2{std::sin(moment.time() * 83), std::cos(moment.time() * 107)} *
         moment.sized(pixels * moment.look.shake);
}

}  // namespace jumplab

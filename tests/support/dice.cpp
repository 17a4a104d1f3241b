#include "support/dice.h"

#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "physics/base/overloaded.h"

namespace jumplab {

namespace {

Seed in_chosen_set(int seed) {
  const char* const chosen = std::getenv("JUMPLAB_DICE");
  const std::uint64_t set = chosen == nullptr ? 0 : std::stoull(chosen);
  return Seed{(set << 32U) + static_cast<std::uint64_t>(seed)};
}

}  // namespace

Dice::Dice(int seed) : random_(in_chosen_set(seed), Random::Stream::player) {}

// Half of them lie on a grid, so that edges often coincide.
Rect Dice::rect_in(Vec2 size) {
  const Vec2 corner = point_in(size * 1.1) - size * 0.1;
  const Rect rect{corner.x, corner.y, between(0.5, size.x / 3), between(0.5, size.y / 5)};
  if (chance(0.5)) return rect;
  const auto snapped = [](double value) { return 16 * std::ceil(value / 16); };
  return {snapped(rect.x), snapped(rect.y), snapped(rect.width), snapped(rect.height)};
}

PitShape Dice::pit_in(Vec2 size) {
  if (chance(0.4)) return rect_in(size);
  if (chance(0.5)) return Circle{point_in(size), between(2, 60)};
  Polygon polygon;
  const Vec2 corner = point_in(size);
  for (int left = 3 + below(5); left > 0; --left) {
    polygon.corners.push_back(corner + point_in({120, 120}));
  }
  return polygon;
}

Level Dice::level() {
  Level level{.view = chance(0.6) ? View::side : View::top,
              .size = {between(300, 900), between(300, 700)}};
  if (chance(0.3)) level.tile = between(8, 48);
  level.spawn = point_in(level.size);
  if (chance(0.8)) level.solids.push_back({0, level.size.y - 20.3, level.size.x, 20.3});
  for (int left = below(16); left > 0; --left) level.solids.push_back(rect_in(level.size));
  for (int left = below(5); left > 0; --left) level.one_ways.push_back(rect_in(level.size));
  for (int left = below(2) * below(6); left > 0; --left) {
    level.movers.push_back({rect_in(level.size), point_in({400, 400}) - Vec2{200, 200},
                            between(0.3, 6), between(0, 1), chance(0.4)});
  }
  if (chance(0.3)) level.hazards.push_back(rect_in(level.size));
  if (chance(0.3)) level.goal = rect_in(level.size);
  for (int left = below(3); left > 0; --left) {
    level.coins.push_back(point_in(level.size));
    level.checkpoints.push_back(point_in(level.size));
  }
  for (int left = below(4); left > 0; --left) level.pits.push_back(pit_in(level.size));
  for (int left = below(4); left > 0; --left) {
    level.balls.push_back({.area = rect_in(level.size),
                           .count = 1 + below(3),
                           .velocity = point_in({600, 600}) - Vec2{300, 300},
                           .random_speed = Range{0, chance(0.2) ? 9000.0 : 200.0},
                           .body = {between(1, 24), between(0.1, 10), {}, chance(0.8)}});
  }
  return level;
}

Curve Dice::curve() {
  Curve curve;
  double time = 0;
  for (int left = 1 + below(5); left > 0; --left) {
    if (chance(0.7)) time += between(0, 0.4);
    curve.points.push_back({time, chance(0.3) ? 0 : between(0, 1.5)});
  }
  return curve;
}

Value Dice::value(const Parameter& parameter) {
  // A body larger than the level has no free place to be in.
  const bool sizes_the_body = parameter.name() == "width" || parameter.name() == "height" ||
                              parameter.unit == Unit::tile_size;
  const auto number = [&] {
    if (parameter.unit == Unit::tile_size) return between(32, 64);
    if (sizes_the_body) return between(4, 48);
    if (chance(0.1)) return chance(0.5) ? parameter.allowed().min : parameter.allowed().max;
    return between(parameter.slider.min, parameter.slider.max);
  };
  const auto choices = static_cast<int>(parameter.choices.size());
  return std::visit(
      Overloaded{[&](double) -> Value { return number(); },
                 [&](int) -> Value { return static_cast<int>(std::lround(number())); },
                 [&](bool) -> Value { return chance(0.5); },
                 [&](Choice) -> Value { return Choice{static_cast<std::size_t>(below(choices))}; },
                 [&](const Curve&) -> Value { return curve(); }},
      parameter.initial);
}

Tuning Dice::tuning() {
  Tuning tuning;
  const double share_changed = between(0, 1);
  for (const Parameter& parameter : parameters()) {
    if (chance(share_changed)) parameter.set(tuning, value(parameter));
  }
  return tuning;
}

Change Dice::change(Vec2 level_size) {
  const Vec2 point = point_in(level_size);
  const auto ball = static_cast<std::size_t>(below(6));
  const Parameter& parameter =
      parameters()[static_cast<std::size_t>(below(static_cast<int>(parameters().size())))];
  switch (below(9)) {
    case 0: return Restart{};
    case 1: return PlacePlayer{point, chance(0.5)};
    case 2: return BallGroup{{point.x, point.y, 0, 0}, 1 + below(4), {between(-99, 99), 0}};
    case 3: return RemoveBall{ball};
    case 4: return chance(0.3) ? Change{ClearBalls{}} : Change{ReleaseBall{}};
    case 5: return MouseJoint{ball, point};
    default: return Setting{&parameter, value(parameter)};
  }
}

Input Dice::input() {
  for (const Axis axis : {Axis::x, Axis::y}) {
    if (chance(0.06)) held_.move[axis] = chance(0.2) ? between(-1, 1) : below(3) - 1;
  }
  for (Button* button : {&held_.jump, &held_.dash}) {
    const bool flips = chance(0.07);
    button->held = button->held != flips;
    button->pressed = (flips && button->held) || chance(0.01);
  }
  return held_;
}

}  // namespace jumplab

#include <cmath>

#include "physics/player/step.h"
#include "physics/player/top_view.h"
#include "window/scene/effects.h"
#include "window/scene/hero_look.h"
#include "window/scene/looks.h"

namespace jumplab {
namespace {

constexpr double most_stretch = 0.15;

Box scaled_about(const Box& box, Vec2 pivot, Vec2 scale) {
  const auto place = [&](Vec2 corner) {
    return pivot + Vec2{(corner.x - pivot.x) * scale.x, (corner.y - pivot.y) * scale.y};
  };
  return Box::between(place(box.top_left()), place(box.bottom_right()));
}

Box stretched(const Box& box, const Moment& moment) {
  const double full_speed = std::max(moment.stage().tuning.jump.max_fall, 1.0);
  const double stretch = moment.look.squash * most_stretch *
                         std::min(std::abs(moment.player_velocity().y) / full_speed, 1.0);
  return scaled_about(box, moment.player_position(), {1 / (1 + stretch), 1 + stretch});
}

double hop_height(const Moment& moment) {
  return moment.of_player([&](const Player& player) {
    const double progress = hop_progress(player, moment.stage());
    return moment.stage().tuning.hop.height * 4 * progress * (1 - progress);
  });
}

Vec2 wobble(const Moment& moment) {
  if (!moment.player().alive() || moment.player().pit.stage < PitStage::slip) return {};
  const double reach = moment.sized(moment.simulation.report().player.pit.teetering ? 2 : 0.8);
  return {moment.look.wobble * reach * std::sin(moment.time() * 50), 0};
}

// From 0 at the moment of death to 1 a little before the respawn.
double dying_progress(const Moment& moment) {
  return moment.of_player([&](const Player& player) {
    if (player.alive()) return 0.0;
    const double seconds = moment.stage().seconds(player.since(Since::death).ticks());
    return std::min(seconds / (0.85 * respawn_delay), 1.0);
  });
}

Box sunk(const Box& box, const Moment& moment, double progress) {
  const Vec2 into_pit = moment.level().view == View::side
                            ? Vec2{box.centre().x, box.bottom + moment.sized(16)}
                            : box.centre() + moment.player().pit.direction * (box.width() / 4);
  return scaled_about(box, into_pit, Vec2{1, 1} * std::max(1 - progress * moment.look.wobble, 0.0));
}

}  // namespace

void draw_balls(Canvas& canvas, const Moment& moment) {
  // Past this many, only every second or third is drawn, and so on.
  constexpr std::size_t most_drawn_balls = 100'000;
  const std::vector<Ball>& balls = moment.world().balls.all;
  const std::size_t stride = 1 + balls.size() / (most_drawn_balls + 1);
  for (std::size_t index = 0; index < balls.size(); index += stride) {
    Circle circle = moment.circle_of(balls[index]);
    if (balls[index].sinking.running()) {
      const double seconds = moment.stage().dt * (balls[index].sinking.ticks() + moment.share);
      circle.radius *= std::max(1 - seconds / ball_sinking_time, 0.0);
    }
    const Colour colour = palette::balls.at(index / stride % palette::balls.size());
    if (balls.size() > most_detailed_balls) {
      canvas.disc(circle, colour);
      continue;
    }
    for (const double reach : {1.75, 1.55, 1.36, 1.18}) {
      canvas.circle({circle.centre, circle.radius * reach}, {colour.faded(0.05)});
    }
    canvas.circle(circle, {colour});
  }
  if (const std::optional<MouseJoint>& hand = moment.world().balls.mouse_joint) {
    canvas.line(moment.circle_of(balls[hand->ball]).centre, hand->target, palette::text.faded(0.6),
                1.5);
    canvas.dot(hand->target, 3, {palette::text});
  }
}

void draw_player(Canvas& canvas, const Moment& moment, const RecentPast* past) {
  const Player& player = moment.player();
  if (player.died(Death::lost)) return;
  Box box = moment.player_box().moved(wobble(moment));
  if (moment.level().view == View::side) {
    box = stretched(box, moment);
  } else if (const double height = hop_height(moment); height > 0) {
    canvas.box(box, {palette::shadow}, moment.sized(8));
    box = box.moved({0, -height});
  }
  const double squash = past != nullptr ? landing_squash(moment, *past) : 0;
  if (squash > 0) box = scaled_about(box, {box.centre().x, box.bottom}, {1 + squash, 1 - squash});
  const double progress = dying_progress(moment);
  if (progress >= 1) return;
  if (player.died(Death::sinking)) box = sunk(box, moment, progress);
  if (player.died(Death::hurt)) {
    box = scaled_about(box, moment.player_position(), {1 + progress / 2, 1 - progress});
  }
  canvas.keep_clear(box.joined(moment.player_box()));
  Posture posture = posture_of(moment, past);
  if (!player.alive()) posture.progress = progress;
  draw_hero(canvas, moment, posture, box, 1 - square(progress));
}

void draw_arcs(Canvas& canvas, const Moment& moment, const Arcs& arcs) {
  // They start from the last tick, and the player is drawn a little before it.
  const Vec2 shift = moment.player_position() - moment.player().position;
  const auto draw = [&](std::vector<Vec2> arc, Colour colour) {
    if (arc.size() < 2) return;
    for (Vec2& point : arc) point += shift;
    canvas.dot(arc.back(), 3, {palette::none, colour, 1.5});
    canvas.outline(std::move(arc), false, colour, 1.25);
  };
  draw(arcs.tapped, palette::player.faded(0.22));
  draw(arcs.full, palette::player.faded(0.38));
}

void draw_ghost(Canvas& canvas, const Moment& moment, const Ghost& ghost, std::string_view name) {
  for (const Vec2 point : ghost.flight()) {
    canvas.dot(point, 1.8, {palette::none, palette::ghost.faded(0.8)});
  }
  if (!ghost.player().alive()) return;
  const Box box = ghost.box(moment.share);
  canvas.box(box, {palette::ghost.faded(0.25), palette::ghost, 1.5}, moment.sized(6));
  canvas.text(std::string(name), box.centre(), anchor::centre, {Font::bold, 13, palette::ghost});
}

}  // namespace jumplab

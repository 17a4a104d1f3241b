#include "window/scene/hero_look.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace jumplab {
namespace {

// How far through `seconds` it is since the last such tick. None once they are over.
template <typename Is>
std::optional<double> progress_since(const Moment& moment, const RecentPast* past, double seconds,
                                     Is&& is) {
  if (past == nullptr) return std::nullopt;
  const auto found = std::find_if(past->trail().rbegin(), past->trail().rend(), is);
  if (found == past->trail().rend()) return std::nullopt;
  const double share = std::max(moment.time() - found->time, 0.0) / seconds;
  return share < 1 ? std::optional(share) : std::nullopt;
}

bool has_nothing_ahead(const Moment& moment) {
  const Player& player = moment.player();
  if (player.ground.is_mover() || player.ground_normal.x != 0) return false;
  const Box body = player.box(moment.stage());
  const Box under = Box::around({body.centre().x, body.bottom + moment.sized(1)}, {});
  return !moment.stage().terrain->has_anything_in(under) && body.bottom < moment.level().size.y;
}

Pose pose_from_above(const Moment& moment, bool moves) {
  const Player& player = moment.player();
  if (!player.grounded) return Pose::jump;
  if (std::abs(player.facing.y) <= std::abs(player.facing.x)) return moves ? Pose::run : Pose::idle;
  if (player.facing.y < 0) return moves ? Pose::run_up : Pose::idle_up;
  return moves ? Pose::run_down : Pose::idle_down;
}

// Those that a state or a lasting move settles by itself.
std::optional<Pose> pose_of_state(const Moment& moment) {
  const Player& player = moment.player();
  if (!player.alive()) return Pose::hurt;
  if (player.pit.stage >= PitStage::slip) return Pose::teeter;
  if (player.is<Dashing>()) return Pose::dash;
  if (player.is<Hanging>()) return Pose::hang;
  if (player.is<Climbing>() || player.doing.has(Event::wall_climb)) return Pose::climb;
  if (player.is<Swimming>()) return Pose::swim;
  if (player.is_crouched()) return Pose::crouch;
  if (player.doing.has(Event::wall_slide) || player.doing.has(Event::wall_cling)) return Pose::wall;
  return player.doing.has(Event::glide) ? std::optional(Pose::glide) : std::nullopt;
}

std::pair<Pose, double> pose_from_the_side(const Moment& moment, const RecentPast* past,
                                           Vec2 pace) {
  using Step = RecentPast::TrailPoint;
  const auto since = [&](Event event, double seconds) {
    return progress_since(moment, past, seconds,
                          [&](const Step& step) { return step.events.has(event); });
  };
  if (!moment.player().grounded) {
    if (const auto flip = since(Event::air_jump, 0.3)) return {Pose::air_jump, *flip};
    return pace.y < 0 ? std::pair(Pose::jump, 1 + pace.y) : std::pair(Pose::fall, pace.y);
  }
  const bool steers_back =
      past != nullptr && !past->trail().empty() && past->trail().back().steering * pace.x < -0.15;
  if (steers_back) return {Pose::skid, 0};
  if (std::abs(pace.x) > 0.05) return {Pose::run, 0};
  if (const auto landing = since(Event::land, 0.16)) return {Pose::land, *landing};
  return {has_nothing_ahead(moment) ? Pose::teeter : Pose::idle, 0};
}

// The built-in hero's limbs, in a box that goes from -1 to 1 across, and from the feet at 0 to the
// top at -1. They face right.
struct Stance {
  Vec2 front_foot{0.38, 0};
  Vec2 back_foot{-0.38, 0};
  Vec2 front_hand{0.98, -0.36};
  Vec2 back_hand{-0.98, -0.36};
  double lean = 0;  // Degrees forward.
  double sag = 0;   // Of the body, toward the feet.
  double gaze = 0;  // Downward.
};

Stance striding(const Posture& posture) {
  const double effort = std::min(length(posture.pace), 1.3);
  const double swing = std::sin(2 * std::numbers::pi * posture.stride);
  const double lift = std::cos(2 * std::numbers::pi * posture.stride);
  const double reach = 0.3 + 0.5 * effort;
  return {{swing * reach, -0.15 * std::max(lift, 0.0)},
          {-swing * reach, -0.15 * std::max(-lift, 0.0)},
          {0.7 - 0.45 * swing, -0.4},
          {-0.7 + 0.45 * swing, -0.4},
          9 * std::min(std::abs(posture.pace.x), 1.3),
          -0.035 * effort * std::abs(swing)};
}

// The legs are drawn up as the rise runs out, and reach down again with the fall.
Stance airborne(const Posture& posture) {
  const double tuck = 1 - std::min(std::abs(posture.pace.y) * 1.6, 1.0);
  const double arms = posture.pace.y < 0 ? -0.3 - 0.2 * tuck : -0.5 - 0.35 * posture.pace.y;
  return {{0.45, -0.04 - 0.15 * tuck},
          {-0.35 - 0.25 * (1 - tuck) * std::abs(posture.pace.x), -0.17 * tuck},
          {1.15, arms},
          {-1.15, arms},
          5 * std::abs(posture.pace.x),
          0,
          0.05 * posture.pace.y};
}

Stance stance_of(const Posture& posture) {
  const double wave = std::sin(posture.seconds * 16);
  const double rung = std::sin(2 * std::numbers::pi * posture.stride);
  switch (posture.pose) {
    case Pose::run:
    case Pose::run_up:
    case Pose::run_down: return striding(posture);
    case Pose::jump:
    case Pose::fall: return airborne(posture);
    case Pose::air_jump:
      return {{0.3, -0.18}, {-0.3, -0.18}, {0.6, -0.3}, {-0.6, -0.3}, 360 * posture.progress};
    case Pose::land:
      return {.front_foot = {0.7, 0}, .back_foot = {-0.7, 0}, .sag = 0.15 * (1 - posture.progress)};
    case Pose::skid: return {{0.1, 0}, {-1.0, 0}, {1.2, -0.7}, {-1.2, -0.55}, 16, 0.06};
    case Pose::teeter:
      return {{0.75, -0.1},
              {-0.3, 0},
              {1.25, -0.6 + 0.2 * wave},
              {-1.25, -0.6 - 0.2 * wave},
              7 + 4 * wave,
              0,
              0.07};
    case Pose::crouch:
      return {
          .front_foot = {0.6 + 0.2 * rung, 0}, .back_foot = {-0.6 - 0.2 * rung, 0}, .sag = 0.14};
    case Pose::dash: return {{-0.5, -0.08}, {-1.1, -0.16}, {1.3, -0.55}, {-1.2, -0.5}, 18};
    case Pose::wall: return {{0.95, -0.12}, {0.6, 0}, {1.0, -0.85}, {-0.9, -0.4}, -5, 0, 0.05};
    case Pose::hang: return {{0.45, 0}, {-0.1, 0}, {1.1, -1.0}, {0.75, -1.02}, 0, 0, -0.04};
    case Pose::climb:
      return {{0.4, -0.07 + 0.07 * rung},
              {-0.4, -0.07 - 0.07 * rung},
              {0.95, -0.8 - 0.15 * rung},
              {-0.95, -0.8 + 0.15 * rung}};
    case Pose::swim:
      return {{0.3 * wave, 0},
              {-0.3 * wave - 0.3, 0},
              {1.2, -0.55 + 0.1 * wave},
              {-1.1, -0.45},
              25 * std::abs(posture.pace.x)};
    case Pose::glide:
      return {
          {0.15, 0}, {-0.35, -0.02}, {1.55, -0.72}, {-1.55, -0.72}, 8 * std::abs(posture.pace.x)};
    case Pose::hurt: return {{0.8, -0.05}, {-0.8, -0.05}, {1.3, -0.85}, {-1.3, -0.85}};
    default: return {.sag = 0.012 * (1 + std::sin(posture.seconds * 2.5))};
  }
}

// A small round figure with a scarf, which fills the hitbox.
class Mascot {
 public:
  Mascot(Canvas& canvas, const Moment& moment, const Posture& posture, const Box& box,
         double opacity)
      : canvas_(&canvas),
        posture_(posture),
        stance_(stance_of(posture)),
        unit_(std::min(box.width(), box.height())),
        opacity_(opacity),
        way_(moment.player().facing.x < 0 ? -1 : 1) {
    const Vec2 feet{box.centre().x, box.bottom};
    upright_ = {{way_ * box.width() / 2, 0}, {0, box.height()}, feet};
    const double lean = moment.look.reduced_motion ? 0 : stance_.lean;
    leaning_ = Transform::shift({0, stance_.sag})
                   .then(upright_)
                   .then(Transform::shift(Vec2{} - box.centre()))
                   .then(Transform::clockwise(way_ * lean))
                   .then(Transform::shift(box.centre()));
    if (posture.pose == Pose::air_jump) upright_ = leaning_;
    if (moment.player().died(Death::hurt)) colour_ = palette::hazard;
    if (posture.pose == Pose::dash) colour_ = palette::text;
    if (moment.level().view == View::top) {
      turned_ = std::abs(moment.player().facing.x);
      shows_face_ = posture.pose != Pose::idle_up && posture.pose != Pose::run_up;
    }
  }

  void draw() const {
    draw_scarf_tail();
    limb(leaning_({-0.7, -0.44}), leaning_(stance_.back_hand), 0.15);
    draw_leg(-0.35, stance_.back_foot);
    draw_leg(0.35, stance_.front_foot);
    draw_band(-1, -0.19, colour_);
    draw_band(-0.5, -0.39, palette::scarf);
    limb(leaning_({0.7, -0.36}), leaning_(stance_.front_hand), 0.15);
    if (shows_face_) draw_eyes();
  }

 private:
  void limb(Vec2 from, Vec2 to, double thickness, Colour colour = palette::player_limb) const {
    canvas_->line(from, to, colour.faded(opacity_), thickness * unit_ / canvas_->point());
    canvas_->circle({to, thickness * unit_ * 0.62}, {colour.faded(opacity_)});
  }

  void draw_leg(double hip, Vec2 foot) const {
    constexpr double thickness = 0.2;
    limb(leaning_({hip, -0.26}),
         upright_(foot) - normalized(upright_.y_axis) * (0.62 * thickness * unit_), thickness);
  }

  // The part of the body between two heights. The body is a rounded square.
  void draw_band(double top, double bottom, Colour colour) const {
    constexpr int corners = 28;
    std::vector<Vec2> outline;
    for (int corner = 0; corner < corners; ++corner) {
      const double turns = way_ * corner / corners;
      const auto squared_off = [](double part) {
        return sign(part) * std::pow(std::abs(part), 0.62);
      };
      const double y = std::clamp(-0.595 + 0.405 * squared_off(sin_of_turns(turns)), top, bottom);
      const double width =
          std::pow(1 - std::pow(std::min(std::abs(y + 0.595) / 0.405, 1.0), 2 / 0.62), 0.31);
      const Vec2 point = leaning_({0.94 * width * (cos_of_turns(turns) < 0 ? -1 : 1), y});
      if (outline.empty() || (length(point - outline.back()) > unit_ / 100 &&
                              length(point - outline.front()) > unit_ / 100)) {
        outline.push_back(point);
      }
    }
    canvas_->polygon(std::move(outline), colour.faded(opacity_));
  }

  // It trails behind, and so shows the velocity.
  void draw_scarf_tail() const {
    const Vec2 wind = capped(Vec2{} - posture_.pace, 1.2);
    const Vec2 way =
        normalized(wind * 2.5 + Vec2{-0.35 * way_, 0.9}) * (unit_ * (0.2 + 0.13 * length(wind)));
    const Vec2 flutter =
        Vec2{-way.y, way.x} * (0.3 * length(wind) * std::sin(posture_.seconds * 22));
    const Vec2 knot = leaning_({-0.85, -0.46});
    limb(knot, knot + way + flutter, 0.13, palette::scarf);
    limb(knot + way + flutter, knot + way * 2 - flutter, 0.11, palette::scarf);
  }

  void draw_eyes() const {
    const bool blinks = std::fmod(posture_.seconds, 3.7) > 3.58;
    const bool is_shut = blinks || posture_.pose == Pose::hurt;
    for (const double side : {-0.3, 0.3}) {
      const Vec2 eye{side + 0.25 * turned_, -0.73 + stance_.gaze};
      const Vec2 half = is_shut ? Vec2{0.1, 0} : Vec2{0, 0.03};
      const Colour dark = palette::background;
      limb(leaning_(eye - half), leaning_(eye + half), is_shut ? 0.05 : 0.12, dark);
      limb(leaning_(eye + half), leaning_(eye - half), is_shut ? 0.05 : 0.12, dark);
    }
  }

  Canvas* canvas_;
  Posture posture_;
  Stance stance_;
  double unit_;
  double opacity_;
  double way_;
  Transform upright_;
  Transform leaning_;
  Colour colour_ = palette::player;
  double turned_ = 1;
  bool shows_face_ = true;
};

// A crouch lowers the hitbox, and the sprite has a pose for that, so only the effects bend it.
void draw_sprite(Canvas& canvas, const Moment& moment, const Posture& posture, const Box& box,
                 double opacity) {
  const Pose shown = moment.hero->stand_in_for(posture.pose);
  const LoadedSprite& sprite = moment.hero->sprites.at(shown);
  const bool has_an_end =
      shown == posture.pose && (shown == Pose::jump || shown == Pose::air_jump ||
                                shown == Pose::land || shown == Pose::hurt);
  const auto count = static_cast<double>(sprite.frames.size());
  std::size_t frame = sprite.frame_at(posture.seconds);
  if (has_an_end) {
    frame = static_cast<std::size_t>(std::clamp(posture.progress * count, 0.0, count - 1));
  }
  if (posture.pose == Pose::climb) {
    frame = static_cast<std::size_t>(
        std::min((posture.stride - std::floor(posture.stride)) * count, count - 1));
  }
  const Box plain = moment.player_box();
  const double way = moment.player().facing.x < 0 ? -1 : 1;
  canvas.sprite(sprite, frame,
                {{way * box.width() / plain.width(), 0},
                 {0, box.height() / plain.height()},
                 {box.centre().x, box.bottom}},
                Pixel::of(untinted.rgb(), opacity));
}

}  // namespace

Posture posture_of(const Moment& moment, const RecentPast* past) {
  const Tuning& tuning = moment.stage().tuning;
  const bool is_side = moment.level().view == View::side;
  const Vec2 velocity = moment.player_velocity();
  const double top_speed = std::max(is_side ? tuning.run.speed : tuning.walk.speed, 1.0);
  Posture posture{
      .seconds = moment.time(),
      .pace = {std::clamp(velocity.x / top_speed, -2.0, 2.0),
               std::clamp(velocity.y / (is_side ? std::max(tuning.jump.speed, 1.0) : top_speed),
                          -1.0, 1.0)}};
  if (const std::optional<Pose> settled = pose_of_state(moment)) {
    posture.pose = *settled;
  } else if (is_side) {
    std::tie(posture.pose, posture.progress) = pose_from_the_side(moment, past, posture.pace);
  } else {
    posture.pose = pose_from_above(moment, length(posture.pace) > 0.05);
  }
  // The legs go by the ground that is covered, so they never slide.
  const bool goes_by_y =
      posture.pose == Pose::climb || posture.pose == Pose::run_up || posture.pose == Pose::run_down;
  const Vec2 place = moment.player_position();
  posture.stride = (goes_by_y ? place.y : place.x * (moment.player().facing.x < 0 ? -1 : 1)) /
                   (2.2 * moment.stage().upright_body.height());
  return posture;
}

void draw_hero(Canvas& canvas, const Moment& moment, const Posture& posture, const Box& box,
               double opacity) {
  if (moment.hero != nullptr) return draw_sprite(canvas, moment, posture, box, opacity);
  if (std::min(box.width(), box.height()) < 6 * canvas.point()) {
    return canvas.box(box, {palette::player.faded(opacity)});
  }
  Mascot(canvas, moment, posture, box, opacity).draw();
}

}  // namespace jumplab

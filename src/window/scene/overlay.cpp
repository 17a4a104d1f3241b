#include "window/scene/overlay.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "analysis/explain/tick_facts.h"
#include "physics/collision/surroundings.h"
#include "physics/player/actions.h"
#include "window/scene/hud.h"
#include "window/scene/looks.h"

namespace jumplab {
namespace {

std::span<const Ball> marked_balls(const Moment& moment) {
  const std::vector<Ball>& balls = moment.world().balls.all;
  return balls.size() <= most_detailed_balls ? std::span(balls) : std::span<const Ball>();
}

struct MoveMark {
  Event move;
  std::string_view label;
  Colour colour;
};

// Where moves overlap, the first gives the path its colour.
constexpr auto listed_marks = std::to_array<MoveMark>({
    {Event::dash, "dash", {0xf0abfc}},
    {Event::wall_jump, "wall jump", {0xfdba74}},
    {Event::wall_cling, "cling", {0xfca5a5}},
    {Event::wall_slide, "wall slide", {0xfdba74}},
    {Event::spring, "spring", {0xf9a8d4}},
    {Event::bounce, "bounce", {0xf9a8d4}},
    {Event::stroke, "stroke", {0x93c5fd}},
    {Event::wall_climb, "wall climb", {0xfdba74}},
    {Event::climb, "climb", {0xfdba74}},
    {Event::air_jump, "air jump", {0xa5b4fc}},
    {Event::corner_nudge, "nudge", {0xfde047}},
    {Event::side_nudge, "side nudge", {0xfde047}},
    {Event::corner_slide, "corner slide", {0xfde047}},
    {Event::ledge_grab, "ledge grab", {0xfdba74}},
    {Event::ledge_climb, "up", {0xfdba74}},
    {Event::fast_fall, "fast fall", {0xc4b5fd}},
    {Event::drop, "drop", {0xa5b4fc}},
    {Event::hold, "hold", {0x86efac}},
    {Event::release_cut, "cut", {0xfca5a5}},
    {Event::release_cap, "cap", {0xfca5a5}},
    {Event::apex_hang, "apex hang", {0xfde047}},
    {Event::fall_gravity, "fall gravity", {0xc4b5fd}},
    {Event::run_bonus, "run bonus", {0x86efac}},
    {Event::boost, "boost", {0x86efac}},
    {Event::overspeed, "overspeed", {0x5eead4}},
});

// A move that shapes the path and is not listed goes by its name.
std::vector<MoveMark> move_marks() {
  std::vector<MoveMark> marks(listed_marks.begin(), listed_marks.end());
  for (const Event event : values_of<Event>) {
    if (info_of(event).group == EventInfo::Group::shaping &&
        std::ranges::count(listed_marks, event, &MoveMark::move) == 0) {
      marks.push_back({event, name_of(event), {0xc4b5fd}});
    }
  }
  return marks;
}

void draw_samples(Canvas& canvas, const Moment& moment) {
  // The tick's own samples were taken before it moved, so they would trail the picture.
  const PitSamples samples(
      moment.player_box(), moment.stage(),
      Surroundings(moment.stage(), moment.time(), moment.time(), moment.player().level));
  const double radius = std::clamp(0.4 * samples.step().x / canvas.point(), 0.9, 2.6);
  // Dark shows on the player, and a light rim on the ground at their edge.
  const Paint clear{
      .fill = palette::sample_clear, .stroke = palette::text, .stroke_width = radius / 3};
  const Paint in_pit{.fill = palette::sample_in_pit, .stroke = palette::sample_in_pit};
  for (std::size_t index = 0; index < samples.count(); ++index) {
    const bool inside = samples.inside(index);
    canvas.dot(samples.point(index), inside ? radius + 0.5 : radius, inside ? in_pit : clear);
  }
}

struct Cell {
  std::string name;
  std::string value;
  std::size_t room = 0;  // Characters kept for the value, so that the next cell seldom shifts.
};

std::string held_text(const Input& input) {
  std::string text;
  const auto add = [&](bool held, std::string_view word) {
    if (held) text.append(text.empty() ? "" : " ").append(word);
  };
  add(input.move.x < 0, "←");
  add(input.move.x > 0, "→");
  add(input.move.y < 0, "↑");
  add(input.move.y > 0, "↓");
  for (const ButtonInfo& button : button_table) add(button.in(input).held, button.name);
  return text.empty() ? "-" : text;
}

std::vector<Cell> cells(const Moment& moment) {
  const Stage stage = moment.stage_at_player();
  const Player& player = moment.player();
  const auto speed = [&](double value) {
    return fmt::format("{:.0f}", std::round(value * moment.shown_pixels) + 0.0);
  };
  // The tick that has just run is spent.
  const auto ticks_to_come = [](Ticks left) { return std::to_string(std::max(left - 1, 0)); };

  std::vector<Cell> row{{"vx", speed(player.velocity.x), 5},
                        {"vy", speed(player.velocity.y), 5},
                        {"ground", player.grounded ? "yes" : "no", 4}};
  if (moment.level().view == View::side) {
    row.push_back({"coyote",
                   player.grounded ? std::to_string(stage.ticks(stage.tuning.jump.coyote))
                                   : ticks_to_come(coyote_left(player, stage)),
                   2});
  }
  row.push_back({"buffer", ticks_to_come(buffer_left(player, stage)), 2});
  if (moment.level().view == View::side) {
    const Tuning& tuning = stage.tuning;
    if (tuning.jump.air_jumps > 0) {
      row.push_back({"air", std::to_string(air_jumps_left(player, stage)), 4});
    }
    if (tuning.dash.enabled) {
      const std::string ready =
          tuning.dash.count > 1 ? std::to_string(tuning.dash.count - player.spent.dashes) : "yes";
      row.push_back({"dash", can_dash(player, stage) ? ready : "no", 3});
    }
  }
  row.push_back({"held", held_text(moment.simulation.report().input), 8});
  return row;
}

constexpr Colour ruler_colour = palette::trail.faded(0.45);

void draw_span(Canvas& canvas, Vec2 from, Vec2 to) {
  canvas.line(from, to, ruler_colour, 1);
  canvas.dot(from, 2.5, {palette::trail});
  canvas.dot(to, 2.5, {palette::trail});
}

void draw_hop(Canvas& canvas, const Leap& leap, const Moment& moment) {
  const double distance = length(leap.end - leap.takeoff);
  if (!leap.landed || distance < 0.5) return;
  draw_span(canvas, leap.takeoff, leap.end);
  canvas.tag("↔ " + length_text(distance, moment),
             (leap.takeoff + leap.end) / 2 + Vec2{0, moment.level().tile / 2}, anchor::top,
             overlay_tag_in(palette::trail));
}

void draw_jump(Canvas& canvas, const Leap& leap, const Moment& moment) {
  if (!leap.landed && leap.end.y <= leap.apex.y) return;
  draw_span(canvas, {leap.apex.x, leap.takeoff.y}, leap.apex);

  // The figures stand on the side that the player came from.
  const bool leftward = leap.end.x <= leap.apex.x;
  const Vec2 at = leap.apex + Vec2{leftward ? 14.0 : -14.0, -10} * canvas.point();
  const Vec2 side = leftward ? anchor::left : anchor::right;
  canvas.tag("↑ " + length_text(leap.height(), moment), at, side, overlay_tag_in(palette::trail));

  const double distance = std::abs(leap.end.x - leap.takeoff.x);
  if (!leap.landed || distance < 0.5) return;
  draw_span(canvas, leap.takeoff, {leap.end.x, leap.takeoff.y});
  canvas.tag("↔ " + length_text(distance, moment), at - Vec2{0, 21 * canvas.point()}, side,
             overlay_tag_in(palette::trail));
}

void draw_sweep(Canvas& canvas, const Sweep& sweep, bool lit) {
  const Colour colour = lit ? palette::text : palette::trail.faded(0.7);
  canvas.box(sweep.before, {.fill = colour.faded(lit ? 0.1 : 0), .stroke = colour.faded(0.6)});
  canvas.box(sweep.after, {.stroke = colour, .stroke_width = lit ? 2.0 : 1.0});
  if (!sweep.contact) return;
  // Where it would have ended with nothing in the way.
  canvas.box(sweep.before.moved(sweep.wanted), {.stroke = palette::error.faded(lit ? 1 : 0.6)});
}

void draw_ruler(Canvas& canvas, const Ruler& ruler, const Moment& moment) {
  const Vec2 span = ruler.to - ruler.from;
  if (span == Vec2{}) return;
  canvas.outline({ruler.from, {ruler.to.x, ruler.from.y}, ruler.to}, false,
                 palette::text.faded(0.35), 1);
  canvas.line(ruler.from, ruler.to, palette::text, 1.5);
  canvas.dot(ruler.from, 3, {palette::text});
  canvas.dot(ruler.to, 3, {palette::text});
  canvas.tag(fmt::format("{}  (dx {:.5g}, dy {:.5g})", length_text(length(span), moment),
                         span.x * moment.shown_pixels, span.y * moment.shown_pixels),
             (ruler.from + ruler.to) / 2 - Vec2{0, 8 * canvas.point()}, anchor::bottom,
             overlay_tag_in(palette::text));
}

void outline_obstacle(Canvas& canvas, const Moment& moment, ObstacleId id, Colour colour,
                      double width) {
  const std::optional<Box> box = bounds_of(id, moment);
  if (!box) return;
  if (!id.is_slope()) return canvas.box(*box, {.stroke = colour, .stroke_width = width});
  const auto [from, to] = moment.level().slopes[id.index].edge(id.part);
  canvas.line(from, to, colour, width + 1);
}

// Art hides what its things are, so the overlay has to say more.
void outline_things(Canvas& canvas, const Moment& moment, const Paint& faint) {
  const Level& level = moment.level();
  const bool has_art = moment.art != nullptr;
  if (has_art) {
    if (level.goal) canvas.box(level.goal->box(), {.stroke = palette::text});
    for (const NamedArea& way : level.doors) {
      canvas.box(way.rect.box(), {.stroke = palette::door.faded(0.6)});
    }
    if (level.tile < 5 * canvas.point()) return;  // From afar the rest would hide the art.
  }
  using enum ThingKind;
  for (const ThingKind kind :
       {solid, one_way, hazard, checkpoint, ladder, spring, zone, block, pickup}) {
    if (kind == one_way && !has_art) continue;
    const Paint paint = kind == hazard && has_art ? Paint{.stroke = palette::hazard} : faint;
    const bool is_a_line = kind == one_way && level.view == View::side;
    const auto outline = [&](std::uint32_t, Box box) {
      if (is_a_line) box.bottom = box.top + canvas.point();
      canvas.box(box, paint);
    };
    moment.stage().terrain->index(kind).for_each_meeting(canvas.visible(), outline);
  }
}

}  // namespace

void draw_hitboxes(Canvas& canvas, const Moment& moment) {
  const Terrain& terrain = *moment.stage().terrain;
  const bool has_art = moment.art != nullptr;
  const Paint faint{.stroke = palette::hitbox.faded(has_art ? 0.45 : 0.16)};
  outline_things(canvas, moment, faint);
  for (const std::uint32_t index : in_view(terrain.index(ThingKind::mover), canvas.visible())) {
    const Mover& moving = moment.level().movers[index];
    if (moving.hurts || has_art) {
      canvas.box(moment.box_of(moving), moving.hurts ? Paint{.stroke = palette::hazard} : faint);
    }
  }
  terrain.for_each_slope_edge(canvas.visible(), [&](Terrain::SlopeEdge edge) {
    const auto [from, to] = moment.level().slopes[edge.slope].edge(edge.edge);
    canvas.line(from, to, faint.stroke, 1);
  });
  for (const Ball& ball : marked_balls(moment)) {
    canvas.circle(moment.circle_of(ball), {.stroke = palette::text.faded(0.55)});
  }
  if (!moment.player().alive()) return;
  canvas.box(moment.player_box(), {.stroke = palette::hitbox, .stroke_width = 2});
}

void draw_velocities(Canvas& canvas, const Moment& moment) {
  for (const Ball& ball : marked_balls(moment)) {
    const Vec2 centre = moment.circle_of(ball).centre;
    canvas.arrow(centre, centre + ball.velocity * 0.08, palette::text.faded(0.7), 1.2);
  }
  const Vec2 centre = moment.player_box().centre();
  canvas.arrow(centre, centre + moment.player_velocity() * 0.15, palette::velocity, 2);
}

void draw_contacts(Canvas& canvas, const Moment& moment, const RecentPast& past) {
  const auto left_of = [&](double time) {
    return 1 - square(std::max(moment.time() - time, 0.0) / RecentPast::contact_seconds);
  };
  for (const RecentPast::Touch& touch : past.touches()) {
    const Colour colour = palette::contact.faded(left_of(touch.time));
    const Contact& contact = touch.contact;

    // A lasting touch slides along with the blended picture of the player.
    const bool lasting = touch.by_player && touch.time == moment.world().time;
    const Vec2 lag = lasting ? moment.player_position() - moment.player().position : Vec2{};
    Vec2 point = contact.point + lag - contact.normal * dot(lag, contact.normal);

    if (const std::optional<Box> box = bounds_of(contact.id, moment)) {
      if (contact.id.is_mover()) point = box->nearest_to(point);
      // Only the player's, and only as it begins, or the floor would be outlined for ever.
      if (touch.by_player && left_of(touch.began) > 0) {
        outline_obstacle(canvas, moment, contact.id,
                         palette::contact.faded(0.8 * left_of(touch.began)), 1.5);
      }
    }
    canvas.dot(point, 3, {colour});
    canvas.arrow(point, point + contact.normal * (16 * canvas.point()), colour, 1.5);
  }
}

void draw_moves(Canvas& canvas, const Moment& moment, const RecentPast& past) {
  const auto opacity_of = [&](const RecentPast::TrailPoint& step) {
    return 2.5 * (1 - (moment.time() - step.time) / RecentPast::trail_seconds);
  };
  static const std::vector<MoveMark> marks = move_marks();
  for (const RecentPast::TrailPoint& step : past.trail()) {
    const auto lasting = std::ranges::find_if(
        marks, [&](const MoveMark& mark) { return step.doing.has(mark.move); });
    if (lasting == marks.end()) continue;
    const Vec2 end = step.time > moment.time() ? moment.player_position() : step.position;
    canvas.line(step.from, end, lasting->colour.faded(opacity_of(step)), 3);
  }

  // The names come after all of the path, which would else be drawn across them.
  for (const RecentPast::TrailPoint& step : past.trail()) {
    const double opacity = opacity_of(step);
    for (const MoveMark& mark : marks) {
      if (!step.events.has(mark.move)) continue;
      const Colour colour = mark.colour.faded(opacity);
      canvas.dot(step.from, 5, {.stroke = colour, .stroke_width = 1.5});
      canvas.tag(std::string(mark.label), step.from + Vec2{8, 4} * canvas.point(), {},
                 {Font::mono, 11, colour, palette::plate.faded(opacity)});
    }
  }
}

void draw_pit_grid(Canvas& canvas, const Moment& moment) {
  const Player& player = moment.player();
  if (moment.level().pits.empty() || !player.alive()) return;
  if (player.grounded) draw_samples(canvas, moment);
  if (player.pit.stage == PitStage::none) return;

  const PitEffect& effect = moment.simulation.report().player.pit;
  const Box box = moment.player_box();
  constexpr double arrow_seconds = 0.7;
  canvas.arrow(box.centre(),
               box.centre() + capped(effect.pull * arrow_seconds, 3 * moment.level().tile),
               palette::pull, 2.5);
  const bool below = player.pit.direction.y < 0;  // Clear of the arrow.
  const double gap = 8 * canvas.point();
  canvas.tag(fmt::format("{} {:.2f} s{}", name_of(player.pit.stage),
                         moment.stage().seconds(player.pit.in_contact.ticks()),
                         effect.teetering ? " · teetering" : ""),
             {box.centre().x, below ? box.bottom + gap : box.top - gap},
             below ? anchor::top : anchor::bottom, overlay_tag_in(palette::pull));
}

void draw_readout(Canvas& canvas, const Moment& moment, double y) {
  constexpr double margin = 14;
  constexpr double gap = 1.5;              // In characters, like the next.
  constexpr double character_shape = 0.6;  // Width over size.
  std::vector<Cell> row = cells(moment);
  double characters = -gap;
  for (Cell& cell : row) {
    if (&cell != &row.back()) cell.room = std::max(cell.room, cell.value.size());
    characters += static_cast<double>(cell.name.size() + 1 + cell.room) + gap;
  }
  const double room = canvas.visible().width() - 2 * margin;
  const double size = std::clamp(std::floor(room / characters / character_shape), 10.0, 13.0);
  const double character = character_shape * size;

  double x = margin;
  for (Cell& cell : row) {
    const double value_x = x + character * static_cast<double>(cell.name.size() + 1);
    canvas.text(std::move(cell.name), {x, y}, anchor::left, {Font::mono, size, palette::text_dim});
    canvas.text(std::move(cell.value), {value_x, y}, anchor::left, {Font::mono, size});
    x = value_x + character * (static_cast<double>(cell.room) + gap);
  }
}

void draw_trail(Canvas& canvas, const Moment& moment, const RecentPast& past) {
  constexpr double newest_shown = -1e-6;  // The last tick is still ahead of a blended picture.
  for (const RecentPast::TrailPoint& step : past.trail()) {
    const double age = (moment.time() - step.time) / RecentPast::trail_seconds;
    if (age >= newest_shown) {
      canvas.dot(step.position, 1.8, {palette::trail.faded(0.9 * (1 - age))});
    }
  }
  if (!past.last_leap()) return;
  (moment.level().view == View::side ? draw_jump : draw_hop)(canvas, *past.last_leap(), moment);
}

std::optional<ObstacleId> pick(const Moment& moment, Vec2 point, double reach) {
  std::optional<ObstacleId> nearest;
  const auto offer = [&](ObstacleId id, double gap) {
    if (gap > reach) return;
    nearest = id;
    reach = gap;
  };
  // Also what is no obstacle now, since Inspect says why.
  const Box near = Box::around(point, {reach, reach});
  const auto offer_box = [&](ObstacleId id, const Box& box) {
    offer(id, length(box.nearest_to(point) - point));
  };
  moment.index(ThingKind::block).for_each_meeting(near, [&](std::uint32_t index, const Box& box) {
    offer_box({ObstacleId::Kind::block, index}, box);
  });
  moment.index(ThingKind::mover).for_each_meeting(near, [&](std::uint32_t index, const Box&) {
    offer_box({ObstacleId::Kind::mover, index}, moment.box_of(moment.level().movers[index]));
  });
  const Surroundings around(moment.stage(), moment.time(), moment.time(), moment.player().level);
  around.for_each_meeting(near, [&](const Obstacle& obstacle) {
    if (obstacle.id().kind != ObstacleId::Kind::edge) {
      offer(obstacle.id(), length(obstacle.nearest_point(point) - point));
    }
  });
  if (const auto inside = around.slope_around(point); inside && !nearest) nearest = inside->id();
  const std::vector<Ball>& balls = moment.simulation.balls();
  for (std::uint32_t index = 0; index < balls.size(); ++index) {
    const Circle circle = moment.circle_of(balls[index]);
    offer({ObstacleId::Kind::ball, index}, length(circle.centre - point) - circle.radius);
  }
  return nearest;
}

std::optional<Box> bounds_of(ObstacleId id, const Moment& moment) {
  const Level& level = moment.level();
  const std::vector<Ball>& balls = moment.simulation.balls();
  if (id.kind == ObstacleId::Kind::solid && id.index < level.solids.size()) {
    return level.solids[id.index].box();
  }
  if (id.kind == ObstacleId::Kind::one_way && id.index < level.one_ways.size()) {
    return level.one_ways[id.index].box();
  }
  if (id.kind == ObstacleId::Kind::ladder && id.index < level.ladders.size()) {
    return level.ladders[id.index].box();
  }
  if (id.is_slope() && id.index < level.slopes.size() &&
      id.part < level.slopes[id.index].edge_count()) {
    const auto [from, to] = level.slopes[id.index].edge(id.part);
    return Box::between(from, to);
  }
  if (id.is_block() && id.index < level.blocks.size()) return level.blocks[id.index].rect.box();
  if (id.is_mover() && id.index < level.movers.size()) return moment.box_of(level.movers[id.index]);
  if (id.kind == ObstacleId::Kind::ball && id.index < balls.size()) {
    return moment.circle_of(balls[id.index]).bounds();
  }
  return std::nullopt;
}

void draw_inspection(Canvas& canvas, const Moment& moment, const Inspection& inspection) {
  const auto sweeps = moment.simulation.report().player.sweeps();
  // Between two ticks they would run ahead of the picture.
  for (std::size_t index = 0; moment.share == 1 && index < sweeps.size(); ++index) {
    draw_sweep(canvas, sweeps[index], index == inspection.lit_sweep);
  }
  if (const auto box =
          inspection.selected ? bounds_of(*inspection.selected, moment) : std::nullopt) {
    outline_obstacle(canvas, moment, *inspection.selected, palette::accent, 2);
    canvas.tag(name_of(*inspection.selected),
               box->cut_to(canvas.visible()).top_left() - Vec2{0, 4 * canvas.point()}, {0, 1},
               overlay_tag_in(palette::accent));
  }
  if (inspection.ruler) draw_ruler(canvas, *inspection.ruler, moment);
}

}  // namespace jumplab

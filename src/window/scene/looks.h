#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "analysis/explain/recent_past.h"
#include "analysis/feel/measure.h"
#include "analysis/history/what_if.h"
#include "physics/geometry/box_index.h"
#include "window/scene/canvas.h"
#include "window/scene/moment.h"

namespace jumplab {

// The things that meet `view`, in the order of their file, so that overlapping ones never flicker.
inline std::vector<std::uint32_t> in_view(const BoxIndex& index, const Box& view) {
  std::vector<std::uint32_t> found;
  index.for_each_meeting(view, [&](std::uint32_t thing, const Box&) { found.push_back(thing); });
  std::ranges::sort(found);
  return found;
}

// Of those of a kind, the ones that get the lab's own look.
std::vector<std::uint32_t> boxes_in_view(ThingKind kind, const Moment& moment, const Box& view);

// Cuts a box into equal pieces of about `size` along an axis, and visits those that meet `view`.
template <typename Visit>
void for_each_piece(const Box& box, Axis axis, double size, const Box& view, Visit&& visit) {
  const double count = std::max(std::round(box.size()[axis] / size), 1.0);
  const double step = box.size()[axis] / count;
  const auto piece_at = [&](double place) {
    return std::clamp((place - box.low(axis)) / step, 0.0, count);
  };
  const auto end = static_cast<std::int64_t>(std::ceil(piece_at(view.high(axis))));
  for (auto piece = static_cast<std::int64_t>(piece_at(view.low(axis))); piece < end; ++piece) {
    Vec2 from = box.top_left();
    Vec2 to = box.bottom_right();
    from[axis] += step * static_cast<double>(piece);
    to[axis] = from[axis] + step;
    visit(Box::between(from, to));
  }
}

// A line across `area`, one point thick, where `axis` has the value `at`.
inline void draw_grid_line(Canvas& canvas, const Box& area, Axis axis, double at, Colour colour) {
  Vec2 from = area.top_left();
  Vec2 to = area.bottom_right();
  from[axis] = at;
  to[axis] = at + canvas.point();
  canvas.box(Box::between(from, to), {colour});
}

// The layers of a scene. Each is drawn from a moment, and keeps no state.

// All of the level that lies behind the balls and the player.
void draw_level(Canvas& canvas, const Moment& moment);
// The same without its art or its ground.
void draw_things(Canvas& canvas, const Moment& moment);
// For what is drawn over the level.
inline Canvas canvas_for_marks(const Canvas& level, const Moment& moment) {
  return moment.art != nullptr ? level.with_halos() : level;
}

// The stretches of a solid's top that no solid or slope lies on, as far as they are in view.
std::vector<Range> open_top_of(const Box& box, const Terrain& terrain, const Box& view);

void draw_solids(Canvas& canvas, const Moment& moment);
// In top view these are bridges.
void draw_one_ways(Canvas& canvas, const Moment& moment);
void draw_movers(Canvas& canvas, const Moment& moment);
void draw_hazard(Canvas& canvas, const Moment& moment, const Box& box);

// A key has the colour of its gates.
Colour colour_of_flag(FlagId flag, const Terrain& terrain);
void draw_enemy(Canvas& canvas, const Moment& moment, const Mover& mover);
void draw_blocks(Canvas& canvas, const Moment& moment);
void draw_pickups(Canvas& canvas, const Moment& moment);

// A piece of a polygon with upright sides.
struct Strip {
  Vec2 top_left;
  Vec2 top_right;
  Vec2 bottom_right;
  Vec2 bottom_left;
};

// Cuts any polygon, concave too, into strips that can be filled.
std::vector<Strip> cut_into_strips(const std::vector<Vec2>& corners);

// Solid polygons and one-way lines.
void draw_slopes(Canvas& canvas, const Moment& moment);
void draw_ladders(Canvas& canvas, const Moment& moment);
void draw_springs(Canvas& canvas, const Moment& moment);
void draw_pits(Canvas& canvas, const Moment& moment);

// Past this many balls, glows and overlay marks cost time and hide the balls themselves.
inline constexpr std::size_t most_detailed_balls = 300;

void draw_balls(Canvas& canvas, const Moment& moment);

void draw_player(Canvas& canvas, const Moment& moment, const RecentPast* past = nullptr);

// What would happen, beside what does.
void draw_arcs(Canvas& canvas, const Moment& moment, const Arcs& arcs);
void draw_ghost(Canvas& canvas, const Moment& moment, const Ghost& ghost, std::string_view name);

// Why presses did nothing, or what saved them, each briefly at its spot.
void draw_reasons(Canvas& canvas, const Moment& moment, const EventLog& log);

// The played path dotted, and the one under the open tuning as a line.
void draw_future(Canvas& canvas, const Moment& moment, const FuturePath& future);

struct TraceLook {
  std::span<const Vec2> game;
  std::span<const Vec2> lab;
  std::optional<TickNumber> parting;
  TickNumber tick = 0;  // Of the tape, that is shown now.
  Box body;
};

// Both paths around the shown tick, the game's player on it, and where the paths part.
void draw_game_trace(Canvas& canvas, const TraceLook& look);

}  // namespace jumplab

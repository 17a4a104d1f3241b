#include "session/editor/tile_brush.h"

#include <algorithm>
#include <cmath>

namespace jumplab {
namespace {

// What is left of it: above the hole, below it, and to either side.
std::vector<Rect> cut(const Rect& rect, const Box& hole) {
  const Box box = rect.box();
  if (!box.overlaps(hole)) return {rect};
  const Box gone = hole.cut_to(box);
  std::vector<Rect> left;
  for (const Box& part : {Box{box.left, box.top, box.right, gone.top},
                          Box{box.left, gone.bottom, box.right, box.bottom},
                          Box{box.left, gone.top, gone.left, gone.bottom},
                          Box{gone.right, gone.top, box.right, gone.bottom}}) {
    if (part.width() > skin && part.height() > skin) left.push_back(rect_of(part));
  }
  return left;
}

void cut_out(const Box& hole, std::vector<Rect>& rects) {
  if (std::ranges::none_of(rects, [&](const Rect& rect) { return rect.box().overlaps(hole); })) {
    return;
  }
  for (const Rect& rect : std::exchange(rects, {})) {
    std::ranges::copy(cut(rect, hole), std::back_inserter(rects));
  }
}

void cut_out(const Box& hole, std::vector<PitShape>& pits) {
  for (const PitShape& pit : std::exchange(pits, {})) {
    const auto* const rect = std::get_if<Rect>(&pit);
    rect != nullptr ? void(std::ranges::copy(cut(*rect, hole), std::back_inserter(pits)))
                    : pits.push_back(pit);
  }
}

}  // namespace

Stroke::Stroke(const Level& level, Vec2 start)
    : tile_(level.tile), bounds_(level.bounds()), last_(start) {
  extend_to(start);
}

void Stroke::extend_to(Vec2 point) {
  constexpr double most_steps = 4000;  // Zoomed far out, one move of the mouse may cross a world.
  const int steps =
      static_cast<int>(std::clamp(std::ceil(4 * length(point - last_) / tile_), 1.0, most_steps));
  for (int step = 1; step <= steps; ++step) {
    const Vec2 at = blend(last_, point, static_cast<double>(step) / steps);
    if (at.x < 0 || at.y < 0 || at.x >= bounds_.right || at.y >= bounds_.bottom) continue;
    tiles_.emplace(static_cast<std::int64_t>(at.y / tile_),
                   static_cast<std::int64_t>(at.x / tile_));
  }
  last_ = point;
}

std::vector<Rect> Stroke::boxes() const {
  std::vector<Rect> found;
  for (std::set<Tile> left = tiles_; !left.empty();) {
    const Tile first = *left.begin();
    std::int64_t columns = 0;
    while (left.erase({first.first, first.second + columns}) > 0) ++columns;

    const auto take_row = [&](std::int64_t row) {
      const auto from = left.lower_bound({row, first.second});
      const auto to = left.lower_bound({row, first.second + columns});
      if (std::distance(from, to) != columns) return false;
      left.erase(from, to);
      return true;
    };
    std::int64_t rows = 1;
    while (take_row(first.first + rows)) ++rows;

    const auto pixels = [&](std::int64_t tiles) { return static_cast<double>(tiles) * tile_; };
    found.push_back({pixels(first.second), pixels(first.first), pixels(columns), pixels(rows)});
  }
  return found;
}

void paint_tiles(const Stroke& stroke, Level& level) {
  std::vector<Rect> painted = stroke.boxes();
  for (const Rect& solid : level.solids) cut_out(solid.box(), painted);
  level.solids.insert(level.solids.end(), painted.begin(), painted.end());
}

void erase_tiles(const Stroke& stroke, Level& level) {
  for (const Rect& rect : stroke.boxes()) {
    for (std::vector<Rect>* const rects :
         {&level.solids, &level.one_ways, &level.hazards, &level.ladders}) {
      cut_out(rect.box(), *rects);
    }
    cut_out(rect.box(), level.pits);
    std::erase_if(level.coins, [&](Vec2 coin) { return rect.box().contains(coin); });
  }
}

}  // namespace jumplab

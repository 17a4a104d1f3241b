#include "session/editor/tools.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "files/formats/level_file.h"
#include "files/text/input_error.h"
#include "physics/base/overloaded.h"

namespace jumplab {
namespace {

// A click gives the tile under it, and a drag along a line one step's thickness.
Rect drawn_rect(Vec2 from, Vec2 to, const Grid& grid, double tile) {
  if (grid.nearest(from) == grid.nearest(to)) {
    const Vec2 corner = (grid.step > 0 ? Grid{tile} : grid).nearest(from - Vec2{tile, tile} / 2);
    return {corner.x, corner.y, tile, tile};
  }
  const Box box = Box::between(grid.nearest(from), grid.nearest(to));
  return {box.left, box.top, box.width() > 0 ? box.width() : grid.least(),
          box.height() > 0 ? box.height() : grid.least()};
}

Footprint outline_in(const Rect& rect, Tool::Outline outline) {
  const Box box = rect.box();
  const Vec2 centre = box.centre();
  if (outline == Tool::Outline::usual) return rect;
  if (outline == Tool::Outline::round) return Circle{centre, std::max(rect.width, rect.height) / 2};
  return Polygon{
      {{centre.x, box.top}, {box.right, centre.y}, {centre.x, box.bottom}, {box.left, centre.y}}};
}

// The drag is its top. A level or upright one gives a ramp that rises to the right.
Slope drawn_slope(const Rect& rect, Vec2 drag, bool one_way) {
  const Box box = rect.box();
  const Vec2 bottom_left{box.left, box.bottom};
  Polygon outline{{bottom_left, {box.right, box.top}, box.bottom_right()}};
  if (drag.x * drag.y > 0) outline = {{box.top_left(), box.bottom_right(), bottom_left}};
  if (one_way) outline.corners.pop_back();
  return {outline, one_way};
}

// A low zone of some kinds is a coat on the floor under it, and a click gives a handy size.
Thing drawn_ready_made(ReadyMade what, Rect rect, bool is_click, const Level& level) {
  const Box box = rect.box();
  const bool coats = what == ReadyMade::ice || what == ReadyMade::belt || what == ReadyMade::mud;
  if (level.view == View::side && rect.height <= level.tile &&
      (coats || what == ReadyMade::timed_spikes)) {
    const double height = level.tile / (coats ? 4 : 2);
    rect = {rect.x, box.bottom - height, rect.width, height};
  }
  const ThingKind kind = info_of(what).kind;
  if (is_click && (kind == ThingKind::pickup || kind == ThingKind::mover)) {
    const double margin = level.tile / 8;
    rect = rect_of(box.grown(-margin).moved({0, what == ReadyMade::enemy ? margin : 0}));
  }
  return ready_made(what, rect, level.tile);
}

// Each is listed after the usual tool of its kind.
constexpr auto other_forms = std::to_array<ToolInfo>({
    {{ThingKind::pit, Tool::Outline::round}, "Round pit", "Drag the box around it."},
    {{ThingKind::pit, Tool::Outline::polygon},
     "Polygon pit",
     "Drag a box, then its corners. A + adds one; dropping one on the next removes it."},
    {{ThingKind::slope, Tool::Outline::line},
     "One-way line",
     "Drag a slope that is jumped through from below. A + adds a corner."},
});

BallGroup drawn_balls(const Rect& area, std::optional<Vec2> clicked, const Level& level) {
  constexpr int several = 5;
  const double scale = level.tile / default_tile;
  return {.area = clicked ? Rect{clicked->x, clicked->y, 0, 0} : area,
          .count = clicked ? 1 : several,
          .random_speed = Range{120 * scale, 220 * scale},
          .body = {.radius = 10 * scale}};
}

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

const std::vector<ToolInfo>& tools() {
  static const std::vector<ToolInfo> all = [] {
    std::vector<ToolInfo> list{
        {{},
         "Select",
         "Click or drag a box to select; Shift adds. Drag to move, or a grip to resize."},
        {{.brush = Tool::Brush::paint}, "Paint", "Drag to paint solid tiles."},
        {{.brush = Tool::Brush::erase},
         "Erase",
         "Drag to rub out tiles of solids, one-ways, hazards, ladders and pits."}};
    for (const ThingKind kind : values_of<ThingKind>) {
      list.push_back({{kind}, info_of(kind).name, info_of(kind).help});
      for (const ToolInfo& form : other_forms) {
        if (form.tool.draws == kind) list.push_back(form);
      }
      for (const ReadyMade what : values_of<ReadyMade>) {
        const ReadyMadeInfo info = info_of(what);
        if (info.kind == kind) {
          list.push_back({{.draws = kind, .ready_made = what}, info.name, info.help});
        }
      }
    }
    return list;
  }();
  return all;
}

Thing drawn_thing(Tool tool, Vec2 from, Vec2 to, const Grid& grid, const Level& level) {
  const ThingKind kind = tool.draws.value();
  const bool is_click = grid.nearest(from) == grid.nearest(to);
  const Vec2 point = grid.nearest(to);
  Rect rect = drawn_rect(from, to, grid, level.tile);
  if (tool.ready_made) return drawn_ready_made(*tool.ready_made, rect, is_click, level);
  const bool is_platform = info_of(kind).placing == ThingInfo::Placing::platform;
  if (is_platform && is_click && level.view == View::side) rect.height = level.tile / 4;

  if (kind == ThingKind::slope) {
    return {kind,
            drawn_slope(rect, point - grid.nearest(from), tool.outline == Tool::Outline::line)};
  }

  // It lies on the floor of its tile, where a platform hangs at the top.
  if (kind == ThingKind::spring && is_click && level.view == View::side) {
    rect.y += level.tile - rect.height;
  }

  Thing thing = Thing::at(kind, info_of(kind).is_point() ? point : outline_in(rect, tool.outline));
  std::visit(
      Overloaded{[&](Mover& mover) {
                   mover.travel = {rect.width + 2 * level.tile, 0};
                 },
                 [&](Spring& spring) {
                   spring.velocity = {0, -900 * level.tile / default_tile};
                 },
                 [](Sign& sign) { sign.text = "A sign"; },
                 [&](Station& station) {
                   station.name = "Station " + std::to_string(level.stations.size() + 1);
                 },
                 [&](NamedArea& area) {
                   area.name = fmt::format("{} {}", info_of(kind).name, count_of(kind, level) + 1);
                 },
                 [&](BallGroup& group) {
                   group = drawn_balls(rect, is_click ? std::optional(point) : std::nullopt, level);
                 },
                 [](auto&) {}},
      thing.body);
  return thing;
}

// It asks the reader itself, so that the limits stand in one place.
void check_storable(const Level& level, const std::vector<ThingId>& changed) {
  Level sample{.view = level.view,
               .size = level.size,
               .tile = level.tile,
               .spawn = level.spawn,
               .balls = level.balls};
  for (const ThingId id : changed) {
    if (id.kind != ThingKind::balls) add_thing(thing_at(id, level), sample);
  }
  try {
    read_level(write_level(sample), "");
  } catch (const InputError& error) {
    const std::string_view message = error.what();  // Its line is in a file that nobody has seen.
    throw InputError({}, message.substr(message.starts_with(':') ? message.find(' ') + 1 : 0));
  }
  if (count_things(level) > max_boxes) {
    throw InputError({}, fmt::format("a level can have at most {} things", max_boxes));
  }
}

Level empty_room(View view, double tile, Vec2 viewport) {
  const Vec2 size{std::max(viewport.x, 6 * tile), std::max(viewport.y, 6 * tile)};
  const Vec2 whole = Vec2{std::floor(size.x / tile), std::floor(size.y / tile)} * tile;
  if (view == View::side) {
    const double floor = whole.y - (size.y >= 14 * tile ? 2 : 1) * tile;
    return {.size = size,
            .tile = tile,
            .spawn = {3 * tile, floor},
            .solids = {{0, floor, size.x, size.y - floor}}};
  }
  const Vec2 inner = whole - Vec2{tile, tile};
  return {.view = view,
          .size = size,
          .tile = tile,
          .spawn = {3 * tile, std::floor(size.y / tile / 2) * tile},
          .solids = {{0, 0, size.x, tile},
                     {0, inner.y, size.x, size.y - inner.y},
                     {0, tile, tile, inner.y - tile},
                     {inner.x, tile, size.x - inner.x, inner.y - tile}}};
}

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

#include "files/maps/level_maker.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "files/text/input_limits.h"
#include "physics/geometry/box_index.h"
#include "physics/level/things.h"

namespace jumplab {
namespace {

// Sums and turns leave noise in the last digits, which would keep neighbours from merging.
double without_noise(double number) {
  return std::round(number * 1e6) / 1e6 + 0.0;
}
Vec2 without_noise(Vec2 point) {
  return {without_noise(point.x), without_noise(point.y)};
}
Rect as_rect(const Box& box) {
  return {without_noise(box.left), without_noise(box.top), without_noise(box.width()),
          without_noise(box.height())};
}

}  // namespace

LevelMaker::LevelMaker(const Map& map, const std::vector<Role>& roles, View view)
    : map_(&map), roles_(&roles), level_{.view = view, .tile = map.tile.y} {
  for (const Piece& object : map.objects) add(object, {}, false);
  for (const CellGrid& grid : map.grids) add_cells(grid);
  merge_cells();
  make_goal();
}

std::vector<std::string> LevelMaker::notes() const {
  std::vector<std::string> lines;
  for (const auto& [text, times] : notes_) {
    lines.push_back(times > 1 ? fmt::format("{} ({} times)", text, times) : text);
  }
  return lines;
}

void LevelMaker::add_cells(const CellGrid& grid) {
  const Box whole_cell = Box::between({}, grid.cell_size);
  const auto width = static_cast<std::size_t>(grid.width);
  for (std::size_t index = 0; index < grid.cells.size(); ++index) {
    if (grid.cells[index] == 0) continue;
    const Vec2 corner = grid.corner_of(index % width, index / width);
    for (const Piece& piece : map_->stamps[grid.cells[index] - 1]) {
      const Role role = (*roles_)[piece.part];
      if (role && is_terrain(*role) && piece.bodies.empty() &&
          piece.outline.bounds() == whole_cell) {
        add_cell_box(*role, whole_cell.moved(corner));  // The usual case, without making shapes.
      } else {
        add(piece, corner, true);
      }
    }
  }
}

void LevelMaker::add(const Piece& piece, Vec2 shift, bool is_cell) {
  const Role role = (*roles_)[piece.part];
  if (!role) return;
  if (!is_terrain(*role)) return add_marker(piece, piece.outline.bounds().moved(shift));
  if (piece.bodies.empty()) {
    add_area(piece.outline.transformed(Transform::shift(shift)), piece, is_cell);
  }
  for (const Outline& body : piece.bodies) {
    add_area(body.transformed(Transform::shift(shift)), piece, is_cell);
  }
}

void LevelMaker::add_area(const Outline& outline, const Piece& piece, bool is_cell) {
  const std::optional<std::vector<Box>> boxes = outline.as_boxes();
  if (!boxes) return add_misfit(outline, piece);
  for (const Box& box : *boxes) {
    if (std::min(box.width(), box.height()) < extent_range.min) {
      note(piece, "has no area, and was left out");
    } else {
      is_cell ? add_cell_box(kind_of(piece), box) : add_box(kind_of(piece), box);
    }
  }
}

void LevelMaker::add_misfit(const Outline& outline, const Piece& piece) {
  const ThingKind kind = kind_of(piece);
  const Box bounds = outline.bounds();
  if (outline.form == Outline::Form::line) return note(piece, "is a line, and was left out");
  if (std::min(bounds.width(), bounds.height()) < 2 * extent_range.min) {
    return note(piece, "has no area, and was left out");
  }
  const bool is_round = outline.form == Outline::Form::ellipse;
  if (info_of(kind).box_will_do) {
    add_box(kind, bounds);
    return note(piece, "is not an upright box, and was taken as the box around it");
  }
  if (!std::holds_alternative<std::vector<PitShape> Level::*>(info_of(kind).member)) {
    return note(piece,
                is_round ? "is round, and was left out" : "is sloped or rotated, and was left out");
  }
  count_thing();
  if (const auto circle = outline.as_circle()) {
    add_thing(Thing::at(kind, Circle{without_noise(circle->centre), without_noise(circle->radius)}),
              level_);
    return;
  }
  Polygon polygon{outline.as_polygon()};
  for (Vec2& corner : polygon.corners) corner = without_noise(corner);
  for (std::size_t corners = 4; corners < polygon.corners.size(); corners += 4) count_thing();
  add_thing(Thing::at(kind, polygon), level_);
  if (is_round) note(piece, "is an ellipse, and was taken as a polygon of 32 corners");
}

void LevelMaker::add_marker(const Piece& piece, const Box& box) {
  const bool side = level_.view == View::side;
  const Vec2 centre = without_noise(box.centre());
  const Vec2 foot = side ? without_noise(Vec2{centre.x, box.bottom}) : centre;
  count_thing();
  const ThingKind kind = kind_of(piece);
  if (kind == ThingKind::spawn) {
    if (spawn_) {
      // A figure that is drawn in several cells is one spawn.
      has_several_spawns_ = has_several_spawns_ || !spawn_marker_.meets(box);
      return note(piece, "is a further spawn, and was left out");
    }
    spawn_ = foot;
    spawn_marker_ = box;
    return;
  }
  if (kind != ThingKind::goal) {
    Thing thing =
        Thing::at(kind, info_of(kind).placing == ThingInfo::Placing::feet ? foot : centre);
    if (auto* const sign = std::get_if<Sign>(&thing.body)) {
      sign->text = piece.text.empty() ? map_->parts[piece.part].detail : piece.text;
    }
    add_thing(thing, level_);
    return;
  }
  const Vec2 half_tile = Vec2{1, 1} * (level_.tile / 2);
  const bool has_area = std::min(box.width(), box.height()) >= extent_range.min;
  exits_.push_back(has_area ? box
                            : Box::around(centre - Vec2{0, side ? half_tile.y : 0}, half_tile));
}

// Exits that touch are one. Of several, any could be the way in.
void LevelMaker::make_goal() {
  for (const Axis axis : {Axis::x, Axis::y}) merge_along(axis, exits_);
  if (exits_.empty()) return;

  const BoxIndex index(exits_);
  std::vector<bool> joined(exits_.size());
  Box goal = exits_.front();
  std::size_t count = 0;
  for (std::vector<Box> open{goal}; !open.empty() && count < exits_.size();) {
    const Box exit = open.back();
    open.pop_back();
    index.for_each_meeting(exit.grown(skin), [&](std::uint32_t other, const Box& box) {
      if (joined[other]) return;
      joined[other] = true;
      ++count;
      goal = goal.joined(box);
      open.push_back(box);
    });
  }
  if (count == exits_.size()) level_.goal = as_rect(goal);
}

void LevelMaker::add_box(ThingKind kind, const Box& box) {
  count_thing();
  add_thing(Thing::at(kind, as_rect(box)), level_);
}

void LevelMaker::add_cell_box(ThingKind kind, const Box& box) {
  const Box clean = Box::between(without_noise(box.top_left()), without_noise(box.bottom_right()));
  std::vector<Box>& boxes = cell_boxes_[kind];
  if (!boxes.empty() && boxes.back().right == clean.left && boxes.back().top == clean.top &&
      boxes.back().bottom == clean.bottom) {
    boxes.back().right = clean.right;
    return;
  }
  boxes.push_back(clean);
  if (++cell_box_count_ > 4 * max_boxes) {
    throw InputError({map_->source},
                     fmt::format("would be far over the limit of {} things in a level", max_boxes));
  }
}

void LevelMaker::merge_cells() {
  for (auto& [kind, boxes] : cell_boxes_) {
    merge_along(Axis::x, boxes);
    // Each row of one-way cells can be stood on.
    const bool is_platform = info_of(kind).placing == ThingInfo::Placing::platform;
    if (!is_platform || level_.view == View::top) merge_along(Axis::y, boxes);
    for (const Box& box : boxes) add_box(kind, box);
  }
}

void LevelMaker::note(const Piece& piece, std::string_view problem) {
  const auto [entry, is_new] = noted_.try_emplace({&piece, problem}, notes_.size());
  if (is_new) {
    notes_.emplace_back(
        fmt::format("{} in {} {}", piece.name, in_quotes(map_->parts[piece.part].layer), problem),
        0);
  }
  ++notes_[entry->second].second;
}

void LevelMaker::count_thing() {
  if (++things_ <= max_boxes) return;
  throw InputError({map_->source},
                   fmt::format("would be over the limit of {} things in a level", max_boxes));
}

void merge_along(Axis axis, std::vector<Box>& boxes) {
  const Axis side = across(axis);
  std::ranges::sort(boxes, {}, [=](const Box& box) {
    return std::tuple(box.low(side), box.high(side), box.low(axis));
  });
  std::size_t kept = 0;
  for (const Box& box : boxes) {
    Box* const last = kept > 0 ? &boxes[kept - 1] : nullptr;
    if (last != nullptr && last->low(side) == box.low(side) && last->high(side) == box.high(side) &&
        box.low(axis) <= last->high(axis)) {
      *last = last->joined(box);
    } else {
      boxes[kept++] = box;
    }
  }
  boxes.resize(kept);
}

}  // namespace jumplab

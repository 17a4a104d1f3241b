#include "files/maps/fitting.h"

#include <algorithm>
#include <functional>
#include <tuple>

#include "files/text/input_error.h"

namespace jumplab {
namespace {

constexpr double same_place = 1e-6;

bool is_upright(const std::vector<Vec2>& corners) {
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const Vec2 edge = corners[(index + 1) % corners.size()] - corners[index];
    if (std::abs(edge.x) > same_place && std::abs(edge.y) > same_place) return false;
  }
  return true;
}

// By the even-odd rule, between two heights that no corner lies between.
void add_slab(std::vector<Box>& boxes, const std::vector<Vec2>& corners, double top,
              double bottom) {
  const double middle = (top + bottom) / 2;
  std::vector<double> sides;
  for (std::size_t index = 0; index < corners.size(); ++index) {
    if ((corners[index].y < middle) != (corners[(index + 1) % corners.size()].y < middle)) {
      sides.push_back(corners[index].x);
    }
  }
  std::ranges::sort(sides);
  for (std::size_t index = 0; index + 1 < sides.size(); index += 2) {
    if (sides[index + 1] - sides[index] > same_place) {
      boxes.push_back({sides[index], top, sides[index + 1], bottom});
    }
  }
}

constexpr std::string_view no_area = "has no area, and was left out";

bool has_area(const Box& box) {
  return std::min(box.width(), box.height()) >= 2 * extent_range.min;
}

Outline snapped_to(const Box& frame, double tolerance, Outline outline) {
  for (Vec2& corner : outline.corners) {
    for (const Axis axis : {Axis::x, Axis::y}) {
      if (frame.size()[axis] < 4 * tolerance) continue;
      for (const double edge : {frame.low(axis), frame.high(axis)}) {
        if (std::abs(corner[axis] - edge) < tolerance) corner[axis] = edge;
      }
    }
  }
  return outline;
}

Polygon clean_polygon(const std::vector<Vec2>& corners) {
  Polygon polygon;
  for (const Vec2 corner : corners) {
    if (polygon.corners.empty() || polygon.corners.back() != without_noise(corner)) {
      polygon.corners.push_back(without_noise(corner));
    }
  }
  return polygon;
}

void add_segment(Fitted& fitted, Vec2 from, Vec2 to, ThingKind kind, double thickness) {
  const Box box = Box::between(from, to);
  if (length(to - from) < 2 * extent_range.min) return;
  if (box.height() < extent_range.min) {
    fitted.boxes.push_back({box.left, box.top, box.right, box.top + thickness});
  } else if (box.width() < extent_range.min) {
    if (kind == ThingKind::one_way) return;
    fitted.boxes.push_back(
        {box.left - thickness / 2, box.top, box.left + thickness / 2, box.bottom});
  } else if (kind == ThingKind::one_way) {
    fitted.others.push_back({ThingKind::slope, Slope{clean_polygon({from, to}), true}});
  } else if (kind == ThingKind::solid) {
    const Vec2 way = normalized(to - from) * sign(to.x - from.x);
    const Vec2 down = Vec2{-way.y, way.x} * thickness;
    fitted.others.push_back(
        {ThingKind::slope, Slope{clean_polygon({from, to, to + down, from + down})}});
  } else {
    fitted.boxes.push_back(box);
  }
}

Fitted fit_line(const std::vector<Vec2>& points, ThingKind kind, double tile) {
  Fitted fitted{.caveat = "is a line, and was given a thickness"};
  for (std::size_t index = 1; index < points.size(); ++index) {
    add_segment(fitted, points[index - 1], points[index], kind, tile / 8);
  }
  if (fitted.boxes.empty() && fitted.others.empty()) fitted.caveat = no_area;
  return fitted;
}

// Only the edges that face up stop anything.
Fitted fit_one_way_polygon(const std::vector<Vec2>& corners, double tile) {
  double area = 0;
  for (std::size_t index = 0; index < corners.size(); ++index) {
    area += cross(corners[index], corners[(index + 1) % corners.size()]);
  }
  Fitted fitted;
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const Vec2 from = corners[index];
    const Vec2 to = corners[(index + 1) % corners.size()];
    if ((to.x - from.x) * area > 0) add_segment(fitted, from, to, ThingKind::one_way, tile / 8);
  }
  return fitted;
}

Fitted fit_misfit(const Outline& outline, ThingKind kind, const Level& level) {
  const Polygon polygon = clean_polygon(outline.as_polygon());
  if (!has_area(outline.bounds()) || polygon.corners.size() < 3) return {.caveat = no_area};
  const std::string_view rounded = outline.form == Outline::Form::ellipse
                                       ? "is round, and was taken as a polygon of 32 corners"
                                       : "";
  if (kind == ThingKind::solid) return {{}, {{ThingKind::slope, Slope{polygon}}}, rounded};
  if (kind == ThingKind::one_way && level.view == View::side) {
    Fitted fitted = fit_one_way_polygon(polygon.corners, level.tile);
    fitted.caveat = rounded;
    return fitted;
  }
  if (kind != ThingKind::pit) {
    return {{outline.bounds()}, {}, "is not an upright box, and was taken as the box around it"};
  }
  const std::optional<Circle> circle = outline.as_circle();
  if (!circle) return {{}, {Thing::at(kind, polygon)}, rounded};
  return {{},
          {Thing::at(kind, Circle{without_noise(circle->centre), without_noise(circle->radius)})}};
}

}  // namespace

Outline Outline::of(const Box& box, Form form) {
  if (box.size() == Vec2{}) return {Form::point, {box.top_left()}};
  return {form, {box.top_left(), {box.right, box.top}, box.bottom_right(), {box.left, box.bottom}}};
}

Outline Outline::transformed(const Transform& transform) const {
  Outline result = *this;
  for (Vec2& corner : result.corners) corner = transform(corner);
  return result;
}

Box Outline::bounds() const {
  Box box = Box::around(corners.front(), {});
  for (const Vec2 corner : corners) box = box.joined(Box::around(corner, {}));
  return box;
}

std::optional<std::vector<Box>> Outline::as_boxes() const {
  if (form != Form::polygon || !is_upright(corners)) return std::nullopt;
  std::vector<double> heights;
  heights.reserve(corners.size());
  for (const Vec2 corner : corners) heights.push_back(corner.y);
  std::ranges::sort(heights);
  std::vector<Box> boxes;
  for (std::size_t index = 1; index < heights.size(); ++index) {
    if (heights[index] - heights[index - 1] > same_place) {
      add_slab(boxes, corners, heights[index - 1], heights[index]);
    }
  }
  if (boxes.empty()) return std::nullopt;
  return boxes;
}

std::optional<Circle> Outline::as_circle() const {
  if (form != Form::ellipse) return std::nullopt;
  const double width = length(corners[1] - corners[0]);
  if (std::abs(width - length(corners[3] - corners[0])) > same_place) return std::nullopt;
  return Circle{(corners[0] + corners[2]) / 2, width / 2};
}

std::vector<Vec2> Outline::as_polygon() const {
  if (form != Form::ellipse) return corners;
  constexpr int sides = 32;
  const Transform from_unit_circle{(corners[1] - corners[0]) / 2, (corners[3] - corners[0]) / 2,
                                   (corners[0] + corners[2]) / 2};
  std::vector<Vec2> points;
  for (int side = 0; side < sides; ++side) {
    const double turns = static_cast<double>(side) / sides;
    points.push_back(from_unit_circle({cos_of_turns(turns), sin_of_turns(turns)}));
  }
  return points;
}

Fitted fit_outline(const Outline& outline, ThingKind kind, const Level& level,
                   const std::optional<Box>& picture) {
  if (outline.form == Outline::Form::line) return fit_line(outline.corners, kind, level.tile);
  if (outline.form == Outline::Form::point) {
    if (kind != ThingKind::hazard && kind != ThingKind::spring) return {.caveat = no_area};
    return {{tile_at(outline.corners.front(), kind == ThingKind::spring, level)},
            {},
            "is a point, and was given the size of a tile"};
  }

  Outline squared = outline;
  if (outline.form == Outline::Form::polygon) {
    const double tolerance = level.tile / 20;
    if (picture) squared = snapped_to(*picture, tolerance, squared);
    if (!squared.as_boxes()) squared = snapped_to(squared.bounds(), tolerance, squared);
  }
  std::optional<std::vector<Box>> boxes = squared.as_boxes();
  Fitted fitted = boxes ? Fitted{std::move(*boxes)} : fit_misfit(squared, kind, level);
  if (std::erase_if(fitted.boxes, std::not_fn(has_area)) > 0) fitted.caveat = no_area;
  const auto is_same = [](Vec2 a, Vec2 b) { return length(a - b) < extent_range.min; };
  if (fitted.caveat.empty() && !std::ranges::equal(squared.corners, outline.corners, is_same)) {
    fitted.caveat = "was drawn a little off square, and was straightened";
  }
  return fitted;
}

Box tile_at(Vec2 point, bool stands, const Level& level) {
  const double half = level.tile / 2;
  return Box::around(point - Vec2{0, stands && level.view == View::side ? half : 0}, {half, half});
}

double without_noise(double number) {
  return std::round(number * 1e6) / 1e6 + 0.0;
}

Vec2 without_noise(Vec2 point) {
  return {without_noise(point.x), without_noise(point.y)};
}

Rect clean_rect(const Box& box) {
  return {without_noise(box.left), without_noise(box.top), without_noise(box.width()),
          without_noise(box.height())};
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

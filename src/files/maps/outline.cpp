#include "files/maps/outline.h"

#include <algorithm>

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

}  // namespace

Transform Transform::clockwise(double degrees) {
  const double cosine = cos_of_turns(degrees / 360);
  const double sine = sin_of_turns(degrees / 360);
  return {{cosine, sine}, {-sine, cosine}};
}

Transform Transform::then(const Transform& next) const {
  const Transform turn{next.x_axis, next.y_axis};
  return {turn(x_axis), turn(y_axis), next(origin)};
}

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

}  // namespace jumplab

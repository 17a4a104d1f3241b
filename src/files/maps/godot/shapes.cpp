#include "files/maps/godot/shapes.h"

#include <fmt/format.h>

#include "files/text/input_limits.h"
#include "files/text/numbers.h"

namespace jumplab {
namespace {

using Form = Outline::Form;

Vec2 vector_of(const Node& body, std::string_view key, Vec2 if_missing) {
  const Node* const value = body.find(key);
  return value != nullptr ? value->pair(coordinate_range) : if_missing;
}

std::vector<Vec2> points_of(const Node* array) {
  return array != nullptr ? points_in(*array) : std::vector<Vec2>();
}

Outline capsule(double radius, double height) {
  constexpr int steps = 8;
  Outline outline;
  for (const double end : {1, -1}) {
    for (int step = 0; step <= steps; ++step) {
      const double turns = 0.5 * step / steps;
      outline.corners.push_back(
          Vec2{radius * cos_of_turns(turns), radius * sin_of_turns(turns) + height / 2 - radius} *
          end);
    }
  }
  return outline;
}

// Each has Godot's default where the file states nothing.
std::vector<Outline> outlines_of(const Resources::Resource& shape) {
  const Node& body = *shape.body;
  const auto radius = [&] { return body.number_of("radius", {0, coordinate_range.max}, 10); };
  if (shape.type == "RectangleShape2D") {
    return {Outline::of(Box::around({}, vector_of(body, "size", {20, 20}) / 2))};
  }
  if (shape.type == "CircleShape2D") {
    return {Outline::of(Box::around({}, {radius(), radius()}), Form::ellipse)};
  }
  if (shape.type == "CapsuleShape2D") {
    return {capsule(radius(), body.number_of("height", {0, coordinate_range.max}, 30))};
  }
  if (shape.type == "SegmentShape2D") {
    return {{Form::line, {vector_of(body, "a", {}), vector_of(body, "b", {0, 10})}}};
  }
  if (shape.type == "ConvexPolygonShape2D") {
    return {{Form::polygon, points_of(body.find("points"))}};
  }
  std::vector<Outline> lines;
  const std::vector<Vec2> ends = points_of(body.find("segments"));
  for (std::size_t index = 0; index + 1 < ends.size(); index += 2) {
    lines.push_back({Form::line, {ends[index], ends[index + 1]}});
  }
  return lines;
}

Outline polygon_of(const SceneNode& node) {
  Outline outline{Form::polygon, points_of(node.find("polygon"))};
  if (node.number("build_mode", 0) == 1 && !outline.corners.empty()) {
    outline.form = Form::line;
    outline.corners.push_back(outline.corners.front());
  }
  return outline;
}

void add_shape(const SceneNode& node, Resources& resources, CollisionShapes& shapes) {
  const Transform transform = node.transform();
  std::vector<Outline> outlines;
  if (node.type == "CollisionPolygon2D") outlines = {polygon_of(node)};
  if (const Node* const ref = node.find("shape")) {
    const Resources::Resource shape = resources.resource(*ref, "collision shape");
    outlines = outlines_of(shape);
    if (shape.type == "WorldBoundaryShape2D") {
      const Vec2 normal = vector_of(*shape.body, "normal", {0, -1});
      const Vec2 point = normal * shape.body->number_of("distance", coordinate_range, 0);
      shapes.boundaries.push_back(
          {transform(point), normalized(transform(normal) - transform.origin)});
    }
  }
  const bool is_one_way = node.is_on("one_way_collision", false);
  if (is_one_way && normalized(transform.y_axis).y < 0.5) {
    shapes.caveat = "is one-way toward another side, and was taken as one-way from below";
  }
  for (const Outline& outline : outlines) {
    if (outline.corners.size() < 2) continue;
    (is_one_way ? shapes.one_way : shapes.solid).push_back(outline.transformed(transform));
  }
}

}  // namespace

CollisionShapes shapes_of(const SceneNode& object, Resources& resources) {
  CollisionShapes shapes;
  for (const SceneNode* child : object.children) {
    const bool is_shape = child->type == "CollisionShape2D" || child->type == "CollisionPolygon2D";
    if (is_shape && !child->is_on("disabled", false)) add_shape(*child, resources, shapes);
  }
  return shapes;
}

std::vector<Vec2> points_in(const Node& array) {
  if (array.numbers.size() > 2 * max_polygon_corners) {
    array.fail(fmt::format("over the limit of {} corners", max_polygon_corners));
  }
  if (array.numbers.size() % 2 != 0) array.fail("must be pairs of numbers");
  const Place place = array.place();
  std::vector<Vec2> points;
  for (std::size_t index = 0; index < array.numbers.size(); index += 2) {
    points.push_back({checked_number(array.numbers[index], coordinate_range, place),
                      checked_number(array.numbers[index + 1], coordinate_range, place)});
  }
  return points;
}

}  // namespace jumplab

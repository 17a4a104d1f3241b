#include "files/maps/godot/scene_tree.h"

#include <fmt/format.h>

#include <algorithm>
#include <numbers>
#include <utility>

#include "files/text/input_error.h"
#include "files/text/numbers.h"

namespace jumplab {
namespace {

Vec2 direction_of(double radians) {
  const double turns = radians / (2 * std::numbers::pi);
  // Godot saves six digits, so a quarter turn is a little off.
  const double quarters = std::round(4 * turns) / 4;
  const double exact = std::abs(turns - quarters) < 1e-5 ? quarters : turns;
  return {cos_of_turns(exact), sin_of_turns(exact)};
}

Transform own_transform(const SceneNode& node) {
  if (!node.is_2d()) return {};
  if (const Node* const whole = node.find("transform")) {
    const std::vector<double>& parts = whole->numbers;
    const auto is_in_range = [](double part) { return coordinate_range.contains(part); };
    if (parts.size() != 6 || !std::ranges::all_of(parts, is_in_range)) {
      whole->fail("must be a Transform2D of six numbers from " + range_text(coordinate_range));
    }
    return {{parts[0], parts[1]}, {parts[2], parts[3]}, {parts[4], parts[5]}};
  }
  const double rotation =
      node.number("rotation", node.number("rotation_degrees", 0) * std::numbers::pi / 180);
  const Vec2 of_a_control{node.number("offset_left", 0), node.number("offset_top", 0)};
  const Vec2 scale = node.vector("scale", {1, 1});
  const Vec2 skewed = direction_of(rotation + node.number("skew", 0));
  return {direction_of(rotation) * scale.x, Vec2{-skewed.y, skewed.x} * scale.y,
          node.vector("position", of_a_control)};
}

using Form = Outline::Form;

Vec2 vector_of(const Node& body, std::string_view key, Vec2 if_missing) {
  const Node* const value = body.find(key);
  return value != nullptr ? value->pair(coordinate_range) : if_missing;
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
    return {{Form::polygon, points_in(body.find("points"))}};
  }
  std::vector<Outline> lines;
  const std::vector<Vec2> ends = points_in(body.find("segments"));
  for (std::size_t index = 0; index + 1 < ends.size(); index += 2) {
    lines.push_back({Form::line, {ends[index], ends[index + 1]}});
  }
  return lines;
}

Outline polygon_of(const SceneNode& node) {
  Outline outline{Form::polygon, points_in(node.find("polygon"))};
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

const Node* SceneNode::find(std::string_view property) const {
  // NOLINTNEXTLINE(modernize-loop-convert): clang 14 cannot compile a reversed view.
  for (auto section = sections.rbegin(); section != sections.rend(); ++section) {
    if (const Node* const value = (*section)->body.find(property)) {
      return value->text == "null" ? nullptr : value;
    }
  }
  return nullptr;
}

double SceneNode::number(std::string_view property, double if_missing) const {
  const Node* const value = find(property);
  return value != nullptr ? value->number({coordinate_range.min, UINT32_MAX}) : if_missing;
}

Vec2 SceneNode::vector(std::string_view property, Vec2 if_missing) const {
  const Node* const value = find(property);
  return value != nullptr ? value->pair(coordinate_range) : if_missing;
}

bool SceneNode::is_on(std::string_view property, bool if_missing) const {
  const Node* const value = find(property);
  return value != nullptr ? value->text == "true" : if_missing;
}

std::map<std::string, const Node*> SceneNode::properties_from(std::string_view prefix) const {
  std::map<std::string, const Node*> found;
  for (const TextResource::Section* section : sections) {
    for (const Node& value : section->body.children) {
      if (value.key.starts_with(prefix)) found[value.key] = &value;
    }
  }
  return found;
}

bool SceneNode::is_2d() const {
  // There are too many kinds of Node2D and Control to list those instead.
  constexpr auto placeless = std::to_array<std::string_view>(
      {"Node", "CanvasLayer", "ParallaxBackground", "Timer", "AnimationPlayer", "AnimationTree",
       "AudioStreamPlayer", "NavigationAgent2D", "SubViewport", "Window", "WorldEnvironment",
       "ResourcePreloader", "HTTPRequest", "MultiplayerSpawner", "MultiplayerSynchronizer"});
  return !type.ends_with("3D") && std::ranges::find(placeless, type) == placeless.end();
}

const SceneNode* SceneNode::disabled_by() const {
  constexpr double inherits = 0;
  constexpr double disabled = 4;
  const SceneNode* node = this;
  while (node != nullptr && node->number("process_mode", inherits) == inherits) node = node->parent;
  return node != nullptr && node->number("process_mode", inherits) == disabled ? node : nullptr;
}

// A parent that has no place in 2D passes none on.
// NOLINTNEXTLINE(misc-no-recursion): the tree's depth is bounded.
Transform SceneNode::parent_transform() const {
  return parent != nullptr && parent->is_2d() && !is_on("top_level", false) ? parent->transform()
                                                                            : Transform{};
}

// NOLINTNEXTLINE(misc-no-recursion): likewise.
Transform SceneNode::transform() const {
  const Transform whole = own_transform(*this).then(cell).then(parent_transform());
  for (const Vec2 part : {whole.x_axis, whole.y_axis, whole.origin}) {
    if (length(part) > 2 * coordinate_range.max) {
      header().fail(
          fmt::format("reaches past the limit of {} px from the origin", coordinate_range.max));
    }
  }
  return whole;
}

CollisionShapes shapes_of(const SceneNode& object, Resources& resources, bool disabled) {
  CollisionShapes shapes;
  for (const SceneNode* child : object.children) {
    const bool is_shape = child->type == "CollisionShape2D" || child->type == "CollisionPolygon2D";
    if (is_shape && child->is_on("disabled", false) == disabled) {
      add_shape(*child, resources, shapes);
    }
  }
  return shapes;
}

SceneTree::SceneTree(const TextResource& scene, Resources& resources, MapBuilder& builder)
    : resources_(&resources), builder_(&builder) {
  scene.refuse_godot3();
  expand(scene, add_node(nullptr, "", scene.sections().front().header), {});
}

void SceneTree::add_instance(const Node& ref, SceneNode& parent, const Transform& cell) {
  SceneNode& node = add_node(&parent, "", ref);
  node.cell = cell;
  instance(ref, node, parent.made_by);
  if (node.name.empty()) node.name = node.scenes.front();
}

SceneNode* SceneTree::find(SceneNode& from, std::string_view path) const {
  SceneNode* node = &from;
  while (node != nullptr && !path.empty()) {
    const std::string_view step = path.substr(0, path.find('/'));
    path.remove_prefix(std::min(step.size() + 1, path.size()));
    if (step == "..") {
      node = node->parent;
    } else if (step.starts_with('%')) {
      auto unique = by_unique_name_.find({node, std::string(step.substr(1))});
      if (unique == by_unique_name_.end()) {
        unique = by_unique_name_.find({node->owner, std::string(step.substr(1))});
      }
      node = unique == by_unique_name_.end() ? nullptr : unique->second;
    } else if (step != ".") {
      const auto child = by_name_.find({node, std::string(step)});
      node = child == by_name_.end() ? nullptr : child->second;
    }
  }
  return node;
}

SceneNode& SceneTree::add_node(SceneNode* parent, std::string name, const Node& where) {
  count_work(where);
  int depth = 0;
  for (const SceneNode* above = parent; above != nullptr; above = above->parent) ++depth;
  if (depth > max_nesting) where.fail(nested_too_deep());
  SceneNode& node = nodes_.emplace_back(SceneNode{.name = std::move(name), .parent = parent});
  if (parent != nullptr) parent->children.push_back(&node);
  by_name_[{parent, node.name}] = &node;
  return node;
}

SceneNode* SceneTree::node_for(const Node& header, SceneNode& root) {
  const std::string name = header.require("name").text;
  SceneNode* const parent = find(root, header.require("parent").text);
  const bool is_placeholder = header.find("instance_placeholder") != nullptr;
  if (!is_placeholder && header.find("instance") == nullptr && header.find("type") == nullptr) {
    count_work(header);
    return parent != nullptr ? find(*parent, name) : nullptr;
  }
  if (is_placeholder) {
    builder_->note_missing(in_quotes(name) +
                           " is a placeholder that a script loads, and was left out");
  }
  // Godot too keeps a node whose parent has gone.
  if (parent == nullptr) {
    builder_->note(
        fmt::format("the parent {} is not there, so its children were put under the root",
                    in_quotes(header.text_of("parent"))));
  }
  return &add_node(parent != nullptr ? parent : &root, name, header);
}

// NOLINTNEXTLINE(misc-no-recursion): `instance` bounds the depth.
void SceneTree::expand(const TextResource& scene, SceneNode& root,
                       std::vector<const TextResource*> chain) {
  chain.push_back(&scene);
  bool has_root = false;
  for (const TextResource::Section& section : scene.sections()) {
    const Node& header = section.header;
    if (header.key != "node") continue;
    const Node* const instanced = header.find("instance");
    SceneNode* node = &root;
    if (std::exchange(has_root, true)) {
      node = node_for(header, root);
      if (node == nullptr) continue;
    } else if (root.name.empty()) {
      root.name = header.require("name").text;
    }
    if (node != &root && node->owner == nullptr) node->owner = &root;
    if (section.body.text_of("unique_name_in_owner") == "true") {
      by_unique_name_[{node->owner, node->name}] = node;
    }
    if (node->made_by.size() < chain.size()) node->made_by = chain;
    if (instanced != nullptr) instance(*instanced, *node, chain);
    if (const Node* const type = header.find("type")) node->type = type->text;
    node->sections.push_back(&section);
    constexpr std::size_t properties_per_node = 50;  // So many take as long as a node does.
    work_ += section.body.children.size() / properties_per_node;
  }
  if (!has_root) {
    throw InputError({scene.source()}, "has no nodes, so it is not a scene, or is cut off");
  }
}

// NOLINTNEXTLINE(misc-no-recursion): bounded.
void SceneTree::instance(const Node& ref, SceneNode& node,
                         const std::vector<const TextResource*>& chain) {
  count_work(ref);
  const std::string path = resources_->path_text(ref);
  const TextResource* const scene = resources_->file(ref);
  node.scenes.push_back(Resources::Path(scene != nullptr ? scene->source() : path).stem().string());
  if (scene == nullptr || scene->is_from_godot3()) {
    return builder_->note_missing(
        fmt::format("the scene {} is {}, so any collision in it is left out", in_quotes(path),
                    scene == nullptr ? "missing or not saved as text" : "from Godot 3"));
  }
  if (std::ranges::count(chain, scene) > 0) {
    ref.fail(fmt::format("the scene {} instances itself, which would never end", in_quotes(path)));
  }
  if (std::ssize(chain) > max_nesting) ref.fail(nested_too_deep());
  expand(*scene, node, chain);
}

void SceneTree::count_work(const Node& where) {
  if (++work_ > most_nodes) {
    where.fail(fmt::format("over the limit of {} nodes and instances in a scene", most_nodes));
  }
}

}  // namespace jumplab

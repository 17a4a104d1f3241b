#pragma once

#include <deque>
#include <map>

#include "files/maps/godot/resources.h"
#include "files/maps/map.h"

namespace jumplab {

// A node as the running game has it, with all that it inherits from the scenes that it instances.
struct SceneNode {
  std::string name;
  std::string type;  // Empty if its scene is missing.
  SceneNode* parent = nullptr;
  std::vector<SceneNode*> children;
  std::vector<const TextResource::Section*> sections;  // A later one overrides.
  std::vector<std::string> scenes;  // The stems of those that it is an instance of.
  // The scenes that were being instanced, outermost first.
  std::vector<const TextResource*> made_by;
  const SceneNode* owner = nullptr;  // The root of the scene that declares it.
  Transform cell;                    // Of a scene that is placed as a tile.

  // For messages. A tile whose scene is missing has only its layer's.
  const Node& header() const { return (sections.empty() ? parent : this)->sections.back()->header; }
  const Node* find(std::string_view property) const;
  double number(std::string_view property, double if_missing) const;
  Vec2 vector(std::string_view property, Vec2 if_missing) const;
  bool is_on(std::string_view property, bool if_missing) const;
  // The bits of a collision layer or mask.
  std::uint32_t layers(std::string_view property) const {
    return static_cast<std::uint32_t>(std::max(number(property, 1), 0.0));
  }
  // Each that starts so, by its name.
  std::map<std::string, const Node*> properties_from(std::string_view prefix) const;

  // Whether it has a place in 2D, and passes that on to its children.
  bool is_2d() const;
  // It or the node above whose process mode switches it off. Null if it runs.
  const SceneNode* disabled_by() const;
  // From its parent's coordinates to the scene's, and from its own.
  Transform parent_transform() const;
  Transform transform() const;
};

// Those of one body or area, in the scene's coordinates.
struct CollisionShapes {
  // A WorldBoundaryShape2D, which has no end.
  struct Boundary {
    Vec2 point;
    Vec2 normal;
  };

  std::vector<Outline> solid;
  std::vector<Outline> one_way;
  std::vector<Boundary> boundaries;
  std::string_view caveat;
};

// With `disabled`, those that a script must switch on first.
CollisionShapes shapes_of(const SceneNode& object, Resources& resources, bool disabled = false);

class SceneTree {
 public:
  static constexpr std::size_t most_nodes = 200'000;

  SceneTree(const TextResource& scene, Resources& resources, MapBuilder& builder);

  // A parent comes before its children.
  std::deque<SceneNode>& nodes() { return nodes_; }
  const std::deque<SceneNode>& nodes() const { return nodes_; }
  // As a tile does. `ref` names the scene.
  void add_instance(const Node& ref, SceneNode& parent, const Transform& cell);
  // By a path such as "../Lift" or "%Lift". Null if there is none.
  SceneNode* find(SceneNode& from, std::string_view path) const;

 private:
  SceneNode& add_node(SceneNode* parent, std::string name, const Node& where);
  // A new one, or the one that the header overrides. Null if that is not there.
  SceneNode* node_for(const Node& header, SceneNode& root);
  void expand(const TextResource& scene, SceneNode& root, std::vector<const TextResource*> chain);
  void instance(const Node& ref, SceneNode& node, const std::vector<const TextResource*>& chain);
  void count_work(const Node& where);

  Resources* resources_;
  MapBuilder* builder_;
  std::deque<SceneNode> nodes_;
  std::map<std::pair<const SceneNode*, std::string>, SceneNode*> by_name_;
  std::map<std::pair<const SceneNode*, std::string>, SceneNode*> by_unique_name_;  // And owner.
  std::size_t work_ = 0;
};

}  // namespace jumplab

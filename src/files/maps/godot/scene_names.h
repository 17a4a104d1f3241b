#pragma once

#include "files/maps/godot/scene_tree.h"

namespace jumplab {

// Tells the objects of a scene from the nodes that only hold them, and gives each its names.
class SceneNames {
 public:
  SceneNames(SceneTree& tree, const Resources& resources);

  // A small instanced scene, such as a coin, whose names hold for all that is in it.
  bool is_prop(const SceneNode& node) const;
  bool has_collision_in(const SceneNode& node) const {
    return contents_.at(&node).collision_objects > 0;
  }
  // It has the name, or the camera.
  bool is_player(const SceneNode& node) const;

  // With no medium and no hint.
  Part part_for(const SceneNode& node) const;

 private:
  struct Contents {
    int collision_objects = 0;
    bool has_tiles = false;
    bool has_camera = false;
  };

  void add_names_of(const SceneNode& node, std::vector<std::string>& names) const;

  const Resources* resources_;
  std::map<const SceneNode*, Contents> contents_;
};

bool is_collision_object(const SceneNode& node);

}  // namespace jumplab

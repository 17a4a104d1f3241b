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
  // No other node has more of the signs of one.
  bool is_player(const SceneNode& node) const {
    return best_sign_ != PlayerSign::none && player_sign_of(node) == best_sign_;
  }

  // With no medium and no hint.
  Part part_for(const SceneNode& node) const;

 private:
  struct Contents {
    int collision_objects = 0;
    bool has_tiles = false;
    bool has_camera = false;
  };

  enum class PlayerSign { none, script, camera, name };

  PlayerSign player_sign_of(const SceneNode& node) const;
  void add_names_of(const SceneNode& node, std::vector<std::string>& names) const;

  const Resources* resources_;
  std::map<const SceneNode*, Contents> contents_;
  PlayerSign best_sign_ = PlayerSign::none;
};

bool is_collision_object(const SceneNode& node);

}  // namespace jumplab

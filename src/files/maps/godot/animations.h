#pragma once

#include "files/maps/godot/scene_tree.h"

namespace jumplab {

// How the scene's AnimationPlayers move its nodes.
class Animations {
 public:
  // What one animation does to the picture of a Sprite2D.
  struct Clip {
    std::string name;
    bool autoplays = false;
    double length = 1;
    std::map<std::string, const Node*> keys;  // By property.
  };

  Animations(SceneTree& tree, Resources& resources);

  struct Movement {
    Vec2 to_start;                 // From where the scene has it.
    std::optional<Motion> motion;  // With no stops, if a mover cannot do it.
    bool is_evened_out = false;    // Its pace varies in ways that a mover's cannot.
  };
  // By its own track, or by that of a node that it hangs from.
  Movement movement_of(const SceneNode& node) const;

  std::span<const Clip> clips_of(const SceneNode& sprite) const;

 private:
  void read_clips(SceneTree& tree, SceneNode& root, const Node& animation, Clip named);
  void count_work(const Node& animation, const Node& track);
  void read_player(SceneTree& tree, SceneNode& player, Resources& resources);
  // At a `speed` of 0 it does not play by itself.
  void read_tracks(SceneTree& tree, SceneNode& root, const Node& animation, double speed);

  std::map<const SceneNode*, Movement> movements_;
  std::map<const SceneNode*, std::vector<Clip>> clips_;
  std::size_t work_ = 0;
};

}  // namespace jumplab

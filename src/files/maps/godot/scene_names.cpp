#include "files/maps/godot/scene_names.h"

#include <algorithm>

#include "files/maps/clues.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

// Godot numbers copies, as in "Coin12".
std::string without_number(const std::string& name) {
  const std::size_t last = name.find_last_not_of("0123456789_ ");
  return last == std::string::npos || name.ends_with("2D") ? name : name.substr(0, last + 1);
}

}  // namespace

bool is_collision_object(const SceneNode& node) {
  return node.type == "Area2D" || node.type.ends_with("Body2D");
}

SceneNames::SceneNames(SceneTree& tree, const Resources& resources) : resources_(&resources) {
  std::for_each(tree.nodes().rbegin(), tree.nodes().rend(), [&](const SceneNode& node) {
    Contents& own = contents_[&node];
    own.collision_objects += is_collision_object(node) ? 1 : 0;
    own.has_tiles = own.has_tiles || node.type.starts_with("TileMap");
    own.has_camera = own.has_camera || node.type == "Camera2D";
    Contents& around = contents_[node.parent];
    around.collision_objects += own.collision_objects;
    around.has_tiles = around.has_tiles || own.has_tiles;
    around.has_camera = around.has_camera || own.has_camera;
  });
  for (const SceneNode& node : tree.nodes()) {
    best_sign_ = std::max(best_sign_, player_sign_of(node));
  }
}

bool SceneNames::is_prop(const SceneNode& node) const {
  constexpr int most_collision_objects = 4;
  const Contents& contents = contents_.at(&node);
  return node.parent != nullptr && !node.scenes.empty() && !contents.has_tiles &&
         contents.collision_objects <= most_collision_objects;
}

SceneNames::PlayerSign SceneNames::player_sign_of(const SceneNode& node) const {
  using enum PlayerSign;
  if (node.type == "Area2D") return without_number(node.name) == "Player" ? script : none;
  if (node.type != "CharacterBody2D" && node.type != "RigidBody2D") return none;
  if (Words(node.name).any_of(player_words)) return name;
  if (contents_.at(&node).has_camera) return camera;
  // An enemy's script may well be "chase_player".
  const auto starts_so = [](const std::string& one) {
    return lowered(one).starts_with("player") || lowered(one).starts_with("hero");
  };
  return std::ranges::any_of(part_for(node).names, starts_so) ? script : none;
}

Part SceneNames::part_for(const SceneNode& node) const {
  Part part{.detail = without_number(node.name)};
  add_names_of(node, part.names);
  // A level's own name says nothing of what is in it.
  bool is_in_a_level = false;
  for (const SceneNode* above = node.parent; above != nullptr; above = above->parent) {
    if (is_prop(*above)) {
      part.detail = without_number(above->name) + "/" + part.detail;
      add_names_of(*above, part.names);
      continue;
    }
    if (part.layer.empty()) part.layer = without_number(above->name);
    is_in_a_level = is_in_a_level || above->parent == nullptr || !above->scenes.empty();
    if (!is_in_a_level) part.layer_names.push_back(without_number(above->name));
  }
  if (part.layer.empty()) part.layer = node.name;
  return part;
}

void SceneNames::add_names_of(const SceneNode& node, std::vector<std::string>& names) const {
  names.push_back(without_number(node.name));
  names.insert(names.end(), node.scenes.begin(), node.scenes.end());
  for (const TextResource::Section* section : node.sections) {
    const Node* const groups = section->header.find("groups");
    if (groups == nullptr) continue;
    for (const Node& group : groups->children) names.push_back(group.text);
  }
  if (const Node* const script = node.find("script")) {
    names.push_back(Resources::Path(resources_->path_text(*script)).stem().string());
  }
}

}  // namespace jumplab

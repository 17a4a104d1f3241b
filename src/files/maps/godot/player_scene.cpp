#include <algorithm>

#include "files/maps/evidence.h"
#include "files/maps/godot/sprites.h"
#include "files/maps/readers.h"

namespace jumplab {
namespace {

// The scene may be the player's own, or a level that holds them.
const SceneNode& player_in(SceneTree& tree) {
  return *std::ranges::max_element(tree.nodes(), {}, [](const SceneNode& node) {
    const bool is_body = node.type == "CharacterBody2D" || node.type == "RigidBody2D";
    const bool has_camera = std::ranges::count(node.children, "Camera2D", &SceneNode::type) > 0;
    return std::tuple(is_body, is_body && node.parent == nullptr,
                      is_body && Words(node.name).any_of(player_words), is_body && has_camera);
  });
}

bool is_shown_under(const SceneNode& node, const SceneNode& player) {
  for (const SceneNode* at = &node; at != nullptr && at->is_2d(); at = at->parent) {
    if (at == &player) return true;
    if (!at->is_on("visible", true)) break;
  }
  return false;
}

}  // namespace

HeroSheet read_godot_player(std::string_view text, const std::string& source,
                            const MapFiles& files) {
  MapBuilder builder(source, {});
  Resources resources(files);
  const TextResource& scene = resources.add(text, source);
  GodotSprites sprites(resources, builder);
  if (scene.sections().front().header.key == "gd_resource") {
    scene.refuse_godot3();
    return {sprites.of_frames(scene.sections().back().body)};
  }

  SceneTree tree(scene, resources, builder);
  const SceneNode& player = player_in(tree);
  const Animations animations(tree, resources);
  HeroSheet sheet;
  Vec2 feet;
  if (const CollisionShapes shapes = shapes_of(player, resources); !shapes.solid.empty()) {
    Box box = shapes.solid.front().bounds();
    for (const Outline& shape : shapes.solid) box = box.joined(shape.bounds());
    feet = {box.centre().x, box.bottom};
    sheet.stands_on_origin = true;
    sheet.hitbox = without_noise(box.size());
    sheet.collision_mask = player.layers("collision_mask");
  }
  // A gun or a shadow has fewer animations than the body.
  for (const SceneNode& node : tree.nodes()) {
    if (!node.type.ends_with("Sprite2D") || !is_shown_under(node, player)) continue;
    std::vector<NamedSprite> found = sprites.of_node(node, animations, true);
    if (found.size() <= sheet.animations.size()) continue;
    for (NamedSprite& one : found) {
      one.sprite = one.sprite.transformed(node.transform().then(Transform::shift(Vec2{} - feet)));
    }
    sheet.animations = std::move(found);
  }
  return sheet;
}

}  // namespace jumplab

#pragma once

#include "files/maps/godot/scene_tree.h"

namespace jumplab {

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

CollisionShapes shapes_of(const SceneNode& object, Resources& resources);

// Of a PackedVector2Array.
std::vector<Vec2> points_in(const Node& array);

}  // namespace jumplab

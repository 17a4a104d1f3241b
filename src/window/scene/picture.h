#pragma once

#include <functional>
#include <memory>
#include <string>

#include "physics/level/terrain.h"
#include "window/scene/art_look.h"

namespace jumplab {

// A whole level as it starts, for a thumbnail, a preview or a page. It has none of the user's text.
struct Picture {
  Scene scene;
  Projection projection;
};

// As large as it fits into `area`, under `marks`. `art` may be null.
Picture picture_of(const std::shared_ptr<const Terrain>& terrain, ArtLook* art, const Box& area,
                   double ui_scale, const std::function<void(Canvas&)>& marks = {});

// The scene as an SVG element.
std::string svg_of(const Scene& scene);

}  // namespace jumplab

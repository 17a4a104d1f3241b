#pragma once

#include <imgui.h>

#include "physics/geometry/geometry.h"
#include "window/scene/palette.h"

namespace jumplab {

inline ImVec2 im(Vec2 v) {
  return {static_cast<float>(v.x), static_cast<float>(v.y)};
}
inline Vec2 vec(ImVec2 v) {
  return {v.x, v.y};
}

inline ImVec4 im_floats(Colour colour) {
  const auto channel = [&](unsigned shift) {
    return static_cast<float>((colour.rgb >> shift) & 0xFFU) / 255;
  };
  return {channel(16), channel(8), channel(0), colour.opacity};
}

inline ImU32 im(Colour colour) {
  return ImGui::ColorConvertFloat4ToU32(im_floats(colour));
}

}  // namespace jumplab

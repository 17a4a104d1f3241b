#include "window/ui/panels.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {

void paint_mark(MarkKind kind, Vec2 centre) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float size = px(4);
  const auto at = [&](double x, double y) { return im(centre + Vec2{x, y} * size); };
  const auto stroke = [&](std::array<ImVec2, 2> ends) {
    list.AddPolyline(ends.data(), 2, im(palette::error), ImDrawFlags_None, px(2));
  };
  switch (kind) {
    case MarkKind::jump:
      return list.AddTriangleFilled(at(0, -1), at(1, 1), at(-1, 1), im(palette::accent));
    case MarkKind::landing:
      return list.AddRectFilled(at(-0.9, 0.4), at(0.9, 1), im(palette::text_soft));
    case MarkKind::fall:
      return list.AddTriangleFilled(at(-1.2, -1), at(1.2, -1), at(0, 1.3), im(palette::pull));
    case MarkKind::assist:
      return list.AddCircle(im(centre), size, im(palette::checkpoint), 0, px(1.5));
    case MarkKind::change:
      return list.AddQuadFilled(at(0, -1.2), at(1.2, 0), at(0, 1.2), at(-1.2, 0),
                                im(palette::changed));
    case MarkKind::other: return list.AddCircleFilled(im(centre), size / 2, im(palette::text_dim));
    case MarkKind::refusal: stroke({at(-1, -1), at(1, 1)}); stroke({at(-1, 1), at(1, -1)});
  }
}

}  // namespace jumplab

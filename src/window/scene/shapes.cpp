#include "window/scene/shapes.h"

#include <algorithm>

namespace jumplab {
// The nearest free place is the wanted one, or lies against the edges of what is in the way.
std::optional<Box> free_place(const Box& wanted, const std::vector<Box>& taken, const Box& area,
                              double farthest) {
  constexpr double gap = 2;
  const Box corners = Box::between(area.top_left(), area.bottom_right() - wanted.size());
  const Vec2 first = corners.nearest_to(wanted.top_left());
  const auto box_at = [&](Vec2 corner) { return Box::between(corner, corner + wanted.size()); };

  std::vector<Box> near;
  std::ranges::copy_if(taken, std::back_inserter(near),
                       [&](const Box& box) { return box.meets(box_at(first).grown(farthest)); });
  std::vector xs{first.x};
  std::vector ys{first.y};
  for (const Box& box : near) {
    xs.insert(xs.end(), {box.left - gap - wanted.width(), box.right + gap});
    ys.insert(ys.end(), {box.top - gap - wanted.height(), box.bottom + gap});
  }

  std::optional<Box> best;
  for (const double x : xs) {
    for (const double y : ys) {
      const Vec2 corner{x, y};
      const auto is_in_the_way = [&](const Box& box) { return box.overlaps(box_at(corner)); };
      if (length(corner - first) >= farthest || !corners.contains(corner) ||
          std::ranges::any_of(near, is_in_the_way)) {
        continue;
      }
      farthest = length(corner - first);
      best = box_at(corner);
    }
  }
  return best;
}

std::vector<std::optional<Box>> lay_out_labels(const Scene& scene,
                                               const std::function<Vec2(const Label&)>& size_of) {
  constexpr double most_lines_away = 9;
  std::vector<const Label*> labels;
  std::vector<std::optional<Box>> places;
  std::vector<Box> taken = scene.kept_clear;
  for (const Shape& shape : scene.shapes) {
    const auto* const label = std::get_if<Label>(&shape);
    if (label == nullptr) continue;
    const Vec2 size = size_of(*label);
    const Vec2 corner = label->at - Vec2{size.x * label->anchor.x, size.y * label->anchor.y};
    labels.push_back(label);
    places.emplace_back(Box::between(corner, corner + size));
    if (!label->is_tag && label->style.colour.visible()) taken.push_back(*places.back());
  }

  for (std::size_t index = 0; index < labels.size(); ++index) {
    if (!labels[index]->is_tag) continue;
    places[index] =
        free_place(*places[index], taken, scene.area, most_lines_away * labels[index]->style.size);
    if (places[index]) taken.push_back(*places[index]);
  }
  return places;
}

}  // namespace jumplab

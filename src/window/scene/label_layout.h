#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "window/scene/shapes.h"

namespace jumplab {

// Where each label of a scene goes, in the order of its shapes. A tag takes the nearest place that
// is clear of other labels and of what the scene keeps clear, and gets none if all near it are
// taken. `size_of` gives a label's size with its plate.
std::vector<std::optional<Box>> lay_out_labels(const Scene& scene,
                                               const std::function<Vec2(const Label&)>& size_of);

}  // namespace jumplab

#pragma once

namespace jumplab {

void apply_theme(double ui_scale);

// Points to pixels, at the scale that the theme was applied with.
float px(double points);

}  // namespace jumplab

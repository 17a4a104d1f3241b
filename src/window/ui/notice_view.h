#pragma once

#include "window/ui/ui_context.h"

namespace jumplab {

// The workbench's notice, if it has one, at the foot of `area`.
void draw_notice(UiContext& ui, const Box& area);
// Its question, likewise, at the head.
void draw_question(UiContext& ui, const Box& area);

}  // namespace jumplab

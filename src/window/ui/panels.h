#pragma once

#include "analysis/history/event_log.h"
#include "session/commands/commands.h"
#include "session/settings/bindings.h"
#include "window/ui/menu_items.h"
#include "window/ui/ui_context.h"

namespace jumplab {

// The parts of the interface that keep no state of their own.

// Returns its height.
double draw_top_bar(UiContext& ui, PresetMenu& presets);

// What the physics decided on the shown tick, and the tools to look closer.
void draw_inspect_panel(UiContext& ui);

// What the open level is, and what can be put into it while it runs.
void draw_level_panel(UiContext& ui);

// What the search found, and what the tuning has changed of that.
void draw_reach_panel(UiContext& ui);
void draw_unsafe_respawns(UiContext& ui, const std::vector<UnsafeRespawn>& respawns);

// The row of buttons that move through time.
void draw_transport(UiContext& ui);

// The workbench's notice, if it has one, at the foot of `area`.
void draw_notices(UiContext& ui, const Box& area);
// Its question, likewise, at the head.
void draw_question(UiContext& ui, const Box& area);

// Every key and what it does.
void draw_key_list(Scope scope, const ControlNames& names);
void draw_mouse_list();

// Each kind has a shape as well as a colour.
void paint_mark(MarkKind kind, Vec2 centre);

}  // namespace jumplab

#pragma once

#include <optional>
#include <vector>

#include "analysis/history/event_log.h"
#include "window/ui/feel/feel_panel.h"
#include "window/ui/menu_items.h"
#include "window/ui/ui_context.h"

namespace jumplab {

// Returns its height.
double draw_top_bar(UiContext& ui, PresetMenu& presets);

// What the physics decided on the shown tick, and the tools to look closer.
void draw_inspect_panel(UiContext& ui);

// What the open level is, and what can be put into it while it runs.
void draw_level_panel(UiContext& ui);

// What the search found, and what the tuning has changed of that.
void draw_reach_panel(UiContext& ui);
void draw_unsafe_respawns(UiContext& ui, const std::vector<UnsafeRespawn>& respawns);

// How simulated players fare in the room that the player is in, and how real ones have.
void draw_crowd_panel(UiContext& ui);
// Against the tuning that is compared with, if there is one.
void draw_change_of_difficulty(UiContext& ui);
// A bar for each listed room. Returns the one that was clicked.
std::optional<std::size_t> draw_difficulty_curve(UiContext& ui);

// The tunings A and B, their ghost, and a table of all that differs between them.
class ComparePanel {
 public:
  void draw(UiContext& ui);

 private:
  void draw_slot(UiContext& ui, Slot slot);
  void draw_figure_table(UiContext& ui, const Tuning& a, const Tuning& b);

  PresetMenu presets_;
  FeelCache feel_a_;
  FeelCache feel_b_;
};

// All that happened, newest first. A click on a line goes to its tick.
class LogPanel {
 public:
  void draw(UiContext& ui);

 private:
  bool reasons_only_ = false;
  std::vector<const LogEntry*> lines_;
};

// Every room with its picture and its verdict, and why the open one is not ok.
class RoomsPanel {
 public:
  void draw(UiContext& ui, const Box& area);

 private:
  void draw_options(UiContext& ui);
  void draw_list(UiContext& ui, float height);

  bool only_broken_ = false;
  std::optional<std::size_t> scrolled_to_;
};

// Each kind has a shape as well as a colour.
void paint_mark(MarkKind kind, Vec2 centre);

}  // namespace jumplab

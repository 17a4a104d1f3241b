#pragma once

#include <cstdint>

namespace jumplab {

// Each has its row in session/commands/commands.cpp.
// clang-format off
enum class CommandId : std::uint8_t {
  overlay, panels, restart, pause, step_back, step_forward, rewind, previous_mark, next_mark,
  slower, faster, mark_in, mark_out, loop, watch, play_on, bring_back, fit_view, swap_tunings,
  call_ghost_back, editor, play_from_pointer, play_from_spawn, select_tool, paint_tool, erase_tool,
  solid_tool, one_way_tool, pit_tool, mover_tool, hazard_tool, spawn_tool, goal_tool, coin_tool,
  ladder_tool, erase, cut, copy, paste, duplicate, select_all, nudge, new_level, undo, redo, find,
  open, save, save_as, export_tuning, save_replay, save_test, mute, help, full_screen, screenshot,
  cancel, quit, save_level, save_level_as, save_tuning, save_tuning_as, save_project,
  save_project_as, open_folder, open_kept, my_game, share, close_project, go_to_parting,
  fit_to_trace, close_trace, add_to_project, rooms, play_demo, play_level, first_steps, bindings,
  map_roles, take_shown_tuning, revert_tuning, copy_to_other_slot, stop_comparing,
  count,
};
// clang-format on

}  // namespace jumplab

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "analysis/feel/figure.h"
#include "files/storage/user_folder.h"
#include "session/document/autosaver.h"
#include "session/document/reloader.h"
#include "session/editor/editor.h"
#include "session/input/shortcuts.h"
#include "session/play/play_mode.h"
#include "session/run/run.h"
#include "session/workbench/reach_worker.h"

namespace jumplab {

struct WorkbenchOptions {
  std::size_t history_budget = default_history_budget;
  std::optional<UserFolder> user_folder;  // Without one, nothing is kept for the next start.
  bool play = false;                      // Whether to start in play mode.
  FrameBudget::Clock clock;               // Without one, ticks may take as long as they like.
};

// Every action of the user's, with no window. An action that fails changes nothing, returns false
// and leaves a notice.
class Workbench {
 public:
  explicit Workbench(const Setup& setup, const WorkbenchOptions& options = {});
  Workbench(const Workbench&) = delete;
  Workbench& operator=(const Workbench&) = delete;

  const Document& document() const { return document_; }
  const Run& run() const { return run_; }
  Run& run() { return run_; }  // For moving through time, which never touches the tuning.
  const Simulation& simulation() const { return run_.simulation(); }
  FrameBudget& frame_budget() { return frame_budget_; }
  KeyScope key_scope() const {
    if (editing_) return KeyScope::editor;
    return play_.on() ? KeyScope::game : KeyScope::lab;
  }
  const std::optional<UserFolder>& user_folder() const { return user_folder_; }

  // The run: workbench.cpp

  void advance(Duration elapsed);
  void run_ticks(TickNumber count);
  void step_forward();
  void restart();

  void apply(const Change& change);
  bool add_balls(const BallGroup& group);
  void go_to(const Station& station) { apply(PlacePlayer{station.at, true}); }

  // As a game: workbench_playing.cpp
  const PlayMode& play() const { return play_; }
  void play_demo();
  void play_next_level();
  // From its start. If it was made for another tuning than the open one, it first asks which.
  void play_level();
  void play_again();
  void play_with_level_tuning();
  void set_assists(bool assists_on);
  // Paused on the very tick.
  void visit_lab();
  void return_to_game();

  // Tuning: workbench_tuning.cpp

  void set(const Setting& setting);
  bool set_typed(const Parameter& parameter, std::string_view text);
  // Solves for the constants, starting `from` a tuning, and takes the nearest if it must.
  void fit(Figure figure, double target, const Tuning& from);
  // A bare length is in tiles.
  bool fit_typed(Figure figure, std::string_view text);
  void revert_tuning();
  // The one that the shown tick was played with.
  void take_shown_tuning();
  void resume_draft(std::size_t index);
  void swap_tunings();
  void copy_to_other_slot();
  void stop_comparing();

  // All changes to one thing while this is on are one step to undo.
  void set_dragging(bool dragging) { document_.set_in_gesture(dragging); }
  void undo();
  void redo();

  // The level editor: workbench_editing.cpp

  // While it is open, the run stands still.
  bool editing() const { return editing_; }
  Editor& editor() { return editor_; }
  void start_editing();
  // Plays the edited level, from its spawn unless a place is given.
  void stop_editing(std::optional<Vec2> player_centre = {});
  void new_level();
  void resume_level_draft(std::size_t index);
  // The run's tick, or while editing the level as it starts.
  const Simulation& picture();

  // Reach: workbench_reach.cpp

  // Call on each frame. It is compared with the other slot, or else with the saved tuning.
  void follow_reach(bool wanted);
  void search_from(std::optional<Vec2> point);
  std::optional<Vec2> search_start() const;
  const ReachWorker& reach_worker() const { return reach_; }
  // Null until there is one for the open level, however stale.
  std::shared_ptr<const ReachAnswer> reach() const;

  // Files: workbench_files.cpp

  // By built-in name or by path.
  bool open_level(const std::string& name);
  bool open_next_level();
  // The choices are remembered for that map.
  bool open_map(const Path& path, const ImportChoices& choices);
  bool open_tuning(const std::string& name, std::optional<Slot> slot = {});
  // A tuning, a level, a tape or a replay, whichever the file holds.
  bool open_file(const Path& path);
  bool save_tuning(const Path& path);
  // Which of the two a plain "save" is for: the level in the editor, or if only it has changes.
  bool save_means_level() const {
    return editing_ || (document_.levels().open().modified() && !document_.draft().modified());
  }
  bool save_level(const Path& path);
  bool save_replay(const Path& path);
  // The marked range, or else the run so far, as a tape with `expect` lines.
  bool save_test(const Path& path);
  bool save_bytes(const Path& path, std::string_view bytes);

  // Reloads what was saved elsewhere, and keeps unsaved work safe. Call it also while nothing is
  // drawn. Returns whether there is something new to show.
  bool tend_files(Duration elapsed);
  // Returns whether quitting now would lose nothing.
  bool make_safe_to_quit();
  // The files opened or saved since the last call.
  std::vector<Path> take_used_files() { return std::exchange(used_files_, {}); }

  Messages& messages() { return messages_; }
  const std::optional<Notice>& notice() const { return messages_.notice(); }
  void dismiss_notice() { messages_.dismiss_notice(); }
  void answer(std::size_t index);

 private:
  bool open_referred_level(const Reference& reference);
  void note_use(const Origin& origin);
  void note_saved(const Path& path);
  void play_tape(const Path& path);
  void start_level(Seed seed);
  void show_replay(const Replay& replay);
  void offer_run_back(const std::shared_ptr<Run>& run);
  void open_level_in_run(Seed seed);
  void run_as_a_game();
  Tuning tuning_to_play() const;
  void follow_run();
  void follow_document();

  Document document_;
  Run run_;
  FrameBudget frame_budget_;
  Messages messages_;
  std::optional<UserFolder> user_folder_;
  PlayMode play_{user_folder_ ? std::optional(user_folder_->best_runs()) : std::nullopt};
  Reloader reloader_{document_, messages_};
  std::optional<Autosaver> autosaver_;
  std::vector<Path> used_files_;
  Figures asked_for_;
  Editor editor_{document_, messages_};
  ReachWorker reach_;
  std::optional<std::pair<std::size_t, Vec2>> search_start_;  // With the index of its level.
  bool editing_ = false;
  std::optional<Simulation> edited_start_;
};

}  // namespace jumplab

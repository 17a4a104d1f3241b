#pragma once

#include <functional>
#include <vector>

#include "files/storage/files.h"
#include "session/document/document.h"
#include "session/play/game.h"
#include "session/workbench/worker.h"

namespace jumplab {

// In a browser the program's files are the page's own. This is how they come in and go out.
struct WebPage {
  enum class Pick { files, folder };

  // What the user picks arrives later, as a drop.
  std::function<void(Pick)> pick;
  // Several `files` go out as one zip, which is named after the file or folder that was `saved`.
  std::function<void(const Path& saved, const std::vector<Path>& files)> download;
  Path home;  // The folder whose files outlast the page. It is no place that the user knows.
};

struct WorkbenchOptions {
  std::size_t history_budget = default_history_budget;
  std::optional<UserFolder> user_folder;  // Without one, nothing is kept for the next start.
  bool play = false;                      // Whether to start as a game.
  FrameBudget::Clock clock;               // Without one, ticks may take as long as they like.
  Worker::Way way_of_work = Worker::Way::on_a_thread;
  std::optional<WebPage> page;
};

// Keeps the document, the run and the mode in step.
class Workbench {
 public:
  using Edit = std::function<void(Document&)>;

  Workbench(Document& document, const Start& start, const WorkbenchOptions& options);
  Workbench(const Workbench&) = delete;
  Workbench& operator=(const Workbench&) = delete;

  const Document& document() const { return *document_; }
  const Run& run() const { return run_; }
  Run& run() { return run_; }
  const Simulation& simulation() const { return run_.simulation(); }
  const ModeMachine& mode() const { return mode_; }
  ModeMachine& mode() { return mode_; }
  const Game& game() const { return game_; }
  Game& game() { return game_; }

  // Null unless a game goes on or waits, and it is one of two tunings.
  const BlindTest* blind_test() const;
  // A change of it, if there is one.
  void change_blind_test(const std::function<void(BlindTest&)>& change) {
    if (blind_test() != nullptr) change(*blind_test_);
  }
  void set_blind_test(std::optional<BlindTest> test) { blind_test_ = test; }

  // The document's, less the assists in a game that has them off.
  Tuning tuning_to_play() const;

  // The one way by which a change of the document or the mode reaches the run. Calls must not
  // nest: each starts by going back to the level that the run shows.
  void change(const Edit& edit);
  // The same, but bad input becomes a notice. Returns whether there was none.
  bool attempt(const Edit& edit);
  // These two are steps of an `Edit`. The seed stays unless one is given.
  void start_level(std::optional<Seed> seed = {});
  Run exchange_run(Run other);

  void advance(Duration elapsed);
  void run_ticks(TickNumber count);
  void apply(const Change& change);
  // Call after acting on `run()`: a seek may show another level, and a tape may change the tuning.
  void follow_run();

  Messages messages;
  FrameBudget frame_budget;
  const std::optional<UserFolder> user_folder;
  const Worker::Way way_of_work;
  const std::optional<WebPage> page;

 private:
  void open_level_in_run(std::optional<Seed> seed);
  void follow_document();
  void note_time_of_feel();

  Document* document_;
  Run run_;
  ModeMachine mode_;
  std::optional<BlindTest> blind_test_;
  Game game_{mode_, user_folder ? std::optional(user_folder->best_runs()) : std::nullopt};
};

}  // namespace jumplab

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "workbench/document.h"
#include "workbench/run.h"

namespace jumplab {

// A line for the user about what just happened.
struct Notice {
  enum class Kind { news, warning, error };

  Kind kind = Kind::news;
  std::string text;
  Duration age{};
};

// Every action of the user's, with no window. An action that fails changes nothing, returns false
// and leaves a notice.
class Workbench {
 public:
  explicit Workbench(const Setup& setup, std::size_t history_budget = default_history_budget);

  const Document& document() const { return document_; }
  const Run& run() const { return run_; }
  Run& run() { return run_; }  // For moving through time, which never touches the tuning.
  const Simulation& simulation() const { return run_.simulation(); }

  void advance(Duration elapsed);
  void run_ticks(TickNumber count);
  void step_forward();
  void restart();

  void apply(const Change& change);
  bool add_balls(const BallGroup& group);
  void go_to(const Station& station) { apply(PlacePlayer{station.at, true}); }

  void set(const Setting& setting);
  bool set_typed(const Parameter& parameter, std::string_view text);
  void revert_tuning();
  void resume_draft(std::size_t index);

  // By built-in name or by path.
  bool open_level(const std::string& name);
  bool open_next_level();
  bool open_tuning(const std::string& name);
  // A tuning, a level, a tape or a replay, whichever the file holds.
  bool open_file(const Path& path);
  bool save_tuning(const Path& path);
  bool save_replay(const Path& path);
  // The marked range, or else the run so far, as a tape with `expect` lines.
  bool save_test(const Path& path);
  bool save_screenshot(const Path& path, std::string_view png);

  const std::optional<Notice>& notice() const { return notice_; }
  void dismiss_notice() { notice_.reset(); }

 private:
  template <typename Action>
  bool attempt(Action&& action);
  void tell(std::string news) { notice_ = {Notice::Kind::news, std::move(news)}; }
  bool open_referred_level(const Reference& reference);
  void play_tape(const Path& path);
  void start_level(Seed seed);
  void show_replay(const Replay& replay);
  void follow_run();

  Document document_;
  Run run_;
  std::optional<Notice> notice_;
};

}  // namespace jumplab

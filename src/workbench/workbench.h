#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "workbench/document.h"
#include "workbench/run.h"

namespace jumplab {

// A line for the user about what just happened.
struct Notice {
  enum class Kind { news, error };

  Kind kind = Kind::news;
  std::string text;
  Duration age{};
};

// Every action of the user's, with no window. An action that fails changes nothing, returns false
// and leaves a notice.
class Workbench {
 public:
  explicit Workbench(const Setup& setup);

  const Document& document() const { return document_; }
  const Run& run() const { return run_; }
  const Simulation& simulation() const { return run_.simulation(); }
  Controls& controls() { return run_.controls(); }

  void advance(Duration elapsed);
  void run_ticks(TickNumber count);
  void set_paused(bool paused) { run_.set_paused(paused); }
  void step_forward();
  void restart();
  void stop_tape() { run_.stop_tape(); }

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
  // A tuning, a level or a tape, whichever the file holds.
  bool open_file(const Path& path);
  bool save_tuning(const Path& path);
  bool save_screenshot(const Path& path, std::string_view png);

  const std::optional<Notice>& notice() const { return notice_; }
  void dismiss_notice() { notice_.reset(); }

 private:
  template <typename Action>
  bool attempt(Action&& action);
  void tell(std::string news) { notice_ = {Notice::Kind::news, std::move(news)}; }
  bool open_referred_level(const Reference& reference);
  void play_tape(const Path& path);
  void follow_tape();

  Document document_;
  Run run_;
  std::optional<Notice> notice_;
};

}  // namespace jumplab

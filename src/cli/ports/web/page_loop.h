#pragma once

#include <chrono>
#include <string>

#include "window/app/app.h"

namespace jumplab {

// The window as a page. The browser owns the loop, and calls back for each frame. Between frames,
// searches go on in slices that are too short to hold up a key.
class PageLoop {
 public:
  // Returns at once. The loop then lasts as long as the page.
  static void start(const Setup& setup, const AppOptions& options);
  // Throws if it has not started.
  static PageLoop& running() { return instance().value(); }

  PageLoop(const Setup& setup, const AppOptions& options) : app_(setup, options) {}

  App& app() { return app_; }
  // Acts at once on a click or a key. WebKit lets only those open a file picker or write the
  // clipboard.
  void settle();
  // For the Ctrl+V that is on its way.
  void paste(const std::string& text);

 private:
  using Clock = std::chrono::steady_clock;

  static std::optional<PageLoop>& instance();

  void frame();
  void search();
  void pass_on_copied_text() const;
  void keep_address_true();

  App app_;
  Clock::time_point last_frame_ = Clock::now();
  bool is_searching_ = false;
  std::string pasted_;
  std::optional<std::string> course_;  // As the page was last told.
};

}  // namespace jumplab

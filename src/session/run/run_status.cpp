#include <fmt/format.h>

#include "session/run/run.h"

namespace jumplab {

std::string slowdown_text(const Run& run, const FrameBudget& frame_budget) {
  if (run.paused() || frame_budget.share_dropped() < 0.1) return "";
  return fmt::format("Ticks cannot keep up, so the game runs at {:.0f}% of its speed",
                     100 * (1 - frame_budget.share_dropped()));
}

std::string run_status(const Run& run) {
  if (run.rewinding()) return "Rewinding";
  if (!run.paused_on().empty()) {
    return fmt::format("Paused on {}  ·  P plays  ·  , and . step", run.paused_on());
  }
  if (run.playback() == Playback::loop) {
    return run.paused() ? "Loop paused  ·  P loops on  ·  Enter takes over  ·  L stops"
                        : "Looping the marked inputs with your tuning  ·  L stops";
  }
  if (run.playback() == Playback::watch && !run.paused()) {
    return "Watching the recording  ·  P pauses  ·  Enter takes over";
  }
  if (!run.paused()) return "";
  if (!run.in_past()) return "Paused  ·  P plays  ·  , and . step  ·  Backspace rewinds";
  return fmt::format(
      "Dots: as played  ·  Green: with your tuning  ·  {}",
      run.playback() == Playback::watch ? "P watches on" : "P plays on, dropping the rest");
}

}  // namespace jumplab

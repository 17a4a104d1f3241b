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
    return "Paused on " + run.paused_on() +
           "  ·  {key:pause} plays  ·  {key:step_back} and {key:step_forward} step";
  }
  if (run.playback() == Playback::loop) {
    return run.paused() ? "Loop paused  ·  {key:pause} loops on  ·  {key:play_on} takes over  ·  "
                          "{key:loop} stops"
                        : "Looping the marked inputs with your tuning  ·  {key:loop} stops";
  }
  if (run.playback() == Playback::watch && !run.paused()) {
    return "Watching the recording  ·  {key:pause} pauses  ·  {key:play_on} takes over";
  }
  if (!run.paused()) return "";
  if (!run.in_past()) {
    return "Paused  ·  {key:pause} plays  ·  {key:step_back} and {key:step_forward} step  ·  "
           "{key:rewind} rewinds";
  }
  return fmt::format("Dots: as played  ·  Green: with your tuning  ·  {}",
                     run.playback() == Playback::watch ? "{key:pause} watches on"
                                                       : "{key:pause} plays on, dropping the rest");
}

}  // namespace jumplab

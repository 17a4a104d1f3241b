#include <fmt/format.h>

#include "session/run/run.h"

namespace jumplab {

std::string slowdown_text(const Run& run, const FrameBudget& frame_budget) {
  if (run.paused() || frame_budget.share_dropped() < 0.1) return "";
  return fmt::format("Ticks cannot keep up, so the game runs at {:.0f}% of its speed",
                     100 * (1 - frame_budget.share_dropped()));
}

std::string run_status(const Run& run, const ShortcutNames& keys) {
  using enum CommandId;
  const std::string plays_or_steps = fmt::format("{} plays  ·  {} and {} step", keys.of(pause),
                                                 keys.of(step_back), keys.of(step_forward));
  if (run.rewinding()) return "Rewinding";
  if (!run.paused_on().empty()) return "Paused on " + run.paused_on() + "  ·  " + plays_or_steps;
  if (run.playback() == Playback::loop) {
    return run.paused() ? fmt::format("Loop paused  ·  {} loops on  ·  {} takes over  ·  {} stops",
                                      keys.of(pause), keys.of(play_on), keys.of(loop))
                        : fmt::format("Looping the marked inputs with your tuning  ·  {} stops",
                                      keys.of(loop));
  }
  if (run.playback() == Playback::watch && !run.paused()) {
    return fmt::format("Watching the recording  ·  {} pauses  ·  {} takes over", keys.of(pause),
                       keys.of(play_on));
  }
  if (!run.paused()) return "";
  if (!run.in_past())
    return fmt::format("Paused  ·  {}  ·  {} rewinds", plays_or_steps, keys.of(rewind));
  return fmt::format(
      "Dots: as played  ·  Green: with your tuning  ·  {} {}", keys.of(pause),
      run.playback() == Playback::watch ? "watches on" : "plays on, dropping the rest");
}

}  // namespace jumplab

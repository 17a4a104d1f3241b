#pragma once

#include "analysis/history/finished_run.h"
#include "analysis/history/playhead.h"
#include "window/scene/play/card.h"
#include "window/scene/scene.h"

namespace jumplab {

struct PlaySource {
  const Moment& moment;
  const Playhead& shown;
  const std::optional<FinishedRun>& best;
  std::string note;  // Under the best time.
  std::string hint;
  std::optional<Card> card;
};

// The level as a game shows it: a HUD and perhaps a menu, and nothing of the lab.
void build_play_scene(Scene& scene, const PlaySource& source, const Viewport& viewport,
                      const Projection& projection);

// As in "1:07.25".
std::string clock_text(double seconds);
// As in "3 / 8".
std::string coins_text(const World& world);

}  // namespace jumplab

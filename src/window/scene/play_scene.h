#pragma once

#include <string>
#include <vector>

#include "analysis/history/playhead.h"
#include "window/scene/canvas.h"
#include "window/scene/scene.h"

namespace jumplab {

// A menu in the middle of the screen. Places are in points.
struct Card {
  struct Row {
    std::string label;
    std::string value;
  };

  std::string title;
  std::string subtitle;
  std::vector<Row> facts;
  std::vector<Row> items;
  std::size_t selected = 0;
  std::string footnote;

  Box box(const Box& screen) const;
  Box item_box(std::size_t index, const Box& screen) const;
  void draw(Canvas& screen) const;
};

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

}  // namespace jumplab

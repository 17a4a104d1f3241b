#pragma once

#include <string>
#include <vector>

#include "window/scene/canvas.h"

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

}  // namespace jumplab

#pragma once

#include "analysis/feel/figure.h"
#include "analysis/feel/measure.h"
#include "window/ui/ui_context.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {

// Measures again only when the tuning or the view has changed.
class FeelCache {
 public:
  const Feel& of(const Tuning& tuning, View view) {
    if (tuning != tuning_ || view != view_) {
      tuning_ = tuning;
      view_ = view;
      feel_ = measure(tuning, view);
    }
    return feel_;
  }

 private:
  Tuning tuning_;
  std::optional<View> view_;
  Feel feel_;
};

struct Handle {
  Figure figure{};
  std::optional<double> value;  // With none, there is nothing to drag.
  Vec2 at;                      // On the screen.
  Axis axis{};
  double value_per_pixel = 0;  // Rightward or upward.
};

// Points on a picture that solve for the tuning as they are dragged.
class Handles {
 public:
  void draw(UiContext& ui, const Handle& handle);
  bool dragging() const { return drag_.has_value(); }

 private:
  // Each move is solved from where the drag began, so that no rounding builds up.
  struct Drag {
    Handle handle;
    Tuning from;
    double target = 0;
  };

  void follow_pointer(UiContext& ui);

  std::optional<Drag> drag_;
};

// The full and the tapped jump at top speed, over a grid of tiles.
class JumpPicture {
 public:
  void draw(UiContext& ui, const Feel& feel);

 private:
  Handles handles_;
  Vec2 extent_{1, 1};  // It holds still during a drag, and fits the new figures after it.
};

// Speed over the time of speeding up, and over the distance of stopping.
class RunPicture {
 public:
  void draw(UiContext& ui, const Feel& feel, Figure time_to_speed, Figure stop_distance);

 private:
  Handles handles_;
  // These hold still during a drag too.
  double seconds_shown_ = 1;
  double distance_shown_ = 1;
};

// How the open tuning plays, as pictures and figures that can be changed directly.
class FeelPanel {
 public:
  void draw(UiContext& ui);
  // Only its row.
  // The figures that few need.
  void draw_more(UiContext& ui);
  void draw_figure(UiContext& ui, Figure figure);

 private:
  void draw_figures(UiContext& ui, const Feel& feel, const std::vector<Figure>& shown);

  FeelCache cache_;
  JumpPicture jump_;
  RunPicture run_;
  TypedFields fields_;
};

}  // namespace jumplab

#pragma once

#include "window/ui/feel/feel_cache.h"
#include "window/ui/feel/pictures.h"
#include "window/ui/widgets/typed_field.h"

namespace jumplab {

// How the open tuning plays, as pictures and figures that can be changed directly.
class FeelPanel {
 public:
  void draw(UiContext& ui);
  // Only its row.
  void draw_figure(UiContext& ui, Figure figure);

 private:
  void draw_figures(UiContext& ui, const Feel& feel, std::initializer_list<Figure> shown);

  FeelCache cache_;
  JumpPicture jump_;
  RunPicture run_;
  TypedFields fields_;
};

}  // namespace jumplab

#pragma once

#include "analysis/feel/measure.h"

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

}  // namespace jumplab

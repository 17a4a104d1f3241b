#include "window/platform/window.h"

namespace jumplab {

// A browser's zoom arrives as pixel density.
std::optional<double> dpi_chosen_by_user() {
  return std::nullopt;
}

}  // namespace jumplab

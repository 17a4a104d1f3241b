#pragma once

#include <optional>
#include <string_view>

namespace jumplab {

struct Desktop {
  std::string_view video_driver;
  std::optional<double> chosen_dpi;  // X11's Xft.dpi, by which its desktops ask for a scale.
  double reported_dpi = 96;
  double room = 1;  // Its height, in windows of the usual size.

  // SDL's video must have been started.
  static Desktop present(double room);

  // The UI scale that it asks for, apart from what pixel density already gives.
  double ui_scale() const;
};

}  // namespace jumplab

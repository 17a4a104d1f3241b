#pragma once

#include <optional>
#include <string_view>

namespace jumplab {

// Where the desktop asks for a scale in that way. Each port has its own.
std::optional<double> dpi_chosen_by_user();

struct Desktop {
  std::string_view video_driver;
  std::optional<double> chosen_dpi;
  double reported_dpi = 96;
  double room = 1;  // Its height, in windows of the usual size.

  // SDL's video must have been started.
  static Desktop present(double room);

  // The UI scale that it asks for, apart from what pixel density already gives.
  double ui_scale() const;
};

}  // namespace jumplab

#pragma once

#include <ostream>
#include <string_view>

#include "files/text/input_error.h"

namespace jumplab {

struct AppOptions;
struct Setup;

// Where a command's results and messages go. No control character gets through.
struct Console {
  std::ostream& out;
  std::ostream& err;
  // In the place of a desktop's window, if it is set.
  void (*open_window)(const Setup&, const AppOptions&) = nullptr;

  void print(std::string_view result) const {
    if (!(out << escaped_lines(result) << std::flush)) {
      throw InputError({}, "cannot write the output");
    }
  }
  void say(std::string_view message) const { say_lines(escaped_line(message)); }
  void say_lines(std::string_view lines) const {
    err << "jumplab: " << escaped_lines(lines) << '\n';
  }
};

}  // namespace jumplab

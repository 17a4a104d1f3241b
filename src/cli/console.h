#pragma once

#include <ostream>
#include <string_view>

#include "files/text/input_error.h"

namespace jumplab {

// Where a command's results and messages go.
struct Console {
  std::ostream& out;
  std::ostream& err;

  void print(std::string_view result) const {
    if (!(out << result << std::flush)) throw InputError({}, "cannot write the output");
  }
  void say(std::string_view message) const { err << "jumplab: " << message << '\n'; }
  void say_each(const Notes& notes) const {
    for (const std::string& note : notes) say(note);
  }
};

}  // namespace jumplab

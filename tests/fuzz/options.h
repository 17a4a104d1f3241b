#pragma once

#include "fuzz/readers.h"

namespace jumplab {

// Gives a file to a real command, as the kind of file that `reader` reads. `options` is a command
// and its flags, as in "import solid=walls view=top". Flags that name files or make the command run
// long are left out. Returns whether it succeeded. Any exception from it is a fault.
bool feed_with_options(Reader reader, std::string_view options, std::string_view bytes);

}  // namespace jumplab

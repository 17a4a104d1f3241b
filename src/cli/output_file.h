#pragma once

#include "cli/arguments.h"

namespace jumplab {

// Throws if `output`, given by `flag`, is a file that the command reads, or a map.
void refuse_to_overwrite_input(const Arguments& arguments, const Arguments::Text& output,
                               const std::string& flag);

// If a file is there that does not load as the kind that is to replace it, a copy is kept.
void back_up_unless_it_loads(const Path& path, FileKind kind, const Console& console);

// For exported code, which no command reads: a copy is kept of a file that one might.
void back_up_if_it_is_ours(const Path& path, const Console& console);

}  // namespace jumplab

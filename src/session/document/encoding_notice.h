#pragma once

#include "files/maps/import.h"
#include "session/document/messages.h"

namespace jumplab {

// For a file that has just been opened or saved. It takes the place of any other notice.
inline void warn_of_encoding(const Notes& notes, Messages& messages) {
  if (!notes.empty()) messages.tell(summary_of_notes(notes), Notice::Kind::warning);
}

}  // namespace jumplab

#pragma once

#include "files/formats/recovery_file.h"
#include "session/document/document.h"

// A document's unsaved work to what a recovery file holds, and back.
namespace jumplab {

// Empty if all is saved.
std::vector<RecoveredDraft> unsaved_work_in(const Document& document);

// What the document had is kept beside it. If a draft does not load, nothing changes.
void restore(const std::vector<RecoveredDraft>& drafts, const std::string& source,
             Document& document);

// As in `"default" (jump.speed) and the level "room.toml"`.
std::string describe_changes(const std::vector<RecoveredDraft>& drafts);

}  // namespace jumplab

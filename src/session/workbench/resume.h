#pragma once

#include "session/settings/preferences.h"

namespace jumplab {

class Session;

// For the next start. What could not be found again by its name stays as it is in `before`.
LastOpened what_is_open(const Session& session, LastOpened before);

// For a session that has just begun. What no longer opens is left out, with a notice.
void reopen(Session& session, const LastOpened& last);

}  // namespace jumplab

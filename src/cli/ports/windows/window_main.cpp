// Jump Lab.exe, which has no console.

#include <SDL_messagebox.h>

#include <sstream>

#include "cli/ports/windows/start.h"

// This comes last, since it defines `near` and `far` away.
#include <windows.h>

// NOLINTNEXTLINE(readability-identifier-naming): Windows names it.
int WINAPI wWinMain(HINSTANCE /*instance*/, HINSTANCE /*previous*/, PWSTR /*line*/, int /*show*/) {
  std::ostringstream results;
  std::ostringstream messages;
  const int status = jumplab::start_on_windows({results, messages});
  if (status != 0) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Jump Lab", messages.str().c_str(), nullptr);
  }
  return status;
}

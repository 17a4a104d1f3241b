// jumplab.exe, which runs every command in a console.

#include <fcntl.h>
#include <io.h>

#include <cstdio>
#include <iostream>

#include "cli/ports/windows/start.h"

// This comes last, since it defines `near` and `far` away.
#include <windows.h>

int wmain() {  // NOLINT(misc-use-internal-linkage): Windows calls it.
  // A trace has the same bytes on every system, so no carriage returns are added.
  _setmode(_fileno(stdout), _O_BINARY);
  _setmode(_fileno(stderr), _O_BINARY);
  const UINT code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  const int status = jumplab::start_on_windows({std::cout, std::cerr});
  SetConsoleOutputCP(code_page);  // The console outlives the program.
  return status;
}

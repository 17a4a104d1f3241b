#include "cli/ports/windows/start.h"

#include <utf8.h>

#include <cstdlib>
#include <span>

#include "cli/command_line.h"

namespace jumplab {

int start_on_windows(const Console& console) {
  std::vector<std::string> words;
  for (const std::wstring_view word :
       std::span(__wargv, static_cast<std::size_t>(__argc)).subspan(1)) {
    utf8::unchecked::utf16to8(word.begin(), word.end(), std::back_inserter(words.emplace_back()));
  }
  return static_cast<int>(run_command_line(words, console));
}

}  // namespace jumplab

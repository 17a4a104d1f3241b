// libFuzzer's entry. JUMPLAB_READER names the reader that it feeds. A first line that starts with
// #! holds options.

#include <cstdint>
#include <cstdlib>

#include "files/text/words.h"
#include "fuzz/options.h"
#include "fuzz/readers.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace jumplab;
  static const char* const name = std::getenv("JUMPLAB_READER");
  static const auto reader = static_cast<Reader>(
      parse_word(name != nullptr ? name : "", reader_names, "reader", {"JUMPLAB_READER"}));
  std::string_view bytes(reinterpret_cast<const char*>(data), size);
  if (bytes.starts_with("#!")) {
    const std::string_view options = take_line(bytes).substr(2);
    feed_with_options(reader, options, bytes);
  } else {
    feed(reader, bytes);
  }
  return 0;
}

// libFuzzer's entry. JUMPLAB_READER names the reader that it feeds.

#include <cstdint>
#include <cstdlib>

#include "files/text/words.h"
#include "fuzz/readers.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace jumplab;
  static const char* const name = std::getenv("JUMPLAB_READER");
  static const auto reader = static_cast<Reader>(
      parse_word(name != nullptr ? name : "", reader_names, "reader", {"JUMPLAB_READER"}));
  feed(reader, {reinterpret_cast<const char*>(data), size});
  return 0;
}

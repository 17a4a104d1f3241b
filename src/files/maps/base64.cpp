#include "files/maps/base64.h"

#include <array>

namespace jumplab {

std::vector<unsigned char> from_base64(const Node& data) {
  constexpr std::string_view alphabet =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::array<int, 256> values{};
  values.fill(-1);
  for (std::size_t index = 0; index < alphabet.size(); ++index) {
    values.at(static_cast<unsigned char>(alphabet[index])) = static_cast<int>(index);
  }
  std::vector<unsigned char> bytes;
  unsigned bits = 0;
  unsigned bit_count = 0;
  for (const char letter : data.text) {
    const int value = values.at(static_cast<unsigned char>(letter));
    if (value < 0 && std::string_view("= \t\r\n").find(letter) != std::string_view::npos) continue;
    if (value < 0) data.fail("is not valid Base64: it has " + in_quotes({&letter, 1}));
    bits = bits << 6U | static_cast<unsigned>(value);
    bit_count += 6;
    if (bit_count < 8) continue;
    bit_count -= 8;
    bytes.push_back(static_cast<unsigned char>(bits >> bit_count));
  }
  return bytes;
}

}  // namespace jumplab

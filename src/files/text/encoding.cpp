#include "files/text/encoding.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>

#include "files/text/input_error.h"

namespace jumplab {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

std::uint32_t byte_at(std::string_view bytes, std::size_t at) {
  return static_cast<unsigned char>(bytes[at]);
}

void append_utf8(std::string& text, std::uint32_t code) {
  const auto put = [&](std::uint32_t byte) { text += static_cast<char>(byte); };
  if (code < 0x80) return put(code);
  const unsigned followers = 1U + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
  put(((0xFF80U >> followers) & 0xFFU) | (code >> (6 * followers)));
  for (unsigned left = followers; left-- > 0;) put(0x80U | ((code >> (6 * left)) & 0x3FU));
}

// Without a mark, the zero half of the first character tells: every format starts with ASCII.
std::optional<std::endian> utf16_order(std::string_view bytes) {
  if (bytes.size() < 2) return std::nullopt;
  if (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0)) return std::endian::little;
  if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0)) return std::endian::big;
  return std::nullopt;
}

std::string from_utf16(std::string_view bytes, std::endian order, const std::string& source) {
  const auto damaged = [&] {
    return InputError({source}, "looks like UTF-16 text, but is damaged or cut off");
  };
  const auto unit_at = [&](std::size_t at) {
    if (at + 1 >= bytes.size()) throw damaged();
    const std::size_t high = order == std::endian::big ? 0 : 1;
    return byte_at(bytes, at + high) << 8U | byte_at(bytes, at + 1 - high);
  };

  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    std::uint32_t code = unit_at(at);
    if (code >= 0xD800 && code < 0xE000) {
      at += 2;
      const std::uint32_t second = unit_at(at);
      if (code >= 0xDC00 || second < 0xDC00 || second >= 0xE000) throw damaged();
      code = 0x10000 + ((code - 0xD800) << 10U) + (second - 0xDC00);
    }
    append_utf8(text, code);
  }
  return text;
}

bool is_utf8(std::string_view bytes) {
  int followers_due = 0;
  for (const char byte : bytes) {
    const int ones = std::countl_one(static_cast<unsigned char>(byte));
    if ((ones == 1) != (followers_due > 0) || ones > 4) return false;
    followers_due = ones == 1 ? followers_due - 1 : std::max(ones - 1, 0);
  }
  return followers_due == 0;
}

std::string from_windows_1252(std::string_view bytes) {
  constexpr std::u16string_view from_0x80 = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    const std::uint32_t byte = byte_at(bytes, at);
    append_utf8(text, byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte);
  }
  return text;
}

std::string with_plain_whitespace(std::string_view text) {
  constexpr std::string_view no_break_space = "\xC2\xA0";
  std::string plain;
  plain.reserve(text.size());
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with(no_break_space)) {
      plain += ' ';
      ++at;
    } else if (!rest.starts_with("\r\n")) {
      plain += text[at] == '\r' ? '\n' : text[at];
    }
  }
  return plain;
}

}  // namespace

std::string decode_text(std::string_view bytes, const std::string& source) {
  std::string converted;
  if (const auto order = utf16_order(bytes)) {
    bytes = converted = from_utf16(bytes, *order, source);
  } else if (!is_utf8(bytes)) {
    if (bytes.starts_with(utf8_mark)) bytes.remove_prefix(utf8_mark.size());
    bytes = converted = from_windows_1252(bytes);
  }
  while (bytes.starts_with(utf8_mark)) bytes.remove_prefix(utf8_mark.size());
  if (bytes.find('\0') != std::string_view::npos) throw InputError({source}, "is not a text file");
  return with_plain_whitespace(bytes);
}

}  // namespace jumplab

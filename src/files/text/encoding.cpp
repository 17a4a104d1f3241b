#include "files/text/encoding.h"

#include <utf8.h>

#include <algorithm>

namespace jumplab {
namespace {

std::string from_utf16(std::string_view bytes, const std::string& source) {
  const std::size_t high = bytes.starts_with('\xFE') ? 0 : 1;
  std::u16string units;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    units += static_cast<char16_t>(static_cast<unsigned char>(bytes[at + high]) << 8U |
                                   static_cast<unsigned char>(bytes[at + 1 - high]));
  }
  try {
    if (bytes.size() % 2 != 0) throw utf8::not_enough_room();
    return utf8::utf16to8(units);
  } catch (const utf8::exception&) {
    throw InputError({source}, "looks like UTF-16 text, but is damaged or cut off");
  }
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
  constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
  const bool is_utf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
  std::string text = with_plain_whitespace(is_utf16 ? from_utf16(bytes, source) : bytes);
  std::size_t marks = 0;
  while (std::string_view(text).substr(marks).starts_with(utf8_mark)) marks += utf8_mark.size();
  text.erase(0, marks);
  if (text.find('\0') != std::string::npos) {
    // Every format starts with ASCII, which in UTF-16 is half zero.
    throw InputError({source}, std::ranges::count(bytes.substr(0, 2), '\0') == 1
                                   ? "looks like UTF-16 with no byte order mark; save it as UTF-8"
                                   : "is not a text file");
  }

  const auto first_bad = utf8::find_invalid(text.begin(), text.end());
  if (first_bad == text.end()) return text;
  const Place place{source, 1 + static_cast<int>(std::count(text.begin(), first_bad, '\n'))};
  warn(place, "is not UTF-8, so some letters are lost; save it as UTF-8");
  return utf8::replace_invalid(text);
}

}  // namespace jumplab

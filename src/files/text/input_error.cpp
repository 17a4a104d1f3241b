#include "files/text/input_error.h"

#include <utf8.h>

#include <algorithm>

namespace jumplab {
namespace {

std::string printable(std::string_view text) {
  constexpr std::size_t longest = 60;
  std::string shown(text.substr(0, longest));
  std::ranges::replace_if(
      shown, [](char byte) { return static_cast<unsigned char>(byte) < ' '; }, '?');
  if (text.size() <= longest) return shown;
  return shown.substr(0, utf8::find_invalid(shown)) + "...";  // The cut may split a character.
}

}  // namespace

std::string message_at(const Place& place, std::string_view problem) {
  std::string message = place.source;
  if (place.line > 0) message += ":" + std::to_string(place.line);
  if (!message.empty()) message += ": ";
  if (!place.key.empty()) message += printable(place.key) + ": ";
  return message.append(problem);
}

std::string in_quotes(std::string_view text) {
  return '"' + printable(text) + '"';
}

}  // namespace jumplab

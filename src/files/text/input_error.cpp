#include "files/text/input_error.h"

#include <algorithm>

namespace jumplab {
namespace {

std::string printable(std::string_view text) {
  constexpr std::size_t longest = 60;
  std::size_t end = std::min(text.size(), longest);
  const auto continues_a_character = [](char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
  };
  while (end > 0 && end < text.size() && continues_a_character(text[end])) --end;

  std::string shown(text.substr(0, end));
  std::ranges::replace_if(
      shown, [](char byte) { return static_cast<unsigned char>(byte) < ' '; }, '?');
  return end < text.size() ? shown + "..." : shown;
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

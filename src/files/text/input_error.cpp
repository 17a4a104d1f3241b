#include "files/text/input_error.h"

#include <fmt/format.h>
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

bool is_control(char32_t letter) {
  const bool reorders =
      (letter >= 0x202A && letter <= 0x202E) || (letter >= 0x2066 && letter <= 0x2069);
  return letter < ' ' || (letter >= 0x7F && letter <= 0x9F) || reorders;
}

std::string escaped(std::string_view text, char also_kept) {
  const auto is_plain = [&](char byte) {
    return (byte >= ' ' && byte <= '~') || byte == also_kept;
  };
  if (std::ranges::all_of(text, is_plain)) return std::string(text);

  std::string shown;
  for (const char32_t letter : utf8::utf8to32(utf8::replace_invalid(text))) {
    if (is_control(letter) && letter != '\t' && letter != static_cast<char32_t>(also_kept)) {
      shown += fmt::format("\\u{:04X}", static_cast<unsigned>(letter));
    } else {
      utf8::append(letter, shown);
    }
  }
  return shown;
}

}  // namespace

std::string escaped_line(std::string_view line) {
  return escaped(line, ' ');
}

std::string escaped_lines(std::string_view lines) {
  return escaped(lines, '\n');
}

std::string message_at(const Place& place, std::string_view problem) {
  std::string message = place.source;
  if (place.line > 0) message += ":" + std::to_string(place.line);
  if (!message.empty()) message += ": ";
  if (!place.key.empty()) message += printable(place.key) + ": ";
  return message.append(problem);
}

void warn(const Place& place, std::string_view problem) {
  Warnings* const taker = Warnings::newest();
  const std::string message = message_at(place, problem);
  if (taker == nullptr || std::ranges::count(taker->all_, message) > 0) return;
  taker->all_.push_back(message);
  if (taker->sink_) taker->sink_(message);
}

std::vector<std::string> Warnings::so_far() {
  return newest() != nullptr ? newest()->all_ : std::vector<std::string>();
}

Warnings*& Warnings::newest() {
  thread_local Warnings* newest = nullptr;  // NOLINT(*-avoid-non-const-global-variables)
  return newest;
}

bool succeeds(const std::function<void()>& action) {
  Warnings quiet;
  try {
    action();
    return true;
  } catch (const InputError&) {
    return false;
  }
}

std::string in_quotes(std::string_view text) {
  return '"' + printable(text) + '"';
}

}  // namespace jumplab

#include "files/toml/text_editor.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8.h>

#include <algorithm>

#include "files/toml/comments.h"
#include "files/toml/lexer.h"

namespace jumplab {

TomlTextEditor::TomlTextEditor(std::string_view text) : text_(text), line_starts_{0} {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\n') line_starts_.push_back(at + 1);
  }
}

void TomlTextEditor::replace(const TomlValue& value, std::string replacement) {
  const std::size_t from = offset_of(value.region().begin);
  const std::size_t to = end_of(value);
  const std::string comments = comments_in(text_.substr(from, to - from));
  if (!comments.empty()) replacement.insert(1, "\n" + comments);
  splices_.push_back({from, to, std::move(replacement)});
}

void TomlTextEditor::add_to(const TomlValue& table, const std::vector<std::string>& pairs) {
  if (pairs.empty()) return;
  const std::size_t start = offset_of(table.region().begin);
  const char style = text_[start];
  std::size_t end = start + 1;
  for (const TomlValue& member : table.members()) end = std::max(end, end_of(member));
  if (style == '{') {
    return insert(end, fmt::format("{}{}", end > start + 1 ? ", " : "", fmt::join(pairs, ", ")));
  }
  // With no heading, each line starts with the table's name as the text spells it.
  const std::string_view prefix =
      style == '[' ? "" : text_.substr(start, text_.find('.', start) + 1 - start);
  std::string lines;
  for (const std::string& pair : pairs) lines.append("\n").append(prefix).append(pair);
  insert(end_of_line(text_, end), std::move(lines));
}

void TomlTextEditor::add_first_line(const std::string& line) {
  std::size_t at = 0;
  while (at < text_.size() && text_[at] == '#') at = end_of_line(text_, at) + 1;
  // A comment that stands right on a key or a heading belongs to it.
  insert(at < text_.size() && text_[at] == '\n' ? at : 0, line + "\n");
}

void TomlTextEditor::append(const std::string& lines) {
  insert(text_.size(), lines);
}

std::string TomlTextEditor::result() const {
  std::vector<Splice> in_order = splices_;
  std::ranges::stable_sort(in_order, {}, &Splice::from);
  std::string result;
  std::size_t done = 0;
  for (const Splice& splice : in_order) {
    result.append(text_.substr(done, splice.from - done)).append(splice.text);
    done = splice.to;
  }
  return result.append(text_.substr(done));
}

// The parser counts characters from 1, not bytes.
std::size_t TomlTextEditor::offset_of(toml::source_position position) const {
  const char* at = text_.data() + line_starts_.at(position.line - 1);
  utf8::advance(at, position.column - 1, text_.data() + text_.size());
  return static_cast<std::size_t>(at - text_.data());
}

// Found by scanning, because the parser's own end positions are off for some kinds of value.
std::size_t TomlTextEditor::end_of(const TomlValue& value) const {
  std::size_t at = offset_of(value.region().begin);
  if (value.is_text()) return after_token(text_, at);
  if (text_[at] != '[') return std::min(text_.find_first_of(" \t\n,}#", at), text_.size());
  for (int depth = 0; at < text_.size(); at = after_token(text_, at)) {
    if (text_[at] == '[') ++depth;
    if (text_[at] == ']' && --depth == 0) return at + 1;
  }
  return at;
}

}  // namespace jumplab

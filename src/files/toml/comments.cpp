#include "files/toml/comments.h"

#include <map>
#include <utility>
#include <vector>

#include "files/text/words.h"
#include "files/toml/lexer.h"

namespace jumplab {
namespace {

// Names each line by its key, heading or first list item, and by how many such came before.
class LineNamer {
 public:
  using Name = std::pair<std::string, int>;

  Name name(std::string_view code) {
    std::string start = lowered(code.substr(0, code.find_first_of("]=")));
    std::erase_if(start, [](char byte) { return byte == ' ' || byte == '\t'; });
    const int earlier = seen_[start]++;
    return {start, earlier};
  }

 private:
  std::map<std::string, int> seen_;
};

struct LineComments {
  std::string above;
  std::string beside;
  bool placed = false;
};

// Where the code of the line that starts at `at` ends. A string may carry it over several lines.
std::size_t end_of_code(std::string_view text, std::size_t at) {
  while (at < text.size() && text[at] != '#' && text[at] != '\n') at = after_token(text, at);
  return at;
}

struct FoundComments {
  std::vector<LineComments> comments;
  std::map<LineNamer::Name, std::size_t> by_line;
  std::string at_end;
};

FoundComments find_comments(std::string_view earlier) {
  std::vector<LineComments> comments;
  std::map<LineNamer::Name, std::size_t> by_line;
  LineNamer old_lines;
  std::string above;
  for (std::size_t at = 0; at < earlier.size();) {
    const std::size_t code_end = end_of_code(earlier, at);
    const std::size_t end = end_of_line(earlier, code_end);
    const std::string_view code = trimmed(earlier.substr(at, code_end - at));
    const std::string comment(earlier.substr(code_end, end - code_end));
    at = end + 1;
    if (code.empty()) {
      if (!comment.empty()) above += comment + "\n";
      continue;
    }
    const LineNamer::Name name = old_lines.name(code);
    if (above.empty() && comment.empty()) continue;
    by_line[name] = comments.size();
    comments.push_back({std::exchange(above, {}), comment});
  }

  return {std::move(comments), std::move(by_line), std::move(above)};
}

}  // namespace

std::string comments_in(std::string_view text) {
  std::string comments;
  for (std::size_t at = 0; at < text.size(); at = after_token(text, at)) {
    if (text[at] == '#') comments.append(text.substr(at, after_token(text, at) - at)).append("\n");
  }
  return comments;
}

std::string with_comments_of(std::string_view earlier, std::string_view fresh) {
  if (earlier.find('#') == std::string_view::npos) return std::string(fresh);
  auto [comments, by_line, at_end] = find_comments(earlier);
  std::string body;
  LineNamer new_lines;
  while (!fresh.empty()) {
    const std::string_view line = take_line(fresh);
    const auto found = by_line.find(new_lines.name(line));
    LineComments* const own =
        found == by_line.end() || line.empty() ? nullptr : &comments[found->second];
    if (own != nullptr) body += own->above;
    body += line;
    if (own != nullptr && !own->beside.empty()) body += "  " + own->beside;
    if (own != nullptr) own->placed = true;
    body += '\n';
  }
  std::string top;
  for (const LineComments& left : comments) {
    if (!left.placed) top += left.above + left.beside + (left.beside.empty() ? "" : "\n");
  }
  return top + body + at_end;
}

}  // namespace jumplab

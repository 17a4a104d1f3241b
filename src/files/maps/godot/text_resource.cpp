#include "files/maps/godot/text_resource.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "files/text/input_limits.h"
#include "files/text/numbers.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

class Parser {
 public:
  Parser(std::string_view text, const std::string* source)
      : rest_(text), source_(source), place_{*source, 1} {}

  std::vector<TextResource::Section> sections() {
    std::vector<TextResource::Section> sections;
    while (skip_blanks()) {
      if (rest_.starts_with("<<<<<<<")) fail("has a merge conflict that is not resolved");
      if (take('[')) {
        Node header = header_after_bracket();
        Node body = make(header.key);
        sections.push_back({std::move(header), std::move(body)});
      } else if (sections.empty()) {
        fail(rest_.starts_with("RS") ? "is binary; save it as text, as .tscn or .tres"
                                     : "is not a scene or a resource of Godot");
      } else {
        sections.back().body.children.push_back(assignment());
      }
    }
    return sections;
  }

 private:
  [[noreturn]] void fail(std::string_view problem) const { throw InputError(place_, problem); }

  [[noreturn]] void fail_here(std::string_view wanted) const {
    if (rest_.empty()) fail("is cut off: the file ends too early");
    fail(fmt::format("expected {}, not {}", wanted, in_quotes(rest_.substr(0, rest_.find('\n')))));
  }

  std::string_view advance(std::size_t count) {
    const std::string_view passed = rest_.substr(0, count);
    place_.line += static_cast<int>(std::ranges::count(passed, '\n'));
    rest_.remove_prefix(passed.size());
    return passed;
  }

  // Returns whether anything is left.
  bool skip_blanks() {
    advance(rest_.find_first_not_of(" \t\r\n"));
    while (rest_.starts_with(';')) {
      advance(rest_.find('\n'));
      advance(rest_.find_first_not_of(" \t\r\n"));
    }
    return !rest_.empty();
  }

  bool take(char mark) { return skip_blanks() && rest_.front() == mark && !advance(1).empty(); }

  void expect(char mark) {
    if (!take(mark)) fail_here(in_quotes({&mark, 1}));
  }

  Node make(std::string key) {
    if (++count_ > Node::most_nodes) {
      fail(fmt::format("over the limit of {} values in a map", Node::most_nodes));
    }
    return {.key = std::move(key), .source = source_, .line = place_.line};
  }

  std::string_view word() {
    skip_blanks();
    const std::string_view found = advance(rest_.find_first_of(" \t\r\n,:=()[]{}\";"));
    if (found.empty()) fail_here("a value");
    return found;
  }

  // Only names and paths are used, so an escape need only not end the string.
  std::string string_after_quote() {
    std::string text;
    while (true) {
      text += advance(rest_.find_first_of("\"\\"));
      if (rest_.empty()) fail_here("a quote");
      if (advance(1) == "\"") return text;
      const std::string_view escaped = advance(1);
      text += escaped == "n" ? "\n" : escaped;
    }
  }

  Node header_after_bracket() {
    Node header = make(std::string(word()));
    while (!take(']')) header.children.push_back(assignment());
    return header;
  }

  Node assignment() {
    std::string key = take('"') ? string_after_quote()
                                : std::string(trimmed(advance(rest_.find_first_of("=\n"))));
    if (!rest_.empty() && !trimmed(rest_.substr(0, 16)).starts_with('=')) {
      fail(fmt::format("expected \"=\" after {}", in_quotes(key)));
    }
    expect('=');
    return value(std::move(key), 0);
  }

  bool number_follows() {
    constexpr std::string_view starts = "0123456789-+.";
    return skip_blanks() && (starts.find(rest_.front()) != std::string_view::npos ||
                             rest_.starts_with("inf") || rest_.starts_with("nan"));
  }

  // Whatever uses one checks its range, so one that is not finite may pass here.
  double number() {
    constexpr double most = std::numeric_limits<double>::max();
    const std::string_view text = word();
    if (text.find_first_of("nN") != std::string_view::npos) {
      return std::numeric_limits<double>::infinity();
    }
    return parse_number(text, {-most, most}, place_);
  }

  // NOLINTNEXTLINE(misc-no-recursion): bounded.
  void add_items(Node& node, char closer, int depth) {
    while (!take(closer)) {
      if (closer != '}' && number_follows()) {
        node.numbers.push_back(number());
      } else {
        Node item = value(node.key, depth + 1);
        node.children.push_back(take(':') ? value(std::move(item.text), depth + 1)
                                          : std::move(item));
      }
      if (!take(',')) return expect(closer);
    }
  }

  // NOLINTNEXTLINE(misc-no-recursion): bounded.
  Node value(std::string key, int depth) {
    if (depth > max_nesting) {
      fail(fmt::format("is nested deeper than the limit of {}", max_nesting));
    }
    Node node = make(std::move(key));
    const bool is_marked_string = take('&') || take('^');
    if (take('"')) {
      node.text = string_after_quote();
    } else if (is_marked_string) {
      fail_here("a string");
    } else if (take('[')) {
      add_items(node, ']', depth);
    } else if (take('{')) {
      add_items(node, '}', depth);
    } else {
      node.text = word();
      // As in Array[int]([1, 2]).
      if (rest_.starts_with('[') && take('[')) {
        Node types = make("");
        add_items(types, ']', depth);
      }
      if (rest_.starts_with('(') && take('(')) add_items(node, ')', depth);
    }
    return node;
  }

  std::string_view rest_;
  const std::string* source_;
  Place place_;
  std::size_t count_ = 0;
};

}  // namespace

TextResource::TextResource(std::string_view text, std::string source)
    : source_(std::make_unique<const std::string>(std::move(source))),
      sections_(Parser(text, source_.get()).sections()) {
  if (sections_.empty()) throw InputError({*source_}, "is empty");
  const Node& header = sections_.front().header;
  if (header.key != "gd_scene" && header.key != "gd_resource") {
    throw InputError({*source_}, "is not a scene or a resource of Godot");
  }
  if (header.number_of("format", format_range, 3) < 3) {
    throw InputError({*source_}, "is from Godot 3; open and save the project in Godot 4");
  }
}

}  // namespace jumplab

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>
#include <streambuf>

#include "files/maps/node.h"
#include "files/text/input_limits.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

using Json = nlohmann::json;

// Lets the builder ask how far the parser has read.
class LineCounter : public std::streambuf {
 public:
  explicit LineCounter(std::string text) : text_(std::move(text)), counted_(text_.data()) {
    setg(text_.data(), text_.data(), text_.data() + text_.size());
  }

  int line() {
    line_ += static_cast<int>(std::count(counted_, gptr(), '\n'));
    counted_ = gptr();
    return line_;
  }
  std::string_view text() const { return text_; }

 private:
  std::string text_;
  char* counted_;
  int line_ = 1;
};

class NodeBuilder : public Json::json_sax_t {
 public:
  NodeBuilder(LineCounter& lines, const std::string* source,
              std::initializer_list<std::string_view> unread)
      : lines_(&lines), source_(source), unread_(unread) {}

  Node take_root() { return std::move(root_); }

  bool null() override { return true; }
  bool boolean(bool value) override { return add_text(value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override {
    return add_number(static_cast<double>(value));
  }
  bool number_unsigned(number_unsigned_t value) override {
    return add_number(static_cast<double>(value));
  }
  bool number_float(number_float_t value, const string_t& /*text*/) override {
    return add_number(value);
  }
  bool string(string_t& value) override { return add_text(std::move(value)); }
  bool binary(binary_t& /*value*/) override { return true; }
  bool key(string_t& name) override {
    key_ = std::move(name);
    key_line_ = lines_->line();
    return true;
  }
  bool start_object(std::size_t /*size*/) override { return open(false); }
  bool start_array(std::size_t /*size*/) override { return open(true); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  // The position counts the characters read, and the end of the text as one more.
  bool parse_error(std::size_t position, const std::string& token,
                   const Json::exception& /*error*/) override {
    const Place place{*source_, lines_->line()};
    const std::string_view text = lines_->text();
    if (position > text.size()) throw InputError(place, "is cut off: the JSON ends too early");

    const char last = text[position - 1];
    if ((last == ']' || last == '}') && trimmed(text.substr(0, position - 1)).ends_with(',')) {
      throw InputError(place, fmt::format("JSON allows no comma before {}; remove it", last));
    }
    if (last == '/') throw InputError(place, "JSON allows no comments");
    throw InputError(place, "not valid JSON, at " + in_quotes(token));
  }

 private:
  struct Open {
    Node node;
    bool is_list = false;
    bool unread = false;
  };

  bool in_list() const { return !open_.empty() && open_.back().is_list; }
  bool is_unread() const {
    return !open_.empty() &&
           (open_.back().unread || (!in_list() && std::ranges::count(unread_, key_) > 0));
  }

  Node make() {
    Node node{.key = in_list() ? open_.back().node.key : key_,
              .source = source_,
              .line = in_list() ? lines_->line() : key_line_};
    if (++count_ > Node::most_nodes) {
      node.fail(fmt::format("over the limit of {} values in a map", Node::most_nodes));
    }
    return node;
  }

  bool add_text(std::string text) {
    if (is_unread()) return true;
    open_.back().node.children.push_back(make());
    open_.back().node.children.back().text = std::move(text);
    return true;
  }

  bool add_number(double number) {
    if (is_unread()) return true;
    if (!in_list()) return add_text(fmt::format("{}", number));
    open_.back().node.numbers.push_back(number);
    return true;
  }

  bool open(bool is_list) {
    const bool unread = is_unread();
    open_.push_back({unread ? Node{} : make(), is_list, unread});
    if (std::ssize(open_) <= max_nesting) return true;
    throw InputError({*source_, lines_->line()},
                     fmt::format("is nested deeper than the limit of {}", max_nesting));
  }

  bool close() {
    Open done = std::move(open_.back());
    open_.pop_back();
    if (done.unread) return true;
    if (open_.empty()) {
      root_ = std::move(done.node);
      return true;
    }
    std::vector<Node>& siblings = open_.back().node.children;
    if (done.is_list && done.node.numbers.empty()) {
      std::ranges::move(done.node.children, std::back_inserter(siblings));
    } else {
      siblings.push_back(std::move(done.node));
    }
    return true;
  }

  LineCounter* lines_;
  const std::string* source_;
  std::vector<std::string_view> unread_;
  std::vector<Open> open_;
  Node root_;
  std::string key_;
  int key_line_ = 1;
  std::size_t count_ = 0;
};

}  // namespace

Node parse_json(const std::string& text, const std::string* source,
                std::initializer_list<std::string_view> unread) {
  LineCounter lines(text);
  std::istream stream(&lines);
  NodeBuilder builder(lines, source, unread);
  Json::sax_parse(stream, &builder);
  return builder.take_root();
}

}  // namespace jumplab

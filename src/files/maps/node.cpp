#include "files/maps/node.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>
#include <streambuf>

#include "files/text/numbers.h"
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

// Members that no reader needs, whose bulk is dropped to save memory.
constexpr auto unread_keys = std::to_array<std::string_view>(
    {"src", "d", "realEditorValues", "autoRuleGroups", "cachedPixelData", "wangsets", "intGrid"});

class NodeBuilder : public Json::json_sax_t {
 public:
  NodeBuilder(LineCounter& lines, const std::string* source) : lines_(&lines), source_(source) {}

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
           (open_.back().unread || (!in_list() && std::ranges::count(unread_keys, key_) > 0));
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
    // Nearly each of LDtk's tiles says that it is neither flipped nor faded.
    const bool is_usual =
        !in_list() && ((key_ == "f" && number == 0) || (key_ == "a" && number == 1));
    if (is_usual || is_unread()) return true;
    if (!in_list()) return add_text(fmt::format("{}", number));
    open_.back().node.numbers.push_back(number);
    return true;
  }

  bool open(bool is_list) {
    const bool unread = is_unread();
    open_.push_back({unread ? Node{} : make(), is_list, unread});
    if (std::ssize(open_) <= max_nesting) return true;
    throw InputError({*source_, lines_->line()}, nested_too_deep());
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
  std::vector<Open> open_;
  Node root_;
  std::string key_;
  int key_line_ = 1;
  std::size_t count_ = 0;
};

Node parse_json(const std::string& text, const std::string* source) {
  LineCounter lines(text);
  std::istream stream(&lines);
  NodeBuilder builder(lines, source);
  Json::sax_parse(stream, &builder);
  return builder.take_root();
}

class XmlConverter {
 public:
  XmlConverter(std::string_view text, const std::string* source) : text_(text), source_(source) {}

  // Offsets must not go backward.
  int line_at(std::ptrdiff_t offset) {
    const std::size_t end = std::clamp(
        static_cast<std::size_t>(std::max<std::ptrdiff_t>(offset, 0)), counted_, text_.size());
    const std::string_view passed = text_.substr(counted_, end - counted_);
    line_ += static_cast<int>(std::ranges::count(passed, '\n'));
    counted_ = end;
    return line_;
  }

  Node convert(const pugi::xml_node& element, int depth) {  // NOLINT(misc-no-recursion): bounded.
    Node node = make(element.name(), element.text().get(), line_at(element.offset_debug()));
    if (depth > max_nesting) node.fail(nested_too_deep());
    for (const pugi::xml_attribute& attribute : element.attributes()) {
      node.children.push_back(make(attribute.name(), attribute.value(), node.line));
    }
    const bool holds_cells = node.key == "data" || node.key == "chunk";
    for (const pugi::xml_node& child : element.children()) {
      if (child.type() != pugi::node_element) continue;
      if (holds_cells && std::string_view(child.name()) == "tile") {
        node.numbers.push_back(gid_of(child));
      } else {
        node.children.push_back(convert(child, depth + 1));
      }
    }
    return node;
  }

 private:
  Node make(std::string key, std::string text, int line) {
    Node node{.key = std::move(key), .text = std::move(text), .source = source_, .line = line};
    if (++count_ > Node::most_nodes) {
      node.fail(fmt::format("over the limit of {} values in a map", Node::most_nodes));
    }
    return node;
  }

  // Not a number comes out as -1, which the layer then refuses.
  static double gid_of(const pugi::xml_node& tile) {
    const std::string_view text = trimmed(tile.attribute("gid").value());
    const bool digits = text.find_first_not_of("0123456789") == std::string_view::npos;
    return digits ? static_cast<double>(tile.attribute("gid").as_ullong()) : -1;
  }

  std::string_view text_;
  const std::string* source_;
  std::size_t counted_ = 0;
  int line_ = 1;
  std::size_t count_ = 0;
};

Node parse_xml(std::string text, const std::string* source) {
  // The parser's own tree takes some 25 times the bytes of the densest text.
  constexpr std::ptrdiff_t most_marks = 8'000'000;
  if (std::ranges::count_if(text, [](char byte) { return byte == '<' || byte == '='; }) >
      most_marks) {
    throw InputError({*source}, "has too many XML elements; save its tile layers as CSV or Base64");
  }
  pugi::xml_document document;
  const pugi::xml_parse_result result =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  XmlConverter converter(text, source);
  if (!result) {
    const bool at_end =
        text.rfind(fmt::format("</{}>", document.document_element().name())) == std::string::npos;
    throw InputError({*source, converter.line_at(result.offset)},
                     at_end ? "is cut off: the XML ends too early"
                            : fmt::format("not valid XML: {}", result.description()));
  }
  return converter.convert(document.document_element(), 1);
}

}  // namespace

const Node* Node::find(std::string_view name) const {
  const auto found =
      std::ranges::find_if(children, [&](const Node& child) { return same_word(child.key, name); });
  return found == children.end() ? nullptr : &*found;
}

const Node& Node::require(std::string_view name) const {
  if (const Node* child = find(name)) return *child;
  fail(fmt::format("\"{}\" is missing", name));
}

std::vector<const Node*> Node::all(std::initializer_list<std::string_view> names) const {
  std::vector<const Node*> found;
  for (const Node& child : children) {
    if (find_word(child.key, Names(names.begin(), names.size()))) found.push_back(&child);
  }
  return found;
}

std::string Node::text_of(std::string_view name) const {
  const Node* const child = find(name);
  return child == nullptr ? "" : child->text;
}

double Node::number(Range allowed) const {
  return parse_number(text, allowed, place());
}

double Node::number_of(std::string_view name, Range allowed, double if_missing) const {
  const Node* const child = find(name);
  return child == nullptr ? if_missing : child->number(allowed);
}

int Node::whole_of(std::string_view name, Range allowed) const {
  const Node& child = require(name);
  return static_cast<int>(parse_whole(child.text, allowed, child.place()));
}

Vec2 Node::pair(Range allowed) const {
  if (numbers.size() != 2) fail("must be a list of two numbers");
  return {checked_number(numbers[0], allowed, place()),
          checked_number(numbers[1], allowed, place())};
}

Tree::Tree(std::string text, std::string source)
    : source_(std::make_unique<const std::string>(std::move(source))) {
  const std::string_view content = trimmed(text);
  if (content.starts_with('<')) {
    root_ = parse_xml(std::move(text), source_.get());
  } else if (content.starts_with('{')) {
    root_ = parse_json(text, source_.get());
  } else {
    throw InputError({*source_}, content.empty()
                                     ? "is empty"
                                     : "is neither XML nor JSON, so it is not from Tiled or LDtk");
  }
}

constexpr std::string_view base64_alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::string base64_of(std::string_view bytes) {
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view three = bytes.substr(at, 3);
    unsigned bits = 0;
    for (std::size_t index = 0; index < 3; ++index) {
      bits = bits << 8U | (index < three.size() ? static_cast<unsigned char>(three[index]) : 0U);
    }
    for (unsigned index = 0; index < 4; ++index) {
      text += index <= three.size() ? base64_alphabet[bits >> (18 - 6 * index) & 63U] : '=';
    }
  }
  return text;
}

std::vector<unsigned char> from_base64(const Node& data) {
  std::array<int, 256> values{};
  values.fill(-1);
  for (std::size_t index = 0; index < base64_alphabet.size(); ++index) {
    values.at(static_cast<unsigned char>(base64_alphabet[index])) = static_cast<int>(index);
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

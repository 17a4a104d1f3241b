#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>

#include "files/maps/node.h"
#include "files/text/input_limits.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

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
    if (depth > max_nesting) {
      node.fail(fmt::format("is nested deeper than the limit of {}", max_nesting));
    }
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

}  // namespace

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

}  // namespace jumplab

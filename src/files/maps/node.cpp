#include "files/maps/node.h"

#include <fmt/format.h>

#include <algorithm>

#include "files/text/numbers.h"
#include "files/text/words.h"

namespace jumplab {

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

Tree::Tree(std::string text, std::string source, std::initializer_list<std::string_view> unread)
    : source_(std::make_unique<const std::string>(std::move(source))) {
  const std::string_view content = trimmed(text);
  if (content.starts_with('<')) {
    root_ = parse_xml(std::move(text), source_.get());
  } else if (content.starts_with('{')) {
    root_ = parse_json(text, source_.get(), unread);
  } else {
    throw InputError({*source_}, content.empty()
                                     ? "is empty"
                                     : "is neither XML nor JSON, so it is not from Tiled or LDtk");
  }
}

}  // namespace jumplab

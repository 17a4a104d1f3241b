#pragma once

#include <initializer_list>
#include <memory>
#include <string>
#include <vector>

#include "files/text/input_error.h"
#include "physics/geometry/geometry.h"
#include "physics/tuning/parameter.h"

namespace jumplab {

// XML or JSON as one kind of tree, so that one reader serves both. An attribute or member is a
// child. So is each item of a JSON list, under the list's key, unless it is a number. A null is
// not there at all.
struct Node {
  static constexpr std::size_t most_nodes = 4'000'000;

  std::string key;
  std::string text;
  std::vector<double> numbers;
  std::vector<Node> children;
  const std::string* source = nullptr;
  int line = 0;

  const Node* find(std::string_view name) const;
  const Node& require(std::string_view name) const;
  std::vector<const Node*> all(std::initializer_list<std::string_view> names) const;

  std::string text_of(std::string_view name) const;  // Empty if it is not there.
  double number(Range allowed) const;
  double number_of(std::string_view name, Range allowed, double if_missing) const;
  int whole_of(std::string_view name, Range allowed) const;
  // From a list of two.
  Vec2 pair(Range allowed) const;
  // From two children, each of which may be missing.
  Vec2 pair_of(std::string_view x, std::string_view y, Range allowed, Vec2 if_missing = {}) const {
    return {number_of(x, allowed, if_missing.x), number_of(y, allowed, if_missing.y)};
  }

  Place place() const { return {*source, line, key}; }
  [[noreturn]] void fail(std::string_view problem) const { throw InputError(place(), problem); }
};

class Tree {
 public:
  // Tells XML from JSON by the text.
  Tree(std::string text, std::string source);

  const Node& root() const { return root_; }

 private:
  std::unique_ptr<const std::string> source_;
  Node root_;
};

// Of the node's text.
std::vector<unsigned char> from_base64(const Node& data);
std::string base64_of(std::string_view bytes);

}  // namespace jumplab

#pragma once

#include <memory>
#include <vector>

#include "files/maps/node.h"

namespace jumplab {

// A .tscn or .tres file. A value is a node: a string, a number or a word is its text. A call such
// as Vector2(1, 2) has its name as its text. The items of a call or a list are its numbers or else
// its children, and the entries of a dictionary are its children.
class TextResource {
 public:
  struct Section {
    Node header;  // Its key is the tag, as in "node".
    Node body;
  };

  TextResource(std::string_view text, std::string source);

  const std::string& source() const { return *source_; }
  const std::vector<Section>& sections() const { return sections_; }

 private:
  std::unique_ptr<const std::string> source_;
  std::vector<Section> sections_;
};

}  // namespace jumplab

#include "files/maps/tiled/properties.h"

#include "files/maps/clues.h"
#include "files/text/input_limits.h"
#include "files/text/numbers.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

bool is_about_colliding(std::string_view name) {
  return lowered(name).starts_with("colli") || same_word(name, "solid") ||
         same_word(name, "blocked");
}

}  // namespace

Properties::Properties(const Node& owner) {
  read(owner, false);
}

Properties Properties::in_table(const Node& table) {
  Properties properties;
  for (const Node& member : table.children) properties.add(member.key, member, {});
  return properties;
}

Properties Properties::over(const Properties& base) const {
  Properties both = *this;
  both.all_.insert(base.all_.begin(), base.all_.end());
  return both;
}

std::optional<double> Properties::number(std::string_view name) const {
  for (const auto& [key, property] : all_) {
    if (!same_word(key, name)) continue;
    try {
      return parse_number(property.value, coordinate_range, {});
    } catch (const InputError&) {
      break;  // It means something else to this game.
    }
  }
  return std::nullopt;
}

std::vector<std::string> Properties::flags() const {
  std::vector<std::string> flags;
  for (const auto& [name, property] : all_) {
    if (property.is_member) continue;
    if (property.value == "true") flags.push_back(name);
    if (property.value == "false" && is_about_colliding(name)) flags.push_back("not " + name);
  }
  return flags;
}

std::vector<std::string> Properties::tags() const {
  std::vector<std::string> tags;
  for (const auto& [name, property] : all_) {
    const std::string value = lowered(property.value);
    const bool is_off = value == "false" || value == "0" || value == "none" || value == "no";
    if (property.is_object || is_off || (property.value == "true" && !property.is_member)) continue;
    if (value == "true" || value == "1" || is_about_colliding(name)) tags.push_back(name);
    if (value != "true" && value != "1" && (property.is_enum || is_key_for_a_kind(name))) {
      tags.push_back(property.value);
    }
  }
  return tags;
}

// XML has a <property> for each, and JSON a list of them.
// NOLINTNEXTLINE(misc-no-recursion): the parsers bound the depth.
void Properties::read(const Node& owner, bool are_members) {
  for (const Node* entry : owner.all({"properties"})) {
    std::vector<const Node*> listed = entry->all({"property"});
    if (entry->find("name") != nullptr && entry->find("value") != nullptr) listed = {entry};
    if (listed.empty()) *this = in_table(*entry).over(*this);
    for (const Node* property : listed) {
      const Node* const value = property->find("value");
      if (property->find("properties") != nullptr) {
        read(*property, true);
      } else {
        const Node own_text{.text = property->text};  // As XML has one of several lines.
        add(property->text_of("name"), value != nullptr ? *value : own_text,
            {.is_object = property->text_of("type") == "object",
             .is_enum = property->find("propertytype") != nullptr,
             .is_member = are_members});
      }
    }
  }
}

// NOLINTNEXTLINE(misc-no-recursion): likewise.
void Properties::add(const std::string& name, const Node& value, Property property) {
  for (const Node& member : value.children) add(member.key, member, {.is_member = true});
  property.value = value.text;
  if (value.children.empty()) all_[name] = std::move(property);
}

}  // namespace jumplab

#include "files/toml/from_json.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>

#include "files/text/input_limits.h"

namespace jumplab {
namespace {

using Json = nlohmann::json;

constexpr std::size_t most_json_bytes = std::size_t{1} << 20U;

// NOLINTBEGIN(misc-no-recursion): the parser has limited the depth.

// Calls `add(node)` with the value as TOML.
template <typename Add>
void convert_json(const Json& value, const Place& place, Add add);

toml::table table_of(const Json& object, const Place& place) {
  toml::table table;
  for (const auto& member : object.items()) {
    const std::string key = (place.key.empty() ? "" : place.key + ".") + member.key();
    convert_json(member.value(), place.with_key(key),
                 [&](auto node) { table.insert(member.key(), std::move(node)); });
  }
  return table;
}

toml::array array_of(const Json& list, const Place& place) {
  toml::array array;
  for (const Json& item : list) {
    convert_json(item, place, [&](auto node) { array.push_back(std::move(node)); });
  }
  return array;
}

template <typename Add>
void convert_json(const Json& value, const Place& place, Add add) {
  if (value.is_null()) throw InputError(place, "is null; give a value, or leave it out");
  if (value.is_object()) return add(table_of(value, place));
  if (value.is_array()) return add(array_of(value, place));
  if (value.is_string()) return add(value.get<std::string>());
  if (value.is_boolean()) return add(value.get<bool>());
  add(value.get<double>());
}

// NOLINTEND(misc-no-recursion)

Json parse_strictly(std::string_view text, const Place& origin) {
  std::vector<std::set<std::string>> keys_by_depth(max_nesting + 2);
  const auto check = [&](int depth, Json::parse_event_t event, const Json& parsed) {
    if (depth > max_nesting) {
      throw InputError(origin, fmt::format("is nested deeper than the limit of {}", max_nesting));
    }
    const auto level = static_cast<std::size_t>(depth);
    if (event == Json::parse_event_t::object_start) keys_by_depth[level + 1].clear();
    if (event == Json::parse_event_t::key &&
        !keys_by_depth[level].insert(parsed.get<std::string>()).second) {
      throw InputError(origin, in_quotes(parsed.get<std::string>()) + " is there twice");
    }
    return true;
  };
  try {
    return Json::parse(text, check, true, true);
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    throw InputError(origin,
                     fmt::format("not valid JSON: {}", message.substr(message.find("] ") + 2)));
  }
}

}  // namespace

bool is_json_object(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  return text.starts_with('{') || text.starts_with("//");
}

toml::table table_from_json(std::string_view text, const Place& origin) {
  if (text.size() > most_json_bytes) {
    throw InputError(origin, "is over the limit of 1 MB for this JSON");
  }
  return table_of(parse_strictly(text, origin), origin);
}

}  // namespace jumplab

#include "files/toml/reader.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>
#include <sstream>

#include "files/text/numbers.h"
#include "physics/base/overloaded.h"
#include "physics/base/plural.h"

namespace jumplab {
namespace {

void lower_boolean_at(std::string& text, std::size_t at) {
  for (const std::string_view word : {"true", "false"}) {
    if (same_word(std::string_view(text).substr(at, word.size()), word)) {
      std::ranges::copy(word, text.begin() + static_cast<std::ptrdiff_t>(at));
    }
  }
}

// What the parser would have to hold, told from the punctuation alone.
class Bulk {
 public:
  void count(char symbol) {
    if (symbol == '[' || symbol == '{') {
      if (++brackets_ == 1) items_ = 0;
      ++parts_;
      if (!after_key_) in_section_ = true;
      // A [[heading]], or an item of a list at the top of the file.
      if (brackets_ == 2 && !(after_key_ && in_section_)) ++things_;
    }
    if (symbol == '=') after_key_ = true;
    if (symbol == '\n' && brackets_ == 0) after_key_ = false;
    if (symbol == ']' || symbol == '}') brackets_ = std::max(brackets_ - 1, 0);
    if (symbol == ',') {
      items_ += brackets_ == 1 ? 1 : 0;
      ++parts_;
    }
    if (symbol == '=' || (symbol == ']' && brackets_ == 0)) parts_ += 1 + 3 * dots_;
    if (symbol == '.') ++dots_;
    if (symbol == '\n' || symbol == ',' || symbol == '=') dots_ = 0;
  }

  std::optional<std::string> excess() const {
    if (brackets_ > max_nesting || dots_ >= max_nesting) {
      return fmt::format("nesting is deeper than the limit of {}", max_nesting);
    }
    if (items_ > max_boxes) return fmt::format("a list is over the limit of {} items", max_boxes);
    if (things_ > max_boxes) {
      return fmt::format("over the limit of {} things in a level", max_boxes);
    }
    if (parts_ > max_toml_parts) {
      return fmt::format("over the limit of {} keys and values in a file", max_toml_parts);
    }
    return std::nullopt;
  }

 private:
  int brackets_ = 0;
  int dots_ = 0;  // Each in a key opens a table, which is three times the size of a value.
  bool after_key_ = false;
  bool in_section_ = false;
  std::size_t items_ = 0;
  std::size_t things_ = 0;
  int parts_ = 0;
};

std::string_view line_of(std::string_view text, int number) {
  for (int skipped = 1; skipped < number && !text.empty(); ++skipped) take_line(text);
  return take_line(text);
}

// The parser says what it met. This says what the writer probably meant.
std::string likely_cause(std::string_view value) {
  if (value.empty()) return "";
  if (value.find("“") != std::string_view::npos || value.find("”") != std::string_view::npos) {
    return "these are curly quotes; use straight ones (\")";
  }
  if (is_decimal_comma(value, value.find(',')) && value[0] != '[') {
    return "a comma cannot stand in a number here; write a decimal point, as in 0.5";
  }
  if (value[0] == '.') return "a number needs a digit before its point, as in 0.5";
  if (lowered(value)[0] >= 'a' && lowered(value)[0] <= 'z') {
    return fmt::format("text needs quotes, as in {}", in_quotes(value));
  }
  return "";
}

InputError syntax_error(const toml::parse_error& error, std::string_view text, Place place) {
  const auto number = static_cast<int>(error.source().begin.line);
  std::string_view line = line_of(text, number);
  line = line.substr(0, line.find('#'));
  const std::size_t equals = line.find('=');
  const bool is_pair = equals != std::string_view::npos;
  if (place.key.empty()) {
    place.line = number;
    if (is_pair) place.key = trimmed(line.substr(0, equals));
  }
  if (line.find("\uFFFD") != std::string_view::npos) {
    return {place, "this line is not UTF-8; save the file as UTF-8"};
  }
  if (error.description().find("escape sequence") != std::string_view::npos) {
    return {place, fmt::format(R"(not valid TOML: {}; in a path, write / in the place of \)",
                               error.description())};
  }
  const bool about_key = error.description().find("redefine") != std::string_view::npos;
  const std::string cause =
      is_pair && !about_key ? likely_cause(trimmed(line.substr(equals + 1))) : "";
  return {place, cause.empty() ? fmt::format("not valid TOML: {}", error.description()) : cause};
}

std::string_view kind_of(const toml::node& node) {
  if (node.is_table()) return "a table";
  if (node.is_array()) return "a list";
  if (node.is_string()) return "text";
  if (node.is_boolean()) return "true or false";
  return node.is_number() ? "a number" : "a date or time";
}

Curve read_curve_points(const TomlValue& source) {
  const auto items = source.list("a list of points, as in [[0, 0], [0.5, 1]]");
  if (items.empty() || items.size() > Curve::max_points) {
    source.fail(fmt::format("must have 1 to {} points, not {}", Curve::max_points, items.size()));
  }
  Curve curve;
  for (const TomlValue& item : items) {
    const auto pair = item.tuple(2, "[seconds, strength]");
    const CurvePoint point{pair[0].number({0, Curve::max_time}),
                           pair[1].number({0, Curve::max_strength})};
    if (!curve.points.empty() && point.time < curve.points.back().time) {
      item.fail(fmt::format("points must be in order of time, but {} follows {}",
                            exact_text(point.time), exact_text(curve.points.back().time)));
    }
    curve.points.push_back(point);
  }
  return curve;
}

Curve read_curve(const TomlValue& source) {
  if (!source.is_text()) return read_curve_points(source);
  const Place place = source.place();
  const toml::table table = parse_toml("curve = " + std::string(unquoted(source.text())), place);
  return read_curve_points(TomlValue(*table.get("curve"), place, place.key));
}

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
    if (depth > max_nesting) throw InputError(origin, nested_too_deep());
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

std::size_t after_token(std::string_view text, std::size_t at) {
  const char first = text[at];
  if (first == '#') return end_of_line(text, at);
  if (first != '"' && first != '\'') return at + 1;

  const std::string triple(3, first);
  const bool multiline = text.substr(at).starts_with(triple);
  for (at += multiline ? 3 : 1; at < text.size(); ++at) {
    if (text[at] == '\\' && first == '"') {
      ++at;
    } else if (multiline && text.substr(at).starts_with(triple)) {
      return std::min(text.find_first_not_of(first, at), text.size());  // It may end in quotes.
    } else if (!multiline && (text[at] == first || text[at] == '\n')) {
      return text[at] == first ? at + 1 : at;  // One that is never closed ends with its line.
    }
  }
  return text.size();
}

std::size_t end_of_line(std::string_view text, std::size_t at) {
  return std::min(text.find('\n', at), text.size());
}

bool has_code(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); at = after_token(text, at)) {
    if (std::string_view(" \t\n#").find(text[at]) == std::string_view::npos) return true;
  }
  return false;
}

void prescan_toml(std::string& text, const std::string& source) {
  Bulk bulk;
  for (std::size_t at = 0; at < text.size(); at = after_token(text, at)) {
    const char symbol = text[at];
    bulk.count(symbol);
    if (symbol == 'T' || symbol == 'F') lower_boolean_at(text, at);
    if (const auto excess = bulk.excess()) {
      const auto line = 1 + std::ranges::count(std::string_view(text).substr(0, at), '\n');
      throw InputError({source, static_cast<int>(line)}, *excess);
    }
  }
}

toml::table parse_toml(std::string text, const Place& origin) {
  prescan_toml(text, origin.source);
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    throw syntax_error(error, text, origin);
  }
}

Place TomlValue::place() const {
  const bool in_a_file = origin_->key.empty() && !key_.empty();
  return {origin_->source, in_a_file ? static_cast<int>(node_->source().begin.line) : origin_->line,
          key_};
}

void TomlValue::fail(std::string_view problem) const {
  throw InputError(place(), problem);
}

void TomlValue::fail_type(std::string_view wanted) const {
  fail(fmt::format("must be {}, not {}", wanted, kind_of(*node_)));
}

double TomlValue::number(Range allowed) const {
  if (is_text()) return parse_number(text(), allowed, place());
  if (!node_->is_number()) fail_type("a number from " + range_text(allowed));
  const double value = node_->is_integer() ? static_cast<double>(node_->as_integer()->get())
                                           : node_->as_floating_point()->get();
  return allowed.contains(value) ? value : checked_number(value, allowed, place());
}

std::string TomlValue::inline_text() const {
  toml::table table = *node_->as_table();
  table.is_inline(true);
  std::ostringstream text;
  text << toml::toml_formatter(table, toml::format_flags::allow_unicode_strings |
                                          toml::format_flags::relaxed_float_precision);
  return text.str();
}

int TomlValue::whole(Range allowed) const {
  return static_cast<int>(checked_whole(number(allowed), allowed, place()));
}

bool TomlValue::boolean() const {
  if (is_text()) return parse_switch(text(), place());
  if (!node_->is_boolean()) fail_type("true or false");
  return node_->as_boolean()->get();
}

std::string TomlValue::text() const {
  if (!is_text()) fail_type("text in quotes");
  return node_->as_string()->get();
}

std::size_t TomlValue::one_of(Names names) const {
  if (!is_text()) fail_type(fmt::format("\"{}\"", fmt::join(names, "\" or \"")));
  return parse_word(text(), names, "value", place());
}

std::vector<TomlValue> TomlValue::list(std::string_view shape) const {
  const toml::array* array = node_->as_array();
  if (array == nullptr) fail_type(shape);
  std::vector<TomlValue> items;
  items.reserve(array->size());
  for (const toml::node& item : *array) items.emplace_back(item, *origin_, key_);
  return items;
}

std::vector<TomlValue> TomlValue::tuple(std::size_t size, std::string_view shape) const {
  std::vector<TomlValue> items = list(shape);
  if (items.size() == size) return items;
  fail(fmt::format("must be {}, but has {}{}", shape, counted(std::ssize(items), "value"),
                   items.size() > size ? "; if one has a decimal comma, write a point" : ""));
}

Vec2 TomlValue::pair(Range allowed, std::string_view shape) const {
  const std::vector<TomlValue> items = tuple(2, shape);
  return {items[0].number(allowed), items[1].number(allowed)};
}

std::vector<TomlValue> TomlValue::members() const {
  const toml::table* table = node_->as_table();
  if (table == nullptr) fail_type("a table of keys");
  std::vector<TomlValue> values;
  for (const auto& member : *table) {
    values.emplace_back(member.second, *origin_,
                        (key_.empty() ? "" : key_ + ".") + lowered(member.first.str()));
  }
  std::ranges::stable_sort(values, {}, &TomlValue::key);
  const auto twin = std::ranges::adjacent_find(values, {}, &TomlValue::key);
  if (twin != values.end()) twin->fail("is given twice, in different letter cases");

  // The first mistake in the file is the one to report.
  std::ranges::stable_sort(values, {},
                           [](const TomlValue& value) { return value.node_->source().begin.line; });
  return values;
}

void TomlTable::check_format(int newest) const {
  if (const TomlValue* format = find("format")) {
    jumplab::check_format(format->whole(format_range), newest, format->place());
  }
}

void TomlTable::allow_only(Names names) const {
  for (const TomlValue& member : members_) {
    if (find(member.name()) != &member || !find_word(member.name(), names)) {
      member.fail("unknown key; " + suggestion(member.name(), names));
    }
  }
}

const TomlValue* TomlTable::find(std::string_view name) const {
  const std::string key = (table_.key().empty() ? "" : table_.key() + ".") + std::string(name);
  const auto found = std::ranges::find(members_, key, &TomlValue::key);
  return found == members_.end() ? nullptr : &*found;
}

const TomlValue& TomlTable::require(std::string_view name, std::string_view example) const {
  if (const TomlValue* value = find(name)) return *value;
  table_.fail(
      fmt::format("the key \"{0}\" is missing; add a line such as {0} = {1}", name, example));
}

std::vector<TomlValue> TomlTable::list(std::string_view name, std::string_view shape) const {
  const TomlValue* value = find(name);
  return value == nullptr ? std::vector<TomlValue>{} : value->list(shape);
}

Value read_value(const Parameter& parameter, const TomlValue& source) {
  return std::visit(
      Overloaded{[&](double) -> Value { return source.number(parameter.allowed()); },
                 [&](int) -> Value { return source.whole(parameter.allowed()); },
                 [&](bool) -> Value { return source.boolean(); },
                 [&](Choice) -> Value { return Choice{source.one_of(parameter.choices)}; },
                 [&](const Curve&) -> Value { return read_curve(source); }},
      parameter.initial);
}

Setting read_setting(const Parameter& parameter, const TomlValue& source, int tick_rate) {
  std::string text = source.is_text() ? lowered(unquoted(source.text())) : "";
  const std::size_t slash = text.find('/');
  if (slash == std::string::npos || !std::holds_alternative<double>(parameter.initial)) {
    return {&parameter, read_value(parameter, source)};
  }
  const std::string_view wanted = symbol_per_frame(parameter.unit);
  if (wanted.empty()) source.fail("cannot be given per frame");
  const std::size_t end = std::min(text.find_first_of(" p"), slash);
  std::string unit = without(without(text.substr(end), " "), "^");
  if (unit.ends_with('2')) unit.replace(unit.size() - 1, 1, "²");
  if (unit != wanted) {
    source.fail(
        fmt::format("takes a number, or one with the unit {}, not {}", wanted, in_quotes(text)));
  }
  const bool is_drag = parameter.unit == Unit::drag;
  const double scale = parameter.unit == Unit::speed ? tick_rate : square(tick_rate);
  const Range whole = parameter.allowed();
  const Range allowed = is_drag ? whole : Range{whole.min / scale, whole.max / scale};
  Setting setting{&parameter, parse_number(text.substr(0, end), allowed, source.place()), true};
  // So little would be left after a second that a number could not hold it.
  constexpr double least_kept = 1e-15;
  if (is_drag && setting.value != Value(0.0) &&
      std::get<double>(setting.value_at(tick_rate)) > 1 - least_kept) {
    source.fail(fmt::format(
        "must be at least {:.2f}/frame at {} ticks a second; for a quicker stop, use braking",
        std::pow(least_kept, 1.0 / tick_rate) + 0.005, tick_rate));
  }
  return setting;
}

bool is_json_object(std::string_view text) {
  return trimmed(text).starts_with('{') || trimmed(text).starts_with("//");
}

toml::table table_from_json(std::string_view text, const Place& origin) {
  if (text.size() > most_json_bytes) {
    throw InputError(origin, "is over the limit of 1 MB for this JSON");
  }
  return table_of(parse_strictly(text, origin), origin);
}

}  // namespace jumplab

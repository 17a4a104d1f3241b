#include "files/toml/fields.h"

#include <fmt/format.h>

#include <algorithm>

#include "files/text/numbers.h"

namespace jumplab {
namespace {

// As `toml_string`, but keeping its lines readable where it can.
std::string toml_lines(std::string_view text) {
  const auto needs_escape = [](char byte) {
    return (static_cast<unsigned char>(byte) < ' ' && byte != '\n') || byte == '\x7F';
  };
  const bool plain = text.ends_with('\n') && text.find("'''") == std::string_view::npos &&
                     std::ranges::none_of(text, needs_escape);
  return plain ? fmt::format("'''\n{}'''", text) : toml_string(text);
}

}  // namespace

std::string toml_string(std::string_view text) {
  std::string quoted(1, '"');
  for (const char byte : text) {
    const auto code = static_cast<unsigned char>(byte);
    if (byte == '\n') {
      quoted += "\\n";
    } else if (code < ' ' || code == 0x7F) {
      quoted += fmt::format("\\u{:04X}", code);
    } else {
      if (byte == '"' || byte == '\\') quoted += '\\';
      quoted += byte;
    }
  }
  return quoted + '"';
}

namespace toml_type {

TomlType<bool> boolean() {
  return {&TomlValue::boolean, [](bool on) { return on ? "true" : "false"; }};
}

TomlType<std::string> text() {
  return {&TomlValue::text, toml_string};
}

TomlType<std::string> lines() {
  return {&TomlValue::text, toml_lines};
}

TomlType<double> number(Range allowed) {
  return {[allowed](const TomlValue& value) { return value.number(allowed); }, exact_text};
}

TomlType<int> whole(Range allowed) {
  return {[allowed](const TomlValue& value) { return value.whole(allowed); },
          [](int value) { return std::to_string(value); }};
}

TomlType<Vec2> size(Range sides) {
  const auto read = [=](const TomlValue& value) { return value.pair(sides, "[width, height]"); };
  return {read, [](Vec2 value) {
            return fmt::format("[{}, {}]", exact_text(value.x), exact_text(value.y));
          }};
}

}  // namespace toml_type

void TomlFields::read_file(std::string text, const std::string& source, int format,
                           const Describe& describe) {
  const Place origin{source};
  const toml::table document = parse_toml(std::move(text), origin);
  const TomlValue root(document, origin, "");
  TomlTable(root).check_format(format);
  read(root, [&](TomlFields& fields) {
    fields.add("format", std::nullopt);
    describe(fields);
  });
}

std::string TomlFields::write_file(int format, const Describe& describe) {
  return fmt::format("format = {}\n{}", format, write(describe));
}

void TomlFields::table(std::string_view name, const Describe& describe) {
  keys_.push_back(name);
  if (is_reading()) {
    if (const TomlValue* const stated = read_->find(name)) read(*stated, describe);
  } else if (const std::string lines = write(describe); !lines.empty()) {
    tables_ += fmt::format("\n[{}]\n{}", name, lines);
  }
}

// A misspelt key is the first thing to report, so the keys are gathered by writing them.
void TomlFields::read(const TomlValue& table, const Describe& describe) {
  TomlFields fields;
  describe(fields);
  fields.read_.emplace(table).allow_only(fields.keys_);
  describe(fields);
}

std::string TomlFields::write(const Describe& describe) {
  TomlFields fields;
  describe(fields);
  return fields.lines_ + fields.tables_;
}

void TomlFields::add(std::string_view key, const std::optional<std::string>& value) {
  keys_.push_back(key);
  if (value) lines_ += fmt::format("{} = {}\n", key, *value);
}

std::vector<TomlValue> TomlFields::stated_tables(std::string_view name, std::size_t most) const {
  std::vector<TomlValue> stated =
      read_->list(name, fmt::format("tables, each headed [[{}]]", name));
  if (stated.size() > most) stated[most].fail(fmt::format("is over the limit of {}", most));
  return stated;
}

}  // namespace jumplab

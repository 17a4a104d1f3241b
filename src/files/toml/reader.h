#pragma once

#include <toml++/toml.h>

#include <string>
#include <string_view>
#include <vector>

#include "files/text/input_error.h"
#include "files/text/words.h"
#include "physics/geometry/geometry.h"
#include "physics/tuning/parameter.h"

// TOML values with their place, so that whatever is wrong with one can be said in full.

namespace jumplab {

// The place after the token that starts at `at`. Its first character tells its kind: a quote starts
// a string, # a comment without its line feed, and any other is a token by itself.
// Nothing is parsed, so the text may be broken.
std::size_t after_token(std::string_view text, std::size_t at);

std::size_t end_of_line(std::string_view text, std::size_t at);

// Whether there is more to it than blanks and comments.
bool has_code(std::string_view text);

// Readies TOML text for the parser. It refuses what would overflow the parser's stack or memory,
// and puts `True` and `FALSE` in lower case. No character moves, so positions stay true.
void prescan_toml(std::string& text, const std::string& source);

// Throws an InputError on bad syntax. If `origin` has a line, the text is part of that line.
toml::table parse_toml(std::string text, const Place& origin);

class TomlValue {
 public:
  // The node and the origin must outlive this, and all that is taken from it.
  TomlValue(const toml::node& node, const Place& origin, std::string key)
      : node_(&node), origin_(&origin), key_(std::move(key)) {}

  Place place() const;

  [[noreturn]] void fail(std::string_view problem) const;

  bool is_text() const { return node_->is_string(); }
  double number(Range allowed) const;
  int whole(Range allowed) const;
  bool boolean() const;
  std::string text() const;
  std::size_t one_of(Names names) const;

  // `shape` shows what is wanted, as in "[x, y]".
  std::vector<TomlValue> list(std::string_view shape) const;
  std::vector<TomlValue> tuple(std::size_t size, std::string_view shape) const;
  Vec2 pair(Range allowed, std::string_view shape) const;

  // The values of a table, each under its full key in lower case.
  std::vector<TomlValue> members() const;
  std::string inline_text() const;  // Of a table, on one line.
  bool is_table() const { return node_->is_table(); }
  const std::string& key() const { return key_; }
  std::string_view name() const { return std::string_view(key_).substr(key_.rfind('.') + 1); }

 private:
  [[noreturn]] void fail_type(std::string_view wanted) const;

  const toml::node* node_;
  const Place* origin_;
  std::string key_;
};

class TomlTable {
 public:
  explicit TomlTable(const TomlValue& table) : table_(table), members_(table.members()) {}

  // Do this first: a newer file's unknown keys are not the user's mistake.
  void check_format(int newest) const;
  void allow_only(Names names) const;

  const std::vector<TomlValue>& members() const { return members_; }
  const TomlValue* find(std::string_view name) const;
  const TomlValue& require(std::string_view name, std::string_view example) const;
  // The items of a list that may be left out.
  std::vector<TomlValue> list(std::string_view name, std::string_view shape) const;

 private:
  TomlValue table_;
  std::vector<TomlValue> members_;
};

// The one way into a tuning value, for files, --set, tapes and typed fields alike.
Value read_value(const Parameter& parameter, const TomlValue& source);
// The same, but it may be given per frame. Its range is checked at that rate.
Setting read_setting(const Parameter& parameter, const TomlValue& source, int tick_rate = 60);

bool is_json_object(std::string_view text);

// A small JSON object as a TOML table, so that one reader serves both. Its values know no lines.
toml::table table_from_json(std::string_view text, const Place& origin);

}  // namespace jumplab

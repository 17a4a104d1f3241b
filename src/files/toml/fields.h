#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "files/toml/reader.h"
#include "physics/geometry/geometry.h"

// A file is described once, key by key, and that description both reads and writes it.

namespace jumplab {

// Files are written by hand: the library's writer drops comments, sorts keys and prints 0.35 as
// 0.34999999999999998.

std::string toml_string(std::string_view text);

template <typename T>
struct TomlType {
  std::function<T(const TomlValue&)> read;
  std::function<std::string(const T&)> write;
};

namespace toml_type {

TomlType<bool> boolean();
TomlType<std::string> text();
TomlType<std::string> lines();  // Text of several lines.
TomlType<double> number(Range allowed);
TomlType<int> whole(Range allowed);
TomlType<Vec2> size(Range sides);

// One of `names`, by its index.
template <typename Enum>
TomlType<Enum> word(Names names) {
  return {[names](const TomlValue& value) { return static_cast<Enum>(value.one_of(names)); },
          [names](Enum value) {
            return text().write(std::string(names[static_cast<std::size_t>(value)]));
          }};
}

enum class ListLayout { one_line, a_line_each };
inline constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

// A lone text counts as a list of one. `shape` shows what is wanted, as in "a list of names".
template <typename T>
TomlType<std::vector<T>> list_of(const TomlType<T>& item, std::string_view shape, ListLayout layout,
                                 std::size_t most = unlimited) {
  const auto read = [=](const TomlValue& value) {
    std::vector<T> items;
    for (const TomlValue& one : value.is_text() ? std::vector{value} : value.list(shape)) {
      if (items.size() == most) {
        value.fail("is over the limit of " + std::to_string(most) + " entries");
      }
      items.push_back(item.read(one));
    }
    return items;
  };
  const auto write = [=](const std::vector<T>& items) {
    const bool is_tall = layout == ListLayout::a_line_each && !items.empty();
    std::string list;
    for (const T& one : items) {
      list +=
          is_tall ? "\n  " + item.write(one) + "," : (list.empty() ? "" : ", ") + item.write(one);
    }
    return "[" + list + (is_tall ? "\n]" : "]");
  };
  return {read, write};
}

}  // namespace toml_type

// The keys of one table. A value whose key a file lacks stays as it is, and any other key is
// refused.
class TomlFields {
 public:
  using Describe = std::function<void(TomlFields&)>;

  static void read_file(std::string text, const std::string& source, int format,
                        const Describe& describe);
  static std::string write_file(int format, const Describe& describe);

  // With an `example`, a file must have it.
  template <typename T>
  void field(std::string_view key, T& value, const TomlType<T>& type,
             std::string_view example = "") {
    if (!is_reading()) return add(key, type.write(value));
    const TomlValue* const stated =
        example.empty() ? read_->find(key) : &read_->require(key, example);
    if (stated != nullptr) value = type.read(*stated);
  }
  // It is not written while it has its `usual` value.
  template <typename T>
  void unusual(std::string_view key, T& value, const TomlType<T>& type, const T& usual = {}) {
    is_reading() || value != usual ? field(key, value, type) : add(key, std::nullopt);
  }
  template <typename T>
  void optional(std::string_view key, std::optional<T>& value, const TomlType<T>& type) {
    unusual<std::optional<T>>(key, value,
                              {type.read, [&](const auto& set) { return type.write(*set); }});
  }

  // Headed [name]. It is not written if it is empty.
  void table(std::string_view name, const Describe& describe);
  // Each is headed [[name]], and described by `describe(fields, item)`.
  template <typename T, typename DescribeItem>
  void tables(std::string_view name, std::vector<T>& items, std::size_t most,
              DescribeItem describe) {
    keys_.push_back(name);
    const auto stated = is_reading() ? stated_tables(name, most) : std::vector<TomlValue>();
    if (is_reading()) items.resize(stated.size());
    for (std::size_t index = 0; index < items.size(); ++index) {
      const auto describe_one = [&](TomlFields& fields) { describe(fields, items[index]); };
      if (is_reading()) {
        read(stated[index], describe_one);
      } else {
        tables_ += "\n[[" + std::string(name) + "]]\n" + write(describe_one);
      }
    }
  }

  bool is_reading() const { return read_.has_value(); }
  // For a value that has just been read.
  [[noreturn]] void refuse(std::string_view key, std::string_view problem) const {
    read_->require(key, "").fail(problem);
  }

 private:
  static void read(const TomlValue& table, const Describe& describe);
  static std::string write(const Describe& describe);
  void add(std::string_view key, const std::optional<std::string>& value);
  std::vector<TomlValue> stated_tables(std::string_view name, std::size_t most) const;

  std::optional<TomlTable> read_;
  std::vector<std::string_view> keys_;
  std::string lines_;
  std::string tables_;
};

}  // namespace jumplab

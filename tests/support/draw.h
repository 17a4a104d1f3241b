#pragma once

#include <any>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

// RapidCheck's generators, without its headers, which take seconds to compile in each file.
//
// A generator is a plain function that draws from these. When a property fails, RapidCheck runs it
// again with simpler draws for as long as it goes on failing.
namespace jumplab::draw {

// Shrinks to round numbers, and toward zero.
double between(double low, double high);
// From 0, which it shrinks toward.
int below(int limit);
// Shrinks to false.
bool chance(double share);
// Always `count`, until it shrinks.
int all_of(int count);

// The first two again, printed under `name` if the property fails.
double number_between(const std::string& name, double low, double high);
int number_below(const std::string& name, int limit);

namespace erased {

using Make = std::function<std::any()>;
using Show = std::function<std::string(const std::any&)>;

std::any part(const Make& make, const std::string& name = "", const Show& show = {});
std::vector<std::any> list(int most, const Make& make);
std::any sample(std::uint64_t seed, const Make& make);

template <typename Generator, typename... Arguments>
Make bind(Generator generator, Arguments... arguments) {
  static_assert(
      std::is_pointer_v<Generator> || std::is_empty_v<Generator>,
      "shrinking calls it after its caller has returned; pass it arguments, not captures");
  return [=] { return std::any(generator(arguments...)); };
}

}  // namespace erased

// What a generator makes.
template <typename Generator, typename... Arguments>
using Made = std::invoke_result_t<Generator, Arguments...>;

// A part of something larger. However it shrinks, the draws after it stay as they were.
template <typename Generator, typename... Arguments>
auto part(Generator generator, Arguments... arguments) {
  return std::any_cast<Made<Generator, Arguments...>>(
      erased::part(erased::bind(generator, arguments...)));
}

// The same, printed by `show` under `name` if the property fails.
template <typename Show, typename Generator, typename... Arguments>
auto shown(const std::string& name, Show show, Generator generator, Arguments... arguments) {
  using Value = Made<Generator, Arguments...>;
  return std::any_cast<Value>(erased::part(
      erased::bind(generator, arguments...), name,
      [=](const std::any& value) { return show(std::any_cast<const Value&>(value)); }));
}

// There in `share` of all cases. Shrinks to nothing.
template <typename Generator, typename... Arguments>
auto maybe(double share, Generator generator, Arguments... arguments) {
  return part(
      [](double how_often, Generator make, Arguments... with) {
        return chance(how_often) ? std::optional(make(with...)) : std::nullopt;
      },
      share, generator, arguments...);
}

// Of any length up to `most`. Shrinks by losing items, and then item by item.
template <typename Generator, typename... Arguments>
auto list(int most, Generator generator, Arguments... arguments) {
  using Item = Made<Generator, Arguments...>;
  std::vector<Item> items;
  for (std::any& item : erased::list(most, erased::bind(generator, arguments...))) {
    items.push_back(std::any_cast<Item>(std::move(item)));
  }
  return items;
}

// One value for each seed, outside any property.
template <typename Generator, typename... Arguments>
auto sample(std::uint64_t seed, Generator generator, Arguments... arguments) {
  return std::any_cast<Made<Generator, Arguments...>>(
      erased::sample(seed, erased::bind(generator, arguments...)));
}

// What went wrong in one case, if anything did.
using Failure = std::optional<std::string>;

// RapidCheck's report of the simplest failure that it finds. Tests use `for_all`.
Failure find_failure(int cases, int variation, const std::function<Failure()>& try_case);

}  // namespace jumplab::draw

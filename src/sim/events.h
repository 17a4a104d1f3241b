#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace jumplab {

enum class Event : std::uint8_t { jump, hop, land, fell, respawn };

// The words of a trace, in the order of Event.
inline constexpr auto event_names =
    std::to_array<std::string_view>({"jump", "hop", "land", "fell", "respawn"});

constexpr std::string_view name_of(Event event) {
  return event_names.at(static_cast<std::size_t>(event));
}

class Events {
 public:
  void add(Event event) { bits_ |= bit(event); }
  void add(Events others) { bits_ |= others.bits_; }
  void remove(Event event) { bits_ &= ~bit(event); }
  bool has(Event event) const { return (bits_ & bit(event)) != 0; }
  bool empty() const { return bits_ == 0; }

  template <typename Visit>
  void for_each(Visit&& visit) const {
    for (std::size_t index = 0; index < event_names.size(); ++index) {
      if (has(static_cast<Event>(index))) visit(static_cast<Event>(index));
    }
  }

  bool operator==(const Events&) const = default;

 private:
  static std::uint32_t bit(Event event) { return 1U << static_cast<unsigned>(event); }

  std::uint32_t bits_ = 0;
};

}  // namespace jumplab

#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <variant>

#include "physics/base/view.h"
#include "physics/tuning/tuning.h"

namespace jumplab {

enum class Unit {
  none,
  factor,
  share,
  drag,
  seconds,
  hertz,
  tile_size,
  length,
  speed,
  acceleration,
  force,
  angle,
};

struct Range {
  double min = 0;
  double max = 0;

  constexpr bool contains(double value) const { return value >= min && value <= max; }
  bool operator==(const Range&) const = default;
};

// One of a parameter's `choices`, which are in the order of its enum.
struct Choice {
  std::size_t index = 0;

  bool operator==(const Choice&) const = default;
};

using Value = std::variant<double, int, bool, Choice, Curve>;

// How a parameter reaches its member of Tuning.
struct Field {
  Value (*get)(const Tuning&) = nullptr;
  void (*set)(Tuning&, const Value&) = nullptr;
};

// All that is known about one tuning value. Sliders, files, --set, validation, scaling and the
// reference page are driven by this alone.
struct Parameter {
  std::string_view key;
  std::string_view label;
  Field field;
  Value initial;  // The default, whose type is the parameter's type.
  Unit unit = Unit::none;
  Range slider;                // The useful range, at the default tile size.
  std::optional<Range> limit;  // What may be typed or stored, if not the unit's usual range.
  std::span<const std::string_view> choices;
  bool (*in_effect)(const Tuning&,
                    View) = nullptr;  // Set if another value can switch this one off.
  std::optional<View> only_in;
  bool extra = false;  // Folded away under its group, so that the basics stay in sight.
  std::string_view help;

  Value get(const Tuning& tuning) const { return field.get(tuning); }
  void set(Tuning& tuning, const Value& value) const { field.set(tuning, value); }
  std::string_view group() const { return key.substr(0, key.find('.')); }
  std::string_view name() const { return key.substr(key.find('.') + 1); }
  Range allowed() const;
  Range slider_for(const Tuning& tuning) const;
  bool applies(const Tuning& tuning, View view) const;
};

struct ParameterGroup {
  std::string_view name;
  std::string_view label;
  std::optional<View> only_in;
};

// Both in the order of a saved file.
std::span<const Parameter> parameters();
std::span<const ParameterGroup> parameter_groups();

const Parameter* find_parameter(std::string_view key);

// One value of a tuning, as given by --set, a tape or a slider.
struct Setting {
  const Parameter* parameter = nullptr;
  Value value;

  // It is as game code states it: in px/frame, px/frame² or as a factor on each frame. A frame is a
  // tick of the tuning that it is applied to.
  bool per_frame = false;

  Value value_at(int tick_rate) const;
  void apply_to(Tuning& tuning) const { parameter->set(tuning, value_at(tuning.world.tick_rate)); }
  bool operator==(const Setting&) const = default;
};

inline constexpr double default_tile = 32;
inline constexpr Range tile_range{1, 512};

bool scales_with_tile(Unit unit);
std::string_view symbol(Unit unit);
// Empty if a value of that unit cannot be given per frame.
std::string_view symbol_per_frame(Unit unit);

}  // namespace jumplab

#pragma once

#include <array>
#include <string>
#include <string_view>

#include "files/formats/tuning_file.h"
#include "physics/tuning/parameter.h"

// A tuning's keys, numbers and units, as source code spells them.

namespace jumplab {

enum class Naming { snake, screaming, pascal };

// The group is part of the name, which also keeps `pit.catch` from being a keyword.
std::string constant_name(std::string_view key, Naming naming);

// It never reads as a whole number.
std::string real_literal(double number);

// In ASCII, which every compiler reads the same. It is empty if there is no unit.
std::string unit_comment(const Parameter& parameter, std::string_view marker);

enum class Language { toml, json, cpp, python, gdscript, csharp };

// All in the order of Language.
inline constexpr auto language_names =
    std::to_array<std::string_view>({"toml", "json", "cpp", "python", "gdscript", "csharp"});
inline constexpr auto language_labels =
    std::to_array<std::string_view>({"TOML", "JSON", "C++", "Python", "GDScript", "C#"});
inline constexpr auto language_extensions =
    std::to_array<std::string_view>({".toml", ".json", ".h", ".py", ".gd", ".cs"});

// Every value, converted to `tile`. Throws if that makes a TOML file which would not open.
std::string export_tuning(const Tuning& tuning, Language language, double tile);

}  // namespace jumplab

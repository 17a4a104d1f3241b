#pragma once

#include <array>
#include <string>
#include <string_view>

#include "files/formats/tuning_file.h"

namespace jumplab {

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

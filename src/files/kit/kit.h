#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/trace/tape.h"
#include "files/storage/files.h"

// A kit is a controller for the user's engine, with an adapter, an example and a self-test. Its
// sources are in assets/kit/.

namespace jumplab {

enum class Engine { godot3, godot4, unity, csharp };

constexpr std::string_view label_of(Engine engine) {
  constexpr auto labels =
      std::to_array<std::string_view>({"Godot 3", "Godot 4", "Unity", "plain C#"});
  return labels.at(static_cast<std::size_t>(engine));
}

constexpr bool is_godot(Engine engine) {
  return engine == Engine::godot3 || engine == Engine::godot4;
}

inline constexpr std::string_view kit_tuning_name = "tuning.json";

struct KitCase {
  std::string name;
  Start start;
  Tape tape;
};

struct Kit {
  Engine engine{};
  Tuning tuning;               // In the game's pixels.
  std::vector<KitCase> cases;  // The user's, besides the built-in ones.
};

struct KitFile {
  std::string path;  // Within the kit's folder.
  std::string text;
};

// What the user comes to own: code, scenes and the README.
std::vector<KitFile> kit_sources(Engine engine);

// A few for each move. Each has a tuning of its own.
std::vector<KitCase> built_in_cases();

}  // namespace jumplab

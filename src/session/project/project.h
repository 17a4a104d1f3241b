#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "analysis/rooms/room_verdict.h"
#include "files/art/hero.h"
#include "files/export/tuning_export.h"
#include "files/storage/library.h"
#include "files/storage/map_loader.h"
#include "session/settings/preferences.h"

namespace jumplab {

enum class Slot { a, b };

constexpr Slot other_than(Slot slot) {
  return slot == Slot::a ? Slot::b : Slot::a;
}
constexpr std::string_view name_of(Slot slot) {
  return slot == Slot::a ? "A" : "B";
}

// A file that is written from one of the tunings on each save.
struct ProjectExport {
  Language language{};
  FileRef path;
  std::optional<double> tile;  // Else the project's, or else the tuning's.
  Slot tuning = Slot::a;

  bool operator==(const ProjectExport&) const = default;
};

// A whole game, as its file describes it. Paths start at that file.
struct Project {
  static constexpr Range viewport_sides{16, 100'000};

  FileRef tuning;
  FileRef tuning_b;
  std::vector<FileRef> levels;  // Each is a built-in level, a file or a pattern.
  ImportChoices all_maps;       // All but the level and the world.
  MapChoices maps;              // By an entry of `levels`, or by a file that one matches.
  std::optional<Vec2> viewport;
  HeroSpec hero;  // With no sprite, it is the built-in one.
  RoomRules rules;
  Presentation presentation;  // Only the dials that are the game's.
  std::vector<ProjectExport> exports;
  FileRef kit;            // The folder of the kit whose tuning follows the sliders.
  bool playtest = false;  // It opens as a game, with its two tunings as a blind test.
  std::map<std::string, EmbeddedText> files;  // Levels and tunings that it holds itself, by name.

  EmbeddedText file_named(const std::string& name) const {
    const auto found = files.find(name);
    return found == files.end() ? EmbeddedText() : found->second;
  }

  // A map that holds the player has their mask already.
  void take_mask_of_hero(std::optional<std::uint32_t> mask, const SharedArt& art) {
    if (mask && art && !art->rooms.front().drawing->player) all_maps.collision_mask = mask;
  }

  // Returns the name that it got, which is that one if it is free.
  FileRef embed(std::string name, std::string text);

  bool operator==(const Project&) const = default;
};

// The camera and the effects belong to a game. Sound, the pad and reduced motion are the user's.
constexpr bool is_the_games(const PresentationDial& dial) {
  return (dial.group == "Camera" || dial.group == "Effects") && dial.key != "reduced_motion";
}

inline Presentation with_look_of(const Presentation& game, Presentation own) {
  for (const PresentationDial& dial : presentation_dials) {
    if (is_the_games(dial)) dial.copy(game, own);
  }
  return own;
}

Project read_project(std::string text, const std::string& source);
std::string write_project(Project project);

}  // namespace jumplab

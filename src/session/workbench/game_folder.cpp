#include "session/workbench/game_folder.h"

#include <algorithm>

#include "files/storage/hero_loader.h"
#include "files/storage/save_file.h"
#include "session/document/tile_size.h"
#include "session/project/project_saver.h"
#include "session/workbench/wardrobe.h"

namespace jumplab {
namespace {

std::optional<LoadedLevel> first_level_of(const std::vector<FoundMap>& maps) {
  std::optional<LoadedLevel> level;
  for (const FoundMap& map : maps) {
    if (map.is_a_level && succeeds([&] { level = load_level({map.path.string()}); })) break;
  }
  return level;
}

std::optional<HeroSheet> sheet_if_sound(const HeroSpec& spec, ImageStore& images) {
  std::optional<HeroSheet> sheet;
  const bool is_sound = !spec.sprite.empty() && succeeds([&] {
    sheet = load_hero_sheet(spec, {spec.sprite.name}, images);
    make_hero(*sheet, spec, images);
  });
  return is_sound ? sheet : std::nullopt;
}

}  // namespace

// A file that has animations is better than the still picture that a map has of the player.
std::optional<GameFolder> GameFolder::at(const Path& folder) {
  GameFolder game{full_path(folder), maps_in_game(folder)};
  if (game.maps.empty()) return std::nullopt;
  ImageStore images(read_image_file);
  std::vector<HeroSpec> heroes;
  for (const Path& path : heroes_in(folder)) heroes.push_back({{path.string()}});
  const std::optional<LoadedLevel> level = first_level_of(game.maps);
  const auto own = level ? hero_in(*level->art, images) : std::nullopt;
  if (own && level->art->rooms.front().spawn_is_hero) {
    // A lone image that only has a likely name is worse.
    const bool is_a_scene = level->art->rooms.front().drawing->player.has_value();
    const auto first_worse = std::ranges::find_if(heroes, [&](const HeroSpec& other) {
      return is_a_scene ||
             find_word(Path(other.sprite.name).extension().string(), image_extensions);
    });
    heroes.insert(first_worse, *own);
  }
  for (const HeroSpec& hero : heroes) {
    if (!sheet_if_sound(hero, images)) continue;
    game.hero = hero;
    break;
  }
  return game;
}

Path GameFolder::usual_project() const {
  const Path name = folder.has_filename() ? folder.filename() : folder.parent_path().filename();
  return (folder / (name.empty() ? "game" : name)).concat(project_extension);
}

void GameFolder::write_project(const Path& path) const {
  check_project_name(path);
  if (path_exists(path)) {
    throw InputError({path.string()}, "is there already; open it, or name another file");
  }
  check_destination(path);
  Project project{.hero = hero};
  for (const FoundMap& map : maps) {
    if (map.is_a_level) project.levels.push_back(named_from(path, Origin::File{map.path}));
  }
  if (project.levels.empty()) throw InputError({}, "a project needs at least one level");
  if (!hero.sprite.empty()) project.hero.sprite = named_from(path, Origin::File{hero.sprite.name});

  ImageStore images(read_image_file);
  const std::optional<LoadedLevel> first = first_level_of(maps);
  const std::optional<HeroSheet> sheet = sheet_if_sound(hero, images);
  if (first && sheet && sheet->hitbox) {
    const Level& level = first->level();
    project.take_mask_of_hero(sheet->collision_mask, first->art);
    const Tuning tuning =
        with_hitbox(converted_to_tile(Tuning(), level.tile), *sheet->hitbox * hero.scale, level);
    const Path tuning_path = new_toml_in(path.parent_path(), path.stem().string() + "-tuning");
    save_file(tuning_path, write_tuning({tuning}), Purpose::save_as);
    project.tuning = {tuning_path.filename().string()};
  }
  save_file(path, jumplab::write_project(project), Purpose::save_as);
}

}  // namespace jumplab

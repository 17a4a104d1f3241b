#include "session/workbench/game_setup.h"

#include "files/formats/level_file.h"
#include "files/formats/tuning_file.h"
#include "files/storage/save_file.h"
#include "files/text/numbers.h"
#include "session/document/tile_size.h"
#include "session/project/project.h"
#include "session/project/project_saver.h"
#include "session/workbench/session.h"

namespace jumplab {
namespace {

Project with_setup(Project project, const GameSetup& setup) {
  for (ProjectExport& one : project.exports) {
    if (one.tile == project.all_maps.tile) one.tile.reset();
  }
  project.all_maps.view = setup.view;
  project.all_maps.tile = setup.tile;
  project.viewport = setup.viewport;
  return project;
}

void write_new_game(const Path& path, const GameSetup& setup) {
  check_project_name(path);
  const Tuning tuning = setup.tuning();
  make_folder(full_path(path).parent_path());
  check_destination(path);

  const Path tuning_path = new_toml_in(path.parent_path(), path.stem().string() + "-tuning");
  const Path room_path = new_toml_in(path.parent_path(), path.stem().string() + "-room");
  Project project = with_setup({}, setup);
  project.tuning = {tuning_path.filename().string()};
  project.levels = {{room_path.filename().string()}};
  Level room = empty_room(setup.view, setup.tile, setup.viewport);
  room.tuning = project.tuning;

  save_file(tuning_path, write_tuning({tuning}), Purpose::save_as);
  save_file(room_path, write_level(room), Purpose::save_as);
  save_file(path, write_project(project), Purpose::save_as);
}

}  // namespace

GameSetup GameSetup::of(const Session& session) {
  const Document& document = session.bench.document();
  const LoadedLevel level = document.level();
  const Project project = session.project.current();
  // A built-in level says nothing of the user's game.
  const bool is_ours = level.origin.is_built_in();
  const double tile =
      project.all_maps.tile.value_or(is_ours ? document.tuning().world.tile : level.level().tile);
  GameSetup setup{level.level().view,
                  tile,
                  {},
                  project.viewport.value_or(Vec2{30, 18} * tile),
                  document.tuning()};
  setup.hero = setup.hero_of_feel();
  return setup;
}

Vec2 GameSetup::hero_of_feel() const {
  const Tuning sized = feel.for_tile(tile);
  return view == View::side ? Vec2{sized.player.width, sized.player.height}
                            : Vec2{sized.walk.width, sized.walk.height};
}

Tuning GameSetup::tuning() const {
  checked_number(tile, tile_range, {"The tile size"});
  for (const Axis axis : {Axis::x, Axis::y}) {
    checked_number(hero[axis], find_parameter("player.width")->allowed(), {"The hero's size"});
    checked_number(viewport[axis], Project::viewport_sides, {"The viewport"});
  }

  Tuning made = converted_to_tile(feel, tile);
  (view == View::side ? made.player.width : made.walk.width) = hero.x;
  (view == View::side ? made.player.height : made.walk.height) = hero.y;
  return made;
}

FileRequest new_game_request(Session& session, const GameSetup& setup) {
  return {
      .title = "Where shall the game's files go?",
      .explanation = "This names the project. Its tuning and its first room are saved beside it.",
      .suggestion = Path("my-game").concat(project_extension),
      .extensions = {project_extension},
      .in_the_way = what_is_at,
      .act = [&session, setup](const Path& path) {
        if (session.bench.mode().editing()) session.modes.stop_editing();
        const bool is_open = session.bench.messages.attempt([&] { write_new_game(path, setup); }) &&
                             session.opener.open_project(path);
        if (is_open) session.saver.download(path);
        return is_open;
      }};
}

bool apply_to_project(Session& session, const GameSetup& setup) {
  return session.bench.attempt([&](Document& document) {
    const Tuning tuning = setup.tuning();
    const auto step = document.one_step("My game");
    document.edit_project(with_setup(session.project.current(), setup), "My game");
    document.edit_tuning(tuning, "My game");
    const Level& room = document.levels().open().current->level();
    if (room.view != setup.view || room.tile != setup.tile) {
      session.bench.messages.tell(
          "New rooms get that view and tile size. Change those of this one in the editor.");
    }
  });
}

}  // namespace jumplab

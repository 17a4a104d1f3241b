#include "session/commands/opening.h"

#include <algorithm>

#include "files/text/words.h"
#include "session/workbench/session.h"

namespace jumplab {
namespace {

// A file of each rank may name those of the ranks after it.
enum class Rank { project, world, map, tape, other, part_of_map };

Rank rank_of(const Path& path) {
  const auto is_any = [&](std::initializer_list<std::string_view> extensions) {
    return find_word(path.extension().string(), extensions).has_value();
  };
  if (is_project(path)) return Rank::project;
  if (is_any({".world", ".ldtk"})) return Rank::world;
  if (is_any({".tmx", ".tmj", ".tscn"})) return Rank::map;
  if (is_json_name(path) && text_or_nothing(path).find(R"("layers")") != std::string::npos) {
    return Rank::map;
  }
  if (is_any({".tape"})) return Rank::tape;
  return find_word(path.extension().string(), openable_extensions()) ? Rank::other
                                                                     : Rank::part_of_map;
}

}  // namespace

void ask_what_to_open(Session& session, const Path& folder) {
  session.shell.ask_for_file(
      {.title = "Open",
       .explanation =
           "A project, a tuning, a level, a map from Tiled, LDtk or Godot, a tape, a replay or "
           "your game's trace. You can also drop one on the window.",
       .suggestion = folder,
       .extensions = openable_extensions(),
       .act = [&session](const Path& path) { return session.opener.open_file(path); }});
}

void open_dropped(Session& session, std::span<const Path> paths) {
  session.shell.dialog.reset();
  if (session.bench.mode().in_game()) session.modes.visit_lab();

  const Path& first = *std::ranges::min_element(paths, {}, rank_of);
  if (is_folder(first)) return ask_what_to_open(session, first);

  std::vector<Path> best;
  std::ranges::copy_if(paths, std::back_inserter(best),
                       [&](const Path& path) { return rank_of(path) == rank_of(first); });
  best.size() == 1 ? void(session.opener.open_file(first))
                   : ask_what_to_open(session, common_folder(best));
}

}  // namespace jumplab

#include "files/maps/import.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <filesystem>
#include <set>

#include "files/maps/level_maker.h"
#include "files/text/input_limits.h"
#include "physics/base/plural.h"
#include "physics/level/things.h"

namespace jumplab {
namespace {

// Of all that an endless map has drawn, in whole tiles, and never less than from the origin on.
Box drawn_extent(const Map& map) {
  Box extent = Box::between({}, map.tile);
  for (const Piece& object : map.objects) extent = extent.joined(object.outline.bounds());
  for (const CellGrid& grid : map.grids) {
    const auto width = static_cast<std::size_t>(grid.width);
    for (std::size_t index = 0; index < grid.cells.size(); ++index) {
      if (grid.cells[index] != 0) {
        extent = extent.joined(
            Box::between({}, grid.cell_size).moved(grid.corner_of(index % width, index / width)));
      }
    }
  }
  const Vec2 tile = map.tile;
  return {std::floor(extent.left / tile.x) * tile.x, std::floor(extent.top / tile.y) * tile.y,
          std::ceil(extent.right / tile.x) * tile.x, std::ceil(extent.bottom / tile.y) * tile.y};
}

void move_everything(Level& level, Vec2 by) {
  for_each_thing_id(level,
                    [&](ThingId id) { replace_thing(id, thing_at(id, level).moved(by), level); });
}

void check_coordinates(const Level& level, const Map& map) {
  Box all = level.bounds();
  for_each_thing_id(level, [&](ThingId id) { all = all.joined(thing_at(id, level).extent()); });
  if (std::min(all.left, all.top) >= coordinate_range.min &&
      std::max(all.right, all.bottom) <= coordinate_range.max) {
    return;
  }
  throw InputError({map.source}, fmt::format("reaches past the limit of {} px from the origin",
                                             coordinate_range.max));
}

std::string lines_up_to_limit(const std::vector<std::string>& lines) {
  constexpr std::size_t most_lines = 200;
  std::string text;
  for (std::size_t index = 0; index < std::min(lines.size(), most_lines); ++index) {
    text += "\n  " + escaped_line(lines[index]);
  }
  return lines.size() > most_lines
             ? text + fmt::format("\n  and {} more", lines.size() - most_lines)
             : text;
}

}  // namespace

Map read_map(const Tree& file, const std::string& level_name, const LinkedFileReader& read) {
  const Node& root = file.root();
  if (is_ldtk(root)) return read_ldtk(root, level_name, read);
  if (!level_name.empty()) {
    throw InputError({*root.source, 0, "--level"}, "a Tiled map has only one level");
  }
  return read_tiled(root, read);
}

Tree parse_map_file(std::string text, std::string source) {
  return {std::move(text),
          std::move(source),
          {"src", "d", "f", "t", "a", "fieldInstances", "autoRuleGroups", "cachedPixelData",
           "wangsets", "intGrid"}};
}

Import import_map(const Map& map, const ImportChoices& choices) {
  const View view = choices.view.value_or(guess_view(map));
  Import import;
  import.roles = assign_roles(map, choices, view);
  LevelMaker maker(map, import.roles, view);
  import.notes = maker.notes();
  Level& level = import.level;
  level = std::move(maker.level());
  level.name =
      map.level_name.empty() ? std::filesystem::path(map.source).stem().string() : map.level_name;
  level.spawn = maker.spawn().value_or(Vec2{});

  const Box extent = map.size ? Box::between({}, *map.size) : drawn_extent(map);
  level.size = extent.size();
  if (extent.top_left() != Vec2{}) {
    move_everything(level, Vec2{} - extent.top_left());
    import.notes.push_back(
        fmt::format("everything was moved by {}, {}, because a level starts at 0, 0",
                    0 - extent.left, 0 - extent.top));
  }
  check_coordinates(level, map);
  if (map.tile.x != map.tile.y) {
    import.notes.push_back(fmt::format(
        "its tiles are {} by {} px; the player is sized by their height", map.tile.x, map.tile.y));
  }
  if (!maker.spawn() || !level.bounds().contains(level.spawn)) {
    level.spawn = free_spawn(level);
    import.notes.push_back(
        fmt::format("{}, so a free one was chosen at {}, {}",
                    maker.spawn() ? "the spawn is outside the map" : "there is no spawn",
                    level.spawn.x, level.spawn.y));
    level.doubts.push_back(Doubt::no_spawn);
  } else if (maker.has_several_spawns()) {
    level.doubts.push_back(Doubt::several_spawns);
  }
  if (maker.has_several_exits()) {
    import.notes.emplace_back("there are several separate exits, so none was taken as the goal");
    level.doubts.push_back(Doubt::several_exits);
  }
  if (view == View::side && level.solids.empty() && level.one_ways.empty()) {
    import.notes.emplace_back(
        "nothing was taken as solid, so there is nothing to stand on; name a layer with --solid, "
        "or in Map roles");
  }
  return import;
}

std::string summary_of_notes(const std::vector<std::string>& notes,
                             const std::vector<std::string>& known) {
  const std::set<std::string> old(known.begin(), known.end());
  std::string summary;
  int count = 0;
  for (const std::string& note : notes) {
    if (!old.contains(note) && ++count <= 2) {
      summary.append(summary.empty() ? "" : "; ").append(note);
    }
  }
  return count > 2 ? summary + fmt::format("; and {} more", count - 2) : summary;
}

std::string amount_of(const Part& part) {
  if (part.objects == 0 && part.cells == 0) return "an image";
  if (part.objects == 0) return counted(part.cells, "cell");
  return (part.cells > 0 ? counted(part.cells, "cell") + " and " : "") +
         counted(part.objects, "object");
}

std::string import_report(const Map& map, const Import& import) {
  const Level& level = import.level;
  std::vector<std::string> taken;
  std::vector<std::string> skipped;
  for (std::size_t index = 0; index < map.parts.size(); ++index) {
    const Role role = import.roles[index];
    (role ? taken : skipped)
        .push_back(fmt::format("{:<11} {} ({})", role ? role_name(role) : "skipped",
                               map.parts[index].label(), amount_of(map.parts[index])));
  }
  std::vector<std::string> notes;
  for (const std::string& note : import.notes) {
    notes.push_back(fmt::format("{:<11} {}", "note", note));
  }
  if (map.level_names.size() > 1) {
    notes.push_back(fmt::format("{:<11} {}", "levels", fmt::join(map.level_names, ", ")));
  }
  return fmt::format("{}: {} view, {} by {} px in tiles of {}; {}{}{}{}", escaped_line(level.name),
                     view_names.at(static_cast<std::size_t>(level.view)), level.size.x,
                     level.size.y, level.tile, counted(std::ssize(level.solids), "solid"),
                     lines_up_to_limit(taken), lines_up_to_limit(skipped),
                     lines_up_to_limit(notes));
}

}  // namespace jumplab

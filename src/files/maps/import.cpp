#include "files/maps/import.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "analysis/rooms/start_points.h"
#include "files/maps/evidence.h"
#include "files/maps/fitting.h"
#include "files/maps/level_maker.h"
#include "files/maps/role_values.h"
#include "files/text/input_error.h"
#include "files/text/words.h"
#include "physics/base/plural.h"
#include "physics/level/things.h"

namespace jumplab {
namespace {

void check_limits(const Level& level, const Map& map) {
  Box all = level.bounds();
  for (const ThingKind kind : values_of<ThingKind>) {
    for (const Box& box : swept_boxes(kind, level)) all = all.joined(box);
  }
  if (!(std::min(all.left, all.top) >= coordinate_range.min &&
        std::max(all.right, all.bottom) <= coordinate_range.max)) {
    map.fail(fmt::format("reaches past the limit of {} px from the origin", coordinate_range.max));
  }
  if (count_things(level) > max_boxes) {
    map.fail(fmt::format("would be over the limit of {} things in a level", max_boxes));
  }
}

// Games put one just outside, where the level's edge is a wall here.
void bring_inside(Rect& exit, const Level& level, std::vector<std::string>& notes) {
  const Box room = level.bounds();
  const Box box = exit.box();
  if (box.overlaps(room) || !box.meets(room.grown(2 * level.tile))) return;
  const Box inner = room.grown(-std::min({level.tile / 2, level.size.x / 2, level.size.y / 2}));
  const Vec2 nearest = box.nearest_to(inner.nearest_to(box.centre()));
  exit = rect_of(box.moved(inner.nearest_to(nearest) - nearest));
  notes.push_back(
      fmt::format("the exit at {}, {} lies outside the map, and was moved in", box.left, box.top));
}

// The goal at an edge, the spawn somewhere in a room, and either at a point, which are no parts of
// the map.
void place_by_choices(Level& level, const MapLevel& source, Vec2 shift,
                      const ImportChoices& choices) {
  std::vector<ImportChoices::Named> chosen = choices.named;
  for (const auto& [label, role] : choices.by_label) chosen.push_back({label, role});
  for (const ImportChoices::Named& named : chosen) {
    std::optional<MapPlace> place = MapPlace::named(named.name);
    if (place && !place->level.empty() && !same_word(place->level, source.own_name)) place.reset();
    if (place && named.role == ThingKind::goal) {
      level.goal = clean_rect(tile_at(place->point + shift, false, level));
    }
    const std::optional<std::size_t> edge = find_word(named.name, edge_names);
    if (edge && named.role == ThingKind::goal) {
      const Box all = level.bounds();
      const double depth = level.tile / 4;
      const double sky = level.view == View::side ? -all.height() : 0;
      const std::array<Box, 4> strips{{{0, sky, depth, all.bottom},
                                       {all.right - depth, sky, all.right, all.bottom},
                                       {0, 0, all.right, depth},
                                       {0, all.bottom - depth, all.right, all.bottom}}};
      level.goal = rect_of(strips.at(*edge));
      level.goal_needs = RoleValues(named.values, named.role).needs;
    }
    if (named.role == ThingKind::spawn &&
        (place || same_word(named.name, std::string(room_prefix) + source.own_name))) {
      level.spawn = without_noise(place ? place->point + shift : stand_in_spawn(level));
      std::erase_if(level.doubts, [](Doubt doubt) { return doubt != Doubt::several_exits; });
    }
  }
}

// Where walls leave a way of one tile, which the game's own hero may well fit.
std::optional<Vec2> gap_too_low(const Level& level, double height) {
  constexpr std::size_t most_looked_at = 20'000;
  std::vector<Box> solids = swept_boxes(ThingKind::solid, level);
  solids.resize(std::min(solids.size(), most_looked_at));
  const BoxIndex index(solids);
  std::optional<Vec2> found;
  for (const Box& roof : solids) {
    index.for_each_meeting({roof.left, roof.bottom + level.tile, roof.right, roof.bottom + height},
                           [&](std::uint32_t, const Box& floor) {
                             const double gap = floor.top - roof.bottom;
                             if (found || gap < level.tile - skin ||
                                 gap >= std::min(height - skin, 2 * level.tile) ||
                                 !floor.overlaps_on(Axis::x, roof)) {
                               return;
                             }
                             const Box way{std::max(roof.left, floor.left), roof.bottom,
                                           std::min(roof.right, floor.right), floor.top};
                             if (!index.any_meeting({way.left - level.tile / 2, way.centre().y,
                                                     way.right + level.tile / 2, way.centre().y})) {
                               found = way.top_left();
                             }
                           });
  }
  return found;
}

void note_what_does_not_play(const Level& level, std::vector<std::string>& notes) {
  if (level.view != View::side) return;
  if (level.solids.empty() && level.one_ways.empty() && level.slopes.empty()) {
    notes.emplace_back(
        "nothing was taken as solid, so there is nothing to stand on; name a layer with --solid, "
        "or click it in the window");
  }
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

std::string line(std::string_view heading, std::string_view text) {
  return fmt::format("{:<11} {}", heading, text);
}

std::map<std::size_t, Amount> amounts_in(const Map& map, const Import& import) {
  std::map<std::size_t, Amount> amounts;
  for (const Import::Source& source : import.sources) {
    for (const auto& [part, amount] : map.levels[source.level].amounts) {
      amounts[part].cells += amount.cells;
      amounts[part].objects += amount.objects;
    }
  }
  return amounts;
}

std::string amount_text(const Amount& amount) {
  if (amount.cells > 0) return counted(amount.cells, "cell");
  return amount.objects > 0 ? counted(amount.objects, "object") : "an image";
}

}  // namespace

std::optional<std::string> low_gap_note(const Level& level, const Tuning& tuning) {
  const double tiles_tall = tuning.player.height / tuning.world.tile;
  const auto gap =
      level.view == View::side ? gap_too_low(level, tiles_tall * level.tile) : std::nullopt;
  if (!gap) return std::nullopt;
  return fmt::format(
      "the {}player is {:.2f} tiles tall, and does not fit the one-tile gap at {}, {}; see "
      "player.height",
      tuning == Tuning() ? "default " : "", tiles_tall, gap->x, gap->y);
}

Import Importer::chosen() {
  const std::size_t level = map_->level_named(choices_.level);
  const bool joins = choices_.world || (map_->opens_joined && choices_.level.empty());
  return joins && map_->levels.size() > 1 ? world_around(level) : room(level);
}

Import Importer::room(std::size_t level) {
  const Made& own = made(level);
  PlacedRoom room = own.room;
  const MapLevel& source = map_->levels[level];
  for (std::size_t index = 0; source.adjoins && index < map_->levels.size(); ++index) {
    const MapLevel& other = map_->levels[index];
    if (index == level || other.failure || other.plane != source.plane) continue;
    if (map_->extent_of(other).moved(other.position).meets(room.box())) {
      add_openings(room, made(index).room, index);
    }
  }
  Import import{std::move(room.level),
                {{level, own.art.shift}},
                {{own.art}},
                own.notes,
                room.position,
                room.leads_to,
                own.guesses};

  // A door that is the only way out of a level with a start is its goal.
  Level& it = import.level;
  if (!it.goal && it.doors.size() == 1 && own.room.level.doors.size() == 1 && it.doubts.empty() &&
      std::ranges::none_of(source.amounts, [&](const auto& entry) {
        const Assignment& assigned = reading_.parts[entry.first];
        return assigned.role == ThingKind::door && assigned.strength == Strength::chosen;
      })) {
    it.goal = std::exchange(it.doors, {}).front().rect;
    import.leads_to.clear();
  }
  finish(import);
  return import;
}

Import Importer::world_around(std::size_t level) {
  Import import;
  std::vector<PlacedRoom> rooms;
  // The chosen one comes first, so that its spawn counts.
  std::vector<std::size_t> order{level};
  for (std::size_t index = 0; index < map_->levels.size(); ++index) {
    if (index != level && map_->levels[index].plane == map_->levels[level].plane) {
      order.push_back(index);
    }
  }
  for (const std::size_t index : order) {
    const Made& own = made(index);
    const auto overlaps = [&](const PlacedRoom& other) {
      return other.box().overlaps(own.room.box());
    };
    if (const auto other = std::ranges::find_if(rooms, overlaps); other != rooms.end()) {
      import.notes.push_back(fmt::format("{} and {} overlap", in_quotes(other->level.name),
                                         in_quotes(own.room.level.name)));
    }
    rooms.push_back(own.room);
    for (const std::string& note : own.notes) {
      import.notes.push_back(own.room.level.name + ": " + note);
    }
  }
  if (const std::ptrdiff_t others = std::ssize(map_->levels) - std::ssize(order); others > 0) {
    import.notes.push_back(counted(others, "level lies", "levels lie") +
                           " in another world or at another depth; choose one with --level");
  }

  PlacedRoom world = joined(rooms);
  std::map<ThingKind, std::size_t> before;  // The world has the things of each room in turn.
  for (const std::size_t index : order) {
    const Made& own = made(index);
    Art::Room& art = import.art.rooms.emplace_back(own.art);
    art.shift += own.room.position - world.position;
    art.bounds = art.bounds.moved(own.room.position - world.position);
    for (Attachment& attachment : art.attachments) {
      ThingId& thing = attachment.thing.value();
      if (thing.kind != ThingKind::spawn) thing.index += before[thing.kind];
    }
    for (const ThingKind kind : values_of<ThingKind>) {
      before[kind] += count_of(kind, own.room.level);
    }
    import.sources.push_back({index, art.shift});
  }
  import.level = std::move(world.level);
  import.level.name = std::filesystem::path(map_->source).stem().string();
  check_limits(import.level, *map_);
  finish(import);
  return import;
}

const Importer::Made& Importer::made(std::size_t level) {
  if (const auto known = made_.find(level); known != made_.end()) return known->second;
  const MapLevel& source = map_->levels[level];
  if (source.failure) std::rethrow_exception(source.failure);

  MadeLevel plain = make_level(*map_, source, reading_);
  const Vec2 shift = plain.art.shift;
  Made own{{std::move(plain.level), source.position - shift},
           std::move(plain.art),
           std::move(plain.notes),
           std::move(plain.guesses)};
  Level& it = own.room.level;
  it.name = source.name.empty() ? std::filesystem::path(map_->source).stem().string() : source.name;
  place_by_choices(it, source, shift, choices_);
  if (shift != Vec2{}) {
    own.notes.push_back(fmt::format(
        "everything was moved by {}, {}, because a level starts at 0, 0", shift.x, shift.y));
  }
  check_limits(it, *map_);
  for (NamedArea& door : it.doors) bring_inside(door.rect, it, own.notes);
  if (it.goal) bring_inside(*it.goal, it, own.notes);
  if (source.tile.x != source.tile.y) {
    own.notes.push_back(
        fmt::format("its tiles are {} by {} px; the player is sized by their height", source.tile.x,
                    source.tile.y));
  }
  if (!it.doubts_include(Doubt::no_spawn) && !it.bounds().contains(it.spawn)) {
    own.notes.emplace_back("the spawn lies outside the map, and was left out");
    std::erase(it.doubts, Doubt::several_spawns);
    it.doubts.insert(it.doubts.begin(), Doubt::no_spawn);
  }
  return made_.emplace(level, std::move(own)).first->second;
}

void Importer::finish(Import& import) const {
  Level& level = import.level;
  level.tile = choices_.tile.value_or(level.tile);
  import.notes.insert(import.notes.begin(), reading_.notes.begin(), reading_.notes.end());
  import.notes.insert(import.notes.begin(), map_->notes.begin(), map_->notes.end());
  if (level.doubts_include(Doubt::no_spawn)) {
    level.spawn = without_noise(stand_in_spawn(level));
    import.notes.push_back("there is no spawn, so a free one was chosen" +
                           (level.doors.empty()
                                ? fmt::format(" at {}, {}", level.spawn.x, level.spawn.y)
                                : ", at a door if one is safe"));
  }
  if (level.doubts_include(Doubt::several_exits)) {
    import.notes.emplace_back(
        "there are several separate exits, so they are doors and none is the goal");
  }
  // A room with doors needs neither, so long as the game starts somewhere.
  const auto gives_spawn = [](const auto& one) { return one.role == ThingKind::spawn; };
  const bool starts_somewhere = std::ranges::any_of(reading_.parts, gives_spawn) ||
                                std::ranges::any_of(choices_.named, gives_spawn) ||
                                std::ranges::any_of(choices_.by_label, [](const auto& choice) {
                                  return choice.second == ThingKind::spawn;
                                });
  if (level.doubts_include(Doubt::no_spawn) && (level.doors.empty() || !starts_somewhere)) {
    import.lacks.push_back(ThingKind::spawn);
  }
  if (!level.goal && level.doors.empty()) import.lacks.push_back(ThingKind::goal);
  if (!level.goal) level.goal_needs.clear();
  note_what_does_not_play(level, import.notes);
}

bool is_left_unexplained(const Part& part, const Assignment& assigned, View view) {
  using enum Part::Hint;
  const bool is_settled = assigned.is_a_stop || (assigned.strength == Strength::chosen &&
                                                 assigned.role != Role::unsupported());
  if (assigned.role || is_settled || part.hint == decoration || part.hint == path ||
      part.hint == no_body) {
    return false;
  }
  auto clue = first_clue(part.names, part, view);
  if (!clue) clue = first_clue(part.layer_names, part, view);
  return !clue || !clue->clue->means_decoration();
}

std::vector<std::string> ignored_in(const MapLevel& level, const Map& map, const Reading& reading) {
  std::map<std::string, std::int64_t> counts;
  for (const auto& [index, amount] : level.amounts) {
    const Part& part = map.parts[index];
    // Bare tiles in a layer of things are things too.
    const std::int64_t cells = Words(part.layer).any_of(thing_layer_words) ? amount.cells : 0;
    if (amount.objects + cells == 0 ||
        !is_left_unexplained(part, reading.parts[index], reading.view.view)) {
      continue;
    }
    counts[cells > 0 && part.detail.empty() ? "tiles of " + part.layer : part.title()] +=
        amount.objects + cells;
  }
  return texts_of(counts,
                  [](const auto& kind) { return fmt::format("{} {}", kind.second, kind.first); });
}

std::string import_report(const Map& map, const Reading& reading, const Import& import) {
  const Level& level = import.level;
  const std::string_view view = view_names.at(static_cast<std::size_t>(level.view));
  std::vector<std::string> taken{line(fmt::format("{} view", view), reading.view.reason)};
  std::vector<std::string> skipped;
  for (const auto& [part, amount] : amounts_in(map, import)) {
    const Role role = reading.parts[part].role;
    const std::string& reason = reading.parts[part].reason;
    (role ? taken : skipped)
        .push_back(line(role == Role() ? "skipped" : role_name(role),
                        fmt::format("{} ({}){}{}", map.parts[part].label(), amount_text(amount),
                                    reason.empty() ? "" : ": ", reason)));
  }
  auto notes = texts_of(import.notes, [](const std::string& note) { return line("note", note); });
  if (map.levels.size() > 1) {
    const auto names = texts_of<std::string_view>(map.levels, &MapLevel::name);
    notes.push_back(line("levels", fmt::to_string(fmt::join(names, ", "))));
  }
  return fmt::format("{}: {} view, {} by {} px in tiles of {}; {}{}{}{}", escaped_line(level.name),
                     view, level.size.x, level.size.y, level.tile,
                     counted(std::ssize(level.solids), "solid"), lines_up_to_limit(taken),
                     lines_up_to_limit(skipped), lines_up_to_limit(notes));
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

}  // namespace jumplab

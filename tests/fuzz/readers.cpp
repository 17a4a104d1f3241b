#include "fuzz/readers.h"

#include <optional>

#include "analysis/trace/tape_player.h"
#include "files/formats/level_file.h"
#include "files/formats/replay_file.h"
#include "files/formats/tape_file.h"
#include "files/maps/palette.h"
#include "files/maps/readers.h"
#include "files/reports/trace_diff.h"
#include "files/reports/trace_text.h"
#include "files/storage/art_file.h"
#include "files/storage/library.h"
#include "files/storage/map_loader.h"
#include "files/storage/recovery.h"
#include "files/text/encoding.h"
#include "session/project/project.h"
#include "session/settings/preferences.h"
#include "window/scene/picture.h"

namespace jumplab {
namespace {

void require(bool holds, const char* what) {
  if (!holds) throw std::logic_error(what);
}

// Only here is an InputError a right answer.
template <typename Read>
auto attempt(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const InputError&) {
    return std::nullopt;
  }
}

void require_finite(const Simulation& simulation) {
  const auto finite = [](Vec2 v) { return std::isfinite(v.x) && std::isfinite(v.y); };
  require(finite(simulation.player().position) && finite(simulation.player().velocity),
          "the player is not finite");
  for (const Ball& ball : simulation.balls()) {
    require(finite(ball.position) && finite(ball.velocity), "a ball is not finite");
  }
}

// Fewer ticks with more balls, so that a crowd is not taken for a hang.
bool has_time_for(TickNumber tick, const Simulation& simulation) {
  return tick < 40 && tick * std::ssize(simulation.balls()) <= 400;
}

void simulate(const Start& start) {
  Simulation simulation(start);
  for (TickNumber tick = 1; has_time_for(tick, simulation); ++tick) {
    simulation.step({{tick < 25 ? 1.0 : -1.0, 0}, {tick > 3, tick % 12 == 4}, {false, tick == 20}});
    require_finite(simulation);
  }
}

const std::shared_ptr<const Terrain>& built_in_terrain(bool top_view) {
  static const std::array terrains{load_level({"classic"}).terrain, load_level({"pits"}).terrain};
  return terrains.at(top_view ? 1 : 0);
}

bool feed_tuning(const std::string& text) {
  const auto file = attempt([&] { return read_tuning(text, "tuning", find_preset); });
  if (!file) return false;
  require(read_tuning(write_tuning(*file), "saved", find_preset) == *file,
          "a saved tuning differs");
  for (const bool top_view : {false, true}) simulate({built_in_terrain(top_view), file->tuning});
  return true;
}

bool try_level(const std::optional<Level>& level) {
  if (!level) return false;
  require(read_level(write_level(*level), "saved") == *level, "a saved level differs");
  simulate({std::make_shared<const Terrain>(*level)});
  return true;
}

bool feed_tape(const std::string& text) {
  const auto tape = attempt([&] { return read_tape(text, "tape"); });
  if (!tape) return false;
  require(read_tape(write_tape(*tape), "saved").ticks() == tape->ticks(), "a saved tape differs");
  Simulation simulation({built_in_terrain(false)});
  TapePlayer player(*tape, simulation);
  for (TickNumber tick = 1; player.ticks_left() > 0; ++tick) {
    const Input input = player.next_input([&](const Change& change) { simulation.apply(change); });
    if (!has_time_for(tick, simulation)) break;
    simulation.step(input);
    player.observe(simulation);
    require_finite(simulation);
  }
  return true;
}

bool feed_replay(const std::string& text) {
  const auto replay = attempt([&] { return read_replay(text, "replay", find_preset); });
  if (!replay) return false;
  Simulation simulation(replay->script.start());
  for (TickNumber tick = 1; tick <= replay->script.last_tick(); ++tick) {
    for (const auto& timed : replay->script.changes_after(tick - 1)) simulation.apply(timed.change);
    if (!has_time_for(tick, simulation)) return true;
    simulation.step(replay->script.input_at(tick));
    require_finite(simulation);
  }
  require(!verdict_text(verify(*replay), *replay).empty(), "there is no verdict");
  return true;
}

bool feed_trace(const std::string& text) {
  const auto against = [&](const std::string& other) {
    return attempt([&] {
      TraceReader a(text, "a");
      TraceReader b(other, "b");
      TraceDiff diff = diff_traces(a, b, default_diff_tolerance);
      require(!diff_text(diff).empty() && !diff_json(diff).empty(), "a diff says nothing");
      return diff;
    });
  };
  against(
      "tick,x,y,vx,vy,grounded,pit,events\n1,73,364,0,0,1,none,land\n2,73.5,353,21.6,-628,0,none,"
      "jump\n");
  attempt([&] { return read_game_trace(text, "trace"); });
  const std::optional<TraceDiff> with_itself = against(text);
  require(!with_itself || !with_itself->parting, "a trace differs from itself");
  return with_itself.has_value();
}

// All three files that the window keeps.
bool feed_settings(const std::string& text) {
  const auto through = [&](auto read, auto write) {
    const auto value = attempt([&] { return read(text, "settings"); });
    require(!value || read(write(*value), "saved") == *value, "saved settings differ");
    return value ? 1 : 0;
  };
  return through(read_settings_file, write_settings_file) +
             through(read_choices_file, write_choices_file) +
             through(read_recovery_file, write_recovery_file) >
         0;
}

bool feed_project(const std::string& text) {
  const auto project = attempt([&] { return read_project(text, "project"); });
  require(!project || read_project(write_project(*project), "saved") == *project,
          "a saved project differs");
  return project.has_value();
}

// It serves as a tile set and as a scene.
constexpr const char* godot_resource = R"([gd_resource type="TileSet" format=3]
[sub_resource type="TileSetAtlasSource" id="a"]
0:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(8, -8, 8, 8, -8, 8)
[node name="Player" type="CharacterBody2D"]
[resource]
sources/0 = SubResource("a"))";

// Every image is the same small one.
void try_drawing(Art art, const Level& level) {
  ImageStore images([](const std::string&) { return png_of(Image::filled(40, 24, untinted)); });
  ArtLook look(std::make_shared<const Art>(std::move(art)), level, images);
  const auto terrain = std::make_shared<const Terrain>(level);
  picture_of(terrain, &look, {0, 0, 64, 40}, 1);
  const Simulation at_start({terrain, Tuning()});
  Scene scene{{0, 0, 200, 100}};
  Canvas canvas(scene, {}, 1);
  look.draw(canvas, {at_start});
}

bool feed_art(const std::string& text) {
  const Level level{.size = {64, 48}, .coins = {{8, 8}}};
  std::optional<Art> art = attempt([&] { return read_packed_art(text, "art", level); });
  if (art) try_drawing(std::move(*art), level);
  return attempt([&] { return read_packed_hero(text, "hero"); }) || art;
}

// Every file that a map links to is the same small one.
bool feed_map(const std::string& text, const char* linked, const std::string& source = "map") {
  return try_level(attempt([&] {
    const Map map = read_map(text, source, {},
                             {[&](const auto&...) { return linked; },
                              [](const Path&) { return std::vector<Path>{"a1b2.tmx"}; },
                              [](const auto&...) { return MapFiles::FirstLines{}; },
                              [](const auto&) { return std::nullopt; }});
    Importer(map, {.world = true}).chosen();
    Import import = Importer(map, {}).chosen();
    try_drawing(import.art, import.level);
    palette_of(map, read_roles(map, {}));
    return import.level;
  }));
}

}  // namespace

bool feed(Reader reader, std::string_view bytes) {
  if (reader == Reader::image) {
    return attempt([&] { return decode_image(bytes, "image").halved(); }).has_value();
  }
  const std::optional<std::string> text = attempt([&] { return decode_text(bytes, "file"); });
  if (!text) return false;
  switch (reader) {
    case Reader::tuning: return feed_tuning(*text);
    case Reader::level: return try_level(attempt([&] { return read_level(*text, "level"); }));
    case Reader::tape: return feed_tape(*text);
    case Reader::replay: return feed_replay(*text);
    case Reader::trace: return feed_trace(*text);
    case Reader::settings: return feed_settings(*text);
    case Reader::tiled:
      return feed_map(
          *text,
          R"(<tileset tilewidth="16" tileheight="16" tilecount="8"><tile id="1" type="spikes"/><object name="player"/></tileset>)");
    case Reader::godot: return feed_map(*text, godot_resource, "map.tscn");
    case Reader::project: return feed_project(*text);
    case Reader::art: return feed_art(*text);
    case Reader::image:
    case Reader::ldtk: break;
  }
  return feed_map(*text,
                  R"({"identifier": "Cave", "pxWid": 32, "pxHei": 24, "layerInstances": []})");
}

}  // namespace jumplab

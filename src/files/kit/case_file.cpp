#include "files/kit/case_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analysis/trace/tape_player.h"
#include "files/formats/tuning_json.h"
#include "files/reports/trace_text.h"
#include "files/text/input_error.h"
#include "files/text/words.h"
#include "physics/base/overloaded.h"

namespace jumplab {
namespace {

using JsonList = std::vector<JsonOutput>;

JsonOutput pair_json(Vec2 pair) {
  return {json_number(pair.x), json_number(pair.y)};
}

JsonList points_json(std::span<const Vec2> points) {
  JsonList list(points.size());
  std::ranges::transform(points, list.begin(), pair_json);
  return list;
}

JsonOutput settings_json(const std::vector<Setting>& settings) {
  JsonOutput json = JsonOutput::object();
  for (const Setting& setting : settings) {
    json[std::string(setting.parameter->key)] = json_value(*setting.parameter, setting.value);
  }
  return json;
}

// A shape's place in the list is its id, so each kind keeps the order that breaks its ties.
class ShapeList {
 public:
  explicit ShapeList(const Level& level) {
    for (const Rect& solid : level.solids) add("solid", solid.box());
    for (const Rect& one_way : level.one_ways) add("one_way", one_way.box());
    for (const Slope& slope : level.slopes) {
      add_outline(slope.one_way ? "one_way" : "solid", slope.outline);
    }
    for (const Mover& mover : level.movers) add_mover(mover);
    for (const Rect& ladder : level.ladders) add("ladder", ladder.box());
    for (const Rect& hazard : level.hazards) add("hazard", hazard.box());
    for (const Vec2 coin : level.coins) {
      add("coin", level.coin_circle(coin).bounds())["round"] = true;
    }
    for (const Vec2 point : level.checkpoints) add("checkpoint", level.checkpoint_box(point));
    if (level.goal) add("goal", level.goal->box());
    for (const Spring& spring : level.springs) {
      add("spring", spring.rect.box())["velocity"] = pair_json(spring.velocity);
    }
    for (const Zone& zone : level.zones) add_zone(zone);
    for (const PitShape& pit : level.pits) add_pit(pit);
  }

  const JsonList& all() const { return shapes_; }

 private:
  JsonOutput& add(std::string_view kind, const Box& box) {
    return shapes_.emplace_back(JsonOutput{{"kind", kind},
                                           {"box",
                                            {json_number(box.left), json_number(box.top),
                                             json_number(box.right), json_number(box.bottom)}}});
  }

  void add_outline(std::string_view kind, const Polygon& outline) {
    add(kind, bounds(outline))["corners"] = points_json(outline.corners);
  }

  void add_mover(const Mover& mover) {
    add(mover.one_way ? "one_way" : "solid", mover.rect.box())["motion"] = {
        {"stops", points_json(mover.stops())},
        {"period", mover.period},
        {"phase", mover.phase},
        {"sine", mover.ease == Ease::sine},
        {"loop", mover.loop}};
  }

  void add_zone(const Zone& zone) {
    JsonOutput& shape = add("zone", zone.rect.box());
    shape["velocity"] = pair_json(zone.flow);
    shape["water"] = zone.water;
    shape["ground_only"] = zone.ground_only;
    shape["factors"] = settings_json(zone.scale);
    shape["settings"] = settings_json(zone.set);
  }

  void add_pit(const PitShape& pit) {
    if (const auto* polygon = std::get_if<Polygon>(&pit)) return add_outline("pit", *polygon);
    add("pit", bounds(pit))["round"] = std::holds_alternative<Circle>(pit);
  }

  JsonList shapes_;
};

JsonOutput stretch_json(const Stretch& stretch) {
  JsonOutput json{{"ticks", stretch.ticks},
                  {"move", pair_json(stretch.input.move)},
                  {"held", JsonOutput::array()},
                  {"pressed", JsonOutput::array()}};
  for (const ButtonInfo& button : button_table) {
    if (button.in(stretch.input).held) json["held"].push_back(button.name);
    if (button.in(stretch.input).pressed) json["pressed"].push_back(button.name);
  }
  return json;
}

// It is null for a change that does not touch the player.
JsonOutput change_json(const Change& change, const Place& place) {
  return std::visit(
      Overloaded{[](const Setting& setting) -> JsonOutput {
                   if (setting.parameter->group() == "ball") return nullptr;
                   return {{"set", setting.parameter->key},
                           {"to", json_value(*setting.parameter, setting.value)}};
                 },
                 [](const PlacePlayer& placing) -> JsonOutput {
                   return {{"place", pair_json(placing.at)}, {"respawn", placing.respawn_there}};
                 },
                 [](Restart) -> JsonOutput {
                   return {{"restart", true}};
                 },
                 [&](Revision revision) -> JsonOutput {
                   if (revision == Revision::current) return nullptr;
                   throw InputError(place, "a kit has only the current physics; remove this line");
                 },
                 [](const auto&) -> JsonOutput { return nullptr; }},
      change);
}

JsonList tape_json(const Tape& tape) {
  JsonList lines;
  for (const TapeLine& line : tape.lines) {
    JsonOutput json;
    if (const auto* stretch = std::get_if<Stretch>(&line.content)) json = stretch_json(*stretch);
    if (const auto* change = std::get_if<Change>(&line.content)) {
      json = change_json(*change, {tape.name, line.number});
    }
    if (!json.is_null()) lines.push_back(std::move(json));
  }
  return lines;
}

JsonList trace_json(const Start& start, const Tape& tape) {
  JsonList rows;
  for (const TraceRow& row : whole_trace(start, tape, max_case_ticks)) {
    std::string csv;
    append_player_row(csv, row);
    csv.pop_back();
    rows.emplace_back(std::move(csv));
  }
  return rows;
}

// An item a line, which reads and compares well.
std::string list_text(const JsonList& items) {
  const auto lines = texts_of(items, [](const JsonOutput& item) { return item.dump(); });
  return fmt::format("[\n    {}\n  ]", fmt::join(lines, ",\n    "));
}

}  // namespace

std::string write_case(const Start& start, const Tape& tape) {
  if (tape.ticks() > max_case_ticks) {
    throw InputError({tape.name},
                     fmt::format("is over the limit of {} ticks for a case", max_case_ticks));
  }
  const Level& level = start.terrain->level();
  const auto seed = static_cast<std::uint64_t>(start.seed);
  const std::vector<std::pair<std::string_view, std::string>> members{
      {"top_view", JsonOutput(level.view == View::top).dump()},
      {"tile", json_number(level.tile).dump()},
      {"size", pair_json(level.size).dump()},
      {"spawn", pair_json(level.spawn).dump()},
      // In halves, since engines read every number as a double.
      {"seed", fmt::format("[{},{}]", seed >> 32U, seed & 0xFFFF'FFFFU)},
      {"tuning", tuning_json(start.tuning).dump()},
      {"shapes", list_text(ShapeList(level).all())},
      {"tape", list_text(tape_json(tape))},
      {"trace", list_text(trace_json(start, tape))}};
  std::string text;
  for (const auto& [key, value] : members) {
    text += fmt::format("{}\n  \"{}\": {}", text.empty() ? "{" : ",", key, value);
  }
  return text + "\n}\n";
}

}  // namespace jumplab

#include "files/maps/level_maker.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <vector>

#include "files/maps/fitting.h"
#include "files/maps/map.h"
#include "files/text/input_error.h"
#include "physics/level/things.h"

namespace jumplab {
namespace {

// What could not be taken as it was: one note for each part and problem, which names the first
// piece that has it.
class PieceNotes {
 public:
  explicit PieceNotes(const Map& map) : map_(&map) {}

  // `problem` must outlive this. An empty one is none.
  void add(const Piece& piece, std::string_view problem) {
    if (problem.empty()) return;
    const auto [entry, is_new] = index_.try_emplace({piece.part, problem}, notes_.size());
    if (is_new) {
      notes_.emplace_back(
          fmt::format("{} in {} {}", piece.name, in_quotes(map_->parts[piece.part].layer), problem),
          0);
    }
    ++notes_[entry->second].second;
  }

  void append_to(std::vector<std::string>& lines) const {
    for (const auto& [text, times] : notes_) {
      lines.push_back(times > 1 ? fmt::format("{} (and {} more like it)", text, times - 1) : text);
    }
  }

 private:
  const Map* map_;
  std::map<std::pair<std::size_t, std::string_view>, std::size_t> index_;
  std::vector<std::pair<std::string, int>> notes_;  // With how often.
};

// The pieces that only mark a place. Of spawns and exits, none can be placed until all are known.
class Markers {
 public:
  Markers(const Map& map, Level& level, PieceNotes& notes)
      : map_(&map), level_(&level), notes_(&notes) {}

  void add(const Piece& piece, Vec2 shift, const Assignment& assigned) {
    const ThingKind kind = assigned.role.value();
    Box box = piece.outline.bounds().moved(shift);
    if (kind == ThingKind::spawn) return add_to_touching({&piece, box, assigned.strength}, spawns_);
    if (kind == ThingKind::goal || kind == ThingKind::door) {
      if (box.size() == Vec2{}) box = tile_at(box.centre(), true, *level_);
      box = box.joined(Box::around(box.centre(), Vec2{1, 1} * (level_->tile / 16)));  // A line.
      return add_to_touching({&piece, box, assigned.strength},
                             kind == ThingKind::goal ? goals_ : doors_);
    }

    const bool stands = info_of(kind).placing == ThingInfo::Placing::feet;
    Thing thing = Thing::at(kind, stands ? feet_of(box) : without_noise(box.centre()));
    if (auto* const sign = std::get_if<Sign>(&thing.body)) {
      sign->text = piece.text.empty() ? map_->parts[piece.part].detail : piece.text;
    }
    add_thing(thing, *level_);
  }

  void finish() {
    place_spawn();
    place_exits();
  }

 private:
  struct Marker {
    const Piece* piece = nullptr;
    Box box;
    Strength strength{};
  };

  Vec2 feet_of(const Box& box) const {
    return without_noise(level_->view == View::side ? Vec2{box.centre().x, box.bottom}
                                                    : box.centre());
  }

  // A figure or a door that is drawn in several cells is one.
  void add_to_touching(Marker marker, std::vector<Marker>& markers) const {
    constexpr std::size_t most = 4096;
    const auto touches = [&](const Marker& other) {
      return other.strength == marker.strength && other.box.grown(skin).meets(marker.box);
    };
    auto first = std::ranges::find_if(markers, touches);
    if (first == markers.end()) {
      if (markers.size() == most) {
        map_->fail(fmt::format("is over the limit of {} spawns, goals or doors in a level", most));
      }
      return markers.push_back(marker);
    }
    for (const Marker& other : markers) {
      if (touches(other)) first->box = first->box.joined(other.box).joined(marker.box);
    }
    markers.erase(std::remove_if(first + 1, markers.end(), touches), markers.end());
  }

  void place_spawn() {
    if (spawns_.empty()) return level_->doubts.push_back(Doubt::no_spawn);
    std::ranges::stable_sort(spawns_, {}, &Marker::strength);
    level_->spawn = feet_of(spawns_.front().box);
    if (spawns_.size() > 1 && spawns_[1].strength == spawns_.front().strength) {
      level_->doubts.push_back(Doubt::several_spawns);
    }
    for (std::size_t index = 1; index < spawns_.size(); ++index) {
      notes_->add(*spawns_[index].piece, "is a further spawn, and was left out");
    }
  }

  // Of several exits that are equally sure, any could be the way in.
  void place_exits() {
    std::ranges::stable_sort(goals_, {}, &Marker::strength);
    const bool has_one =
        goals_.size() == 1 || (goals_.size() > 1 && goals_[1].strength != goals_.front().strength);
    if (has_one) level_->goal = clean_rect(goals_.front().box);
    if (!has_one && !goals_.empty() && goals_.front().strength != Strength::weak) {
      level_->doubts.push_back(Doubt::several_exits);
    }
    for (std::size_t index = has_one ? 1 : 0; index < goals_.size(); ++index) {
      if (goals_[index].strength == Strength::weak) {
        notes_->add(*goals_[index].piece,
                    "is not the only thing that could be the goal, and was left out");
      } else {
        doors_.push_back(goals_[index]);
      }
    }
    for (const Marker& door : doors_) {
      const Part& part = map_->parts[door.piece->part];
      const std::string& kind = part.detail.empty() ? part.layer : part.detail;
      level_->doors.push_back(
          {door.piece->text.empty() ? kind : door.piece->text, clean_rect(door.box)});
    }
  }

  const Map* map_;
  Level* level_;
  PieceNotes* notes_;
  std::vector<Marker> spawns_;
  std::vector<Marker> goals_;
  std::vector<Marker> doors_;
};

// That of the layer with the most solid cells, since that is what the game collides with.
double tile_of(const Map& map, const MapLevel& source, const Reading& reading) {
  std::map<double, std::int64_t> solid_cells;
  for (const CellGrid& grid : source.grids) {
    std::int64_t& count = solid_cells[without_noise(grid.cell_size().y)];
    grid.for_each_cell([&](std::size_t stamp, Vec2) {
      for (const Piece& piece : map.stamps[stamp]) {
        count += reading.parts[piece.part].role == ThingKind::solid ? 1 : 0;
      }
    });
  }
  const auto most =
      std::ranges::max_element(solid_cells, {}, [](const auto& entry) { return entry.second; });
  const double tile = most == solid_cells.end() || most->second == 0 ? source.tile.y : most->first;
  return std::clamp(tile, tile_range.min, tile_range.max);
}

Mover mover_of(const Rect& rect, const Motion& motion, double tile) {
  Mover mover{.rect = rect, .ease = motion.ease, .loop = motion.loop && motion.stops.size() > 1};
  double way = 0;
  Vec2 last;
  for (const Vec2 stop :
       std::span(motion.stops).first(std::min(motion.stops.size(), max_path_stops))) {
    way += length(stop - std::exchange(last, stop));
    mover.path.push_back(without_noise(stop));
  }
  way += mover.loop ? length(last) : way;
  const double speed = motion.speed.value_or(0) > 0 ? *motion.speed : 2 * tile;
  mover.period = std::clamp(without_noise(motion.period.value_or(way / speed)), 0.01, 1e6);
  if (mover.path.size() == 1) mover.travel = std::exchange(mover.path, {}).front();
  return mover;
}

// Turns pieces with roles into things.
class LevelMaker {
 public:
  LevelMaker(const Map& map, const MapLevel& source, const Reading& reading)
      : map_(&map),
        reading_(&reading),
        level_{.view = reading.view.view, .tile = tile_of(map, source, reading)} {
    map.for_each_piece(source, [&](const Piece& piece, Vec2 shift) { add(piece, shift); });
    merge_cells();
    markers_.finish();
  }

  Level take_level() { return std::move(level_); }
  std::vector<Guess> take_guesses() { return std::move(guesses_); }
  const PieceNotes& notes() const { return notes_; }

 private:
  void add(const Piece& piece, Vec2 shift) {
    const Assignment& assigned = reading_->parts[piece.part];
    if (!assigned.role) return;
    const ThingKind kind = *assigned.role;
    if (!is_terrain(kind)) {
      count_things(1);
      return markers_.add(piece, shift, assigned);
    }
    notes_.add(piece, piece.caveat);
    if (kind == ThingKind::spring) {
      notes_.add(piece, "was given a usual strength, upward, since a map does not say it");
    }
    const bool can_move =
        kind == ThingKind::solid || kind == ThingKind::one_way || kind == ThingKind::mover;
    const bool moves = piece.motion && !piece.motion->stops.empty();
    if (moves && can_move) return add_mover(piece, shift, kind);
    if (piece.motion || kind == ThingKind::mover) {
      notes_.add(piece, "is frozen, since its motion could not be taken");
      if (can_move) {
        guesses_.push_back({piece.outline.bounds().moved(shift),
                            fmt::format("how {} moves, which the map does not say", piece.name)});
      }
    }

    const bool is_cell = map_->parts[piece.part].is_cells();
    const ThingKind fixed = kind == ThingKind::mover ? ThingKind::one_way : kind;
    if (!is_cell) return add_shapes(piece, fit(piece, fixed), fixed, shift, false);
    const auto [known, is_new] = fitted_cells_.try_emplace(&piece);
    if (is_new) known->second = fit(piece, fixed);
    add_shapes(piece, known->second, fixed, shift, true);
  }

  std::vector<Fitted> fit(const Piece& piece, ThingKind kind) const {
    if (piece.bodies.empty()) return {fit_outline(piece.outline, kind, level_, {})};
    const bool has_picture = map_->parts[piece.part].medium != Part::Medium::shapes;
    std::vector<Fitted> all;
    all.reserve(piece.bodies.size());
    for (const Outline& body : piece.bodies) {
      all.push_back(fit_outline(
          body, kind, level_, has_picture ? std::optional(piece.outline.bounds()) : std::nullopt));
    }
    return all;
  }

  void add_shapes(const Piece& piece, const std::vector<Fitted>& all, ThingKind kind, Vec2 shift,
                  bool is_cell) {
    for (const Fitted& fitted : all) {
      notes_.add(piece, fitted.caveat);
      for (const Box& box : fitted.boxes) {
        is_cell ? add_cell_box(kind, box.moved(shift)) : add_box(kind, box.moved(shift));
      }
      for (const Thing& thing : fitted.others) {
        const Footprint footprint = thing.footprint();
        const auto* const polygon = std::get_if<Polygon>(&footprint);
        count_things(polygon != nullptr ? (polygon->corners.size() + 3) / 4 : 1);
        add_thing(thing.moved(shift), level_);
      }
    }
  }

  void add_mover(const Piece& piece, Vec2 shift, ThingKind kind) {
    const Motion& motion = piece.motion.value();
    if (!motion.period && !motion.speed) {
      notes_.add(piece, "was given a speed of 2 tiles a second, since the map has none");
    }
    if (motion.stops.size() > max_path_stops) {
      notes_.add(piece, "has too many stops, and was given the first 100");
    }
    for (const Fitted& fitted : fit(piece, ThingKind::mover)) {
      notes_.add(piece, fitted.caveat);
      for (const Box& box : fitted.boxes) {
        Mover mover = mover_of(clean_rect(box.moved(shift)), motion, level_.tile);
        mover.one_way = kind == ThingKind::one_way;
        count_things(1 + mover.path.size());
        level_.movers.push_back(std::move(mover));
      }
    }
  }

  void add_box(ThingKind kind, const Box& box) {
    constexpr double spring_speed = 1000;  // At the default tile; about eight tiles high.
    count_things(1);
    const Rect rect = clean_rect(box);
    if (kind == ThingKind::zone) {
      return level_.zones.push_back(ready_made(ZoneKind::water, rect, level_.tile));
    }
    if (kind == ThingKind::spring) {
      guesses_.push_back({box, "the strength of a spring, which the map does not say"});
      return level_.springs.push_back({rect, {0, -spring_speed * level_.tile / default_tile}});
    }
    add_thing(Thing::at(kind, rect), level_);
  }

  void add_cell_box(ThingKind kind, const Box& box) {
    const Box clean =
        Box::between(without_noise(box.top_left()), without_noise(box.bottom_right()));
    std::vector<Box>& boxes = cell_boxes_[kind];
    if (!boxes.empty() && boxes.back().right == clean.left && boxes.back().top == clean.top &&
        boxes.back().bottom == clean.bottom) {
      boxes.back().right = clean.right;
      return;
    }
    boxes.push_back(clean);
    if (++cell_box_count_ > 4 * max_boxes) {
      map_->fail(fmt::format("would be far over the limit of {} things in a level", max_boxes));
    }
  }

  void merge_cells() {
    for (auto& [kind, boxes] : cell_boxes_) {
      merge_along(Axis::x, boxes);
      // Each row of one-way cells can be stood on.
      if (kind != ThingKind::one_way || level_.view == View::top) merge_along(Axis::y, boxes);
      for (const Box& box : boxes) add_box(kind, box);
    }
  }

  void count_things(std::size_t more) {
    things_ += more;
    if (things_ <= max_boxes) return;
    map_->fail(fmt::format("would be over the limit of {} things in a level", max_boxes));
  }

  const Map* map_;
  const Reading* reading_;
  Level level_;
  PieceNotes notes_{*map_};
  std::vector<Guess> guesses_;
  Markers markers_{*map_, level_, notes_};
  std::map<const Piece*, std::vector<Fitted>> fitted_cells_;
  std::map<ThingKind, std::vector<Box>> cell_boxes_;
  std::size_t things_ = 0;
  std::size_t cell_box_count_ = 0;
};

}  // namespace

Level make_level(const Map& map, const MapLevel& source, const Reading& reading,
                 std::vector<std::string>& notes, std::vector<Guess>& guesses) {
  LevelMaker maker(map, source, reading);
  guesses = maker.take_guesses();
  maker.notes().append_to(notes);
  return maker.take_level();
}

}  // namespace jumplab

#include "files/maps/level_maker.h"

#include <fmt/format.h>

#include <algorithm>

#include "files/maps/fitting.h"
#include "files/maps/markers.h"
#include "files/text/input_limits.h"
#include "physics/level/zone_kinds.h"

namespace jumplab {
namespace {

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
    }

    const bool is_cell = map_->parts[piece.part].is_cells();
    const ThingKind fixed = kind == ThingKind::mover ? ThingKind::one_way : kind;
    if (!is_cell) return add_shapes(piece, fit(piece, fixed), fixed, shift, false);
    auto known = fitted_cells_.find(&piece);
    if (known == fitted_cells_.end()) {
      known = fitted_cells_.emplace(&piece, fit(piece, fixed)).first;
    }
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
      throw InputError(
          {map_->source},
          fmt::format("would be far over the limit of {} things in a level", max_boxes));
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
    throw InputError({map_->source},
                     fmt::format("would be over the limit of {} things in a level", max_boxes));
  }

  const Map* map_;
  const Reading* reading_;
  Level level_;
  PieceNotes notes_{*map_};
  Markers markers_{*map_, level_, notes_};
  std::map<const Piece*, std::vector<Fitted>> fitted_cells_;
  std::map<ThingKind, std::vector<Box>> cell_boxes_;
  std::size_t things_ = 0;
  std::size_t cell_box_count_ = 0;
};

}  // namespace

Level make_level(const Map& map, const MapLevel& source, const Reading& reading,
                 std::vector<std::string>& notes) {
  LevelMaker maker(map, source, reading);
  maker.notes().append_to(notes);
  return maker.take_level();
}

}  // namespace jumplab

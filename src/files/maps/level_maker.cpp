#include "files/maps/level_maker.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <vector>

#include "files/maps/evidence.h"
#include "files/maps/fitting.h"
#include "files/maps/map.h"
#include "files/maps/thing_maker.h"
#include "files/text/input_error.h"
#include "physics/level/ready_made.h"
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

  void add(const Piece& piece, Box box, const Assignment& assigned) {
    const ThingKind kind = *assigned.role;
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
      const std::string& kind = part.title();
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

// A cell holds one value, so a ladder that goes through a floor is drawn as ending under it.
void lead_ladders_through_floors(Level& level) {
  if (level.ladders.empty()) return;
  const BoxIndex solids(swept_boxes(ThingKind::solid, level));
  std::vector<Box> ladders = swept_boxes(ThingKind::ladder, level);
  bool has_changed = false;
  for (Box& ladder : ladders) {
    const auto is_solid = [&](double tiles_up) {
      return solids.any_meeting(
          Box::around({ladder.centre().x, ladder.top - tiles_up * level.tile}, {}));
    };
    if (!is_solid(0.01) || !is_solid(0.99) || is_solid(1.01) || ladder.top <= level.tile) continue;
    ladder.top -= level.tile;
    has_changed = true;
  }
  if (!has_changed) return;
  merge_along(Axis::y, ladders);
  level.ladders.resize(ladders.size());
  std::ranges::transform(ladders, level.ladders.begin(), clean_rect);
}

// Turns pieces with roles into things.
class LevelMaker {
 public:
  LevelMaker(const Map& map, const MapLevel& source, const Reading& reading)
      : map_(&map),
        reading_(&reading),
        art_{source.drawing},
        level_{.view = reading.view.view, .tile = tile_of(map, source, reading)} {
    map.for_each_piece(source,
                       [&](const Piece& piece, Vec2 shift) { add_with_sprites(piece, shift); });
    merge_cells();
    attach_to_merged_blocks();
    markers_.finish();
    lead_ladders_through_floors(level_);
  }

  // Enemies keep to the level's bounds, so they are sent off only once it is in its place.
  MadeLevel finish(const Box& extent) && {
    level_.size = extent.size();
    if (extent.top_left() != Vec2{}) {
      move_all_things(Vec2{} - extent.top_left(), level_);
      for (Guess& guess : guesses_) guess.box = guess.box.moved(Vec2{} - extent.top_left());
    }
    for (const Box& stop : stops_) things_.add_stop(stop.moved(Vec2{} - extent.top_left()));
    things_.finish();
    art_.shift = Vec2{} - extent.top_left();
    art_.bounds = level_.bounds();
    MadeLevel made{std::move(level_), {}, std::move(guesses_), std::move(art_)};
    notes_.append_to(made.notes);
    return made;
  }

 private:
  // Of one role, with the same values.
  struct CellBoxes {
    const Piece* piece = nullptr;  // The first.
    Role role;
    std::vector<Box> boxes;
  };

  void attach(const Piece& piece, Vec2 shift, ThingId thing) {
    const Vec2 corner =
        thing.kind == ThingKind::mover ? level_.movers[thing.index].rect.box().top_left() : Vec2{};
    for (const SpriteId sprite : piece.sprites) {
      art_.attachments.push_back({sprite, shift, thing, corner - piece.moved_by});
    }
  }

  // What moves or vanishes takes its sprites along.
  void add_with_sprites(const Piece& piece, Vec2 shift) {
    constexpr std::array kinds{ThingKind::mover, ThingKind::coin, ThingKind::block,
                               ThingKind::pickup};
    const auto counts = [&] {
      return std::array{level_.movers.size(), level_.coins.size(), level_.blocks.size(),
                        level_.pickups.size()};
    };
    const auto before = counts();
    add(piece, shift);
    const Role role = reading_->parts[piece.part].role;
    if (!role || piece.sprites.empty()) return;
    for (std::size_t at = 0; at < kinds.size(); ++at) {
      if (counts().at(at) > before.at(at)) {
        return attach(piece, shift, {kinds.at(at), before.at(at)});
      }
    }
    if (*role == ThingKind::block) block_cells_.emplace_back(&piece, shift);
    if (role != ThingKind::spawn) return;
    attach(piece, shift, {ThingKind::spawn});
    art_.spawn_is_hero = art_.spawn_is_hero ||
                         Words(map_->parts[piece.part].label()).any_of(player_words) ||
                         art_.drawing->player;
  }

  void attach_to_merged_blocks() {
    const BoxIndex blocks(swept_boxes(ThingKind::block, level_));
    for (const auto& [piece, shift] : block_cells_) {
      std::optional<std::size_t> found;
      blocks.for_each_meeting(piece->outline.bounds().moved(shift).grown(-2 * skin),
                              [&](std::uint32_t index, const Box&) { found = index; });
      if (found) attach(*piece, shift, {ThingKind::block, *found});
    }
  }

  // Only if the sprite fills its outline: an icon on a large zone says nothing of its shape.
  std::optional<Box> opaque_box_of(const Piece& piece) const {
    if (piece.sprites.size() != 1 || !piece.bodies.empty()) return std::nullopt;
    const Sprite& sprite = art_.drawing->sprites[piece.sprites.front()];
    const Frame& frame = sprite.frames.front();
    const Box drawn = frame.quad(frame.cel.source.value_or(Box{}).size())
                          .bounds_of({0, 0, 1, 1})
                          .moved(piece.moved_by);
    const Box outline = piece.outline.bounds();
    if (length(drawn.top_left() - outline.top_left()) + length(drawn.size() - outline.size()) >
        0.01) {
      return std::nullopt;
    }
    const std::optional<Box> opaque = map_->images->load(sprite).opaque_box();
    return opaque ? std::optional(opaque->moved(piece.moved_by)) : std::nullopt;
  }

  void add(const Piece& piece, Vec2 shift) {
    const Assignment& assigned = reading_->parts[piece.part];
    if (!assigned.role) return leave_out(piece, shift);
    if (assigned.role.marks_a_place()) return add_marker(piece, shift, assigned);
    notes_.add(piece, piece.caveat);
    const Role role = role_of(piece, assigned.role);
    if (role == ReadyMade::gate && role != assigned.role) {
      notes_.add(piece, "is a gate, since a key or a switch opens it");
    }
    const ThingKind kind = *role;
    const bool can_move =
        role == ThingKind::solid || role == ThingKind::one_way || role == ThingKind::mover;
    const bool moves = piece.motion && !piece.motion->stops.empty();
    if (moves && can_move) return add_mover(piece, shift, kind);
    if (role == ThingKind::mover || (piece.motion && kind != ThingKind::mover &&
                                     role != ReadyMade::gate && kind != ThingKind::pickup)) {
      notes_.add(piece, "is frozen, since its motion could not be taken");
      if (can_move) {
        guesses_.push_back({piece.outline.bounds().moved(shift),
                            fmt::format("how {} moves, which the map does not say", piece.name)});
      }
    }

    const Role fixed = role == ThingKind::mover ? ThingKind::one_way : role;
    if (!map_->parts[piece.part].is_cells()) {
      return add_shapes(piece, shapes_of(piece, fixed), fixed, shift);
    }
    const auto [known, is_new] = fitted_cells_.try_emplace(&piece);
    if (is_new) known->second = shapes_of(piece, fixed);
    add_shapes(piece, known->second, fixed, shift);
  }

  // What a single piece is may be more than its part says.
  Role role_of(const Piece& piece, Role of_part) const {
    if (of_part == ThingKind::solid && reading_->flags.contains(&piece)) return ReadyMade::gate;
    const bool hurts =
        of_part == ThingKind::hazard || of_part == ReadyMade::enemy || of_part == ReadyMade::saw;
    if (hurts && piece.starts_off) return ReadyMade::timed_spikes;
    const bool moves = piece.motion && !piece.motion->stops.empty();
    return of_part == ThingKind::hazard && moves ? ReadyMade::saw : of_part;
  }

  void leave_out(const Piece& piece, Vec2 shift) {
    const Part& part = map_->parts[piece.part];
    const Assignment& assigned = reading_->parts[piece.part];
    if (assigned.is_a_stop) stops_.push_back(piece.outline.bounds().moved(shift));
    if (assigned.role != Role::unsupported() || !unsupported_.insert(piece.part).second) return;
    const std::string& mechanic = things_.values_for(piece).mechanic;
    const std::string name = in_quotes(part.title());
    guesses_.push_back({{},
                        mechanic.empty() ? name : fmt::format("{} ({})", mechanic, name),
                        Guess::Kind::mechanic});
  }

  void add_marker(const Piece& piece, Vec2 shift, const Assignment& assigned) {
    count_things(1);
    const RoleValues& values = things_.values_for(piece);
    const Box drawn = piece.outline.bounds();
    markers_.add(piece,
                 (values.box ? values.box->box().moved(drawn.top_left()) : drawn).moved(shift),
                 assigned);
    std::vector<std::string> needs = values.needs;
    if (const auto flag = reading_->flags.find(&piece);
        flag != reading_->flags.end() && !values.has("needs")) {
      needs.push_back(flag->second);
      notes_.add(piece, "was taken to need the key");
    }
    for (const std::string& flag : needs) {
      if (std::ranges::count(level_.goal_needs, flag) == 0) level_.goal_needs.push_back(flag);
    }
  }

  std::vector<Fitted> shapes_of(const Piece& piece, Role role) {
    const ThingKind kind = *role;
    if (const std::optional<Rect>& box = things_.values_for(piece).box) {
      return {{{box->box().moved(piece.outline.bounds().top_left())}}};
    }
    const bool hurts =
        kind == ThingKind::hazard || kind == ThingKind::mover || role == ReadyMade::timed_spikes;
    if (const auto opaque = hurts ? opaque_box_of(piece) : std::nullopt) return {{{*opaque}}};
    const bool is_one_box = kind == ThingKind::mover || kind == ThingKind::pickup;
    std::vector<Fitted> all =
        fit(piece, is_one_box || kind == ThingKind::block ? ThingKind::hazard : kind);
    if (!is_one_box) return all;
    std::optional<Box> around;
    for (const Fitted& fitted : all) {
      for (const Box& box : fitted.boxes) around = box.joined(around.value_or(box));
    }
    return around ? std::vector<Fitted>{{{*around}}} : all;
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

  void add_shapes(const Piece& piece, const std::vector<Fitted>& all, Role role, Vec2 shift) {
    // Each of these acts by itself.
    const bool stays_apart = *role == ThingKind::mover || *role == ThingKind::pickup ||
                             role == ReadyMade::crumbling || role == ReadyMade::breakable;
    const bool merges = map_->parts[piece.part].is_cells() && !stays_apart;
    for (const Fitted& fitted : all) {
      notes_.add(piece, fitted.caveat);
      for (const Box& box : fitted.boxes) {
        merges ? add_cell_box(piece, role, box.moved(shift))
               : add_box(piece, role, box.moved(shift));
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
    Motion motion = piece.motion.value();
    if (const std::optional<double> speed = things_.values_for(piece).speed) {
      motion = {motion.stops, {}, speed, motion.loop, motion.ease};
    }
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
        Thing thing{ThingKind::mover, std::move(mover)};
        if (kind == ThingKind::mover) things_.values_for(piece).apply_to(thing);
        add_thing(thing, level_);
      }
    }
  }

  void add_box(const Piece& piece, Role role, const Box& box) {
    count_things(1);
    things_.add(piece, role, box);
  }

  void add_cell_box(const Piece& piece, Role role, const Box& box) {
    const Box clean =
        Box::between(without_noise(box.top_left()), without_noise(box.bottom_right()));
    CellBoxes& alike = cell_boxes_[{*role, role_name(role), reading_->parts[piece.part].values}];
    if (alike.piece == nullptr) alike = {&piece, role};
    std::vector<Box>& boxes = alike.boxes;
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
    for (auto& entry : cell_boxes_) {
      auto& [piece, role, boxes] = entry.second;
      merge_along(Axis::x, boxes);
      // Each row of one-way cells can be stood on.
      if (role != ThingKind::one_way || level_.view == View::top) merge_along(Axis::y, boxes);
      for (const Box& box : boxes) add_box(*piece, role, box);
    }
  }

  void count_things(std::size_t more) {
    thing_count_ += more;
    if (thing_count_ <= max_boxes) return;
    map_->fail(fmt::format("would be over the limit of {} things in a level", max_boxes));
  }

  const Map* map_;
  const Reading* reading_;
  Art::Room art_;
  Level level_;
  PieceNotes notes_{*map_};
  std::vector<Guess> guesses_;
  Markers markers_{*map_, level_, notes_};
  std::map<const Piece*, std::vector<Fitted>> fitted_cells_;
  ThingMaker things_{
      *map_, *reading_, level_, guesses_,
      [this](const Piece& piece, std::string_view problem) { notes_.add(piece, problem); }};
  std::map<std::tuple<ThingKind, std::string_view, std::string_view>, CellBoxes> cell_boxes_;
  std::vector<std::pair<const Piece*, Vec2>> block_cells_;
  std::vector<Box> stops_;
  std::set<std::size_t> unsupported_;  // Parts.
  std::size_t thing_count_ = 0;
  std::size_t cell_box_count_ = 0;
};

}  // namespace

MadeLevel make_level(const Map& map, const MapLevel& source, const Reading& reading) {
  return LevelMaker(map, source, reading).finish(map.extent_of(source));
}

}  // namespace jumplab

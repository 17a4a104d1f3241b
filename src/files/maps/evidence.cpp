#include "files/maps/evidence.h"

#include <algorithm>

#include "files/text/words.h"

namespace jumplab {
namespace {

using enum Strength;
using Kind = ThingKind;

constexpr std::string_view negations = " no non not nocollide nocollision ";
constexpr std::string_view decoration_words =
    " background bg backdrop parallax sky cloud foreground fg deco decor decoration decorative "
    "decal shadow shading overlay overhead fringe above below ";

constexpr std::string_view stop_words =
    " enemystop enemywall enemycollider enemyblocker enemylimit stopper turnaround turnpoint "
    "stopmarker ";

// These add nothing to a word: "spikes", "killbox", "startposition".
constexpr auto endings =
    std::to_array<std::string_view>({"s", "box", "zone", "area", "point", "pos", "position"});

// The first row counts that any name has a word of.
// clang-format off
constexpr auto clues = std::to_array<Clue>({
  {Role(), usual, decoration_words, {}, false, collision_words},
  {Role(), usual, stop_words},
  {Kind::goal, outright, " gameend endgame "},
  {Role(), usual, " npc camera light detector detection sight vision aggro spawner bullet projectile "},
  {Role::unsupported(), usual, " pushable pushbox pushblock movable moveable grapple grappling hook ", {}, true},
  {ReadyMade::enemy, usual, " enemy enemie mob monster slime goblin zombie skeleton goomba koopa ", {}, false, collision_words},
  {ReadyMade::enemy, usual, " bat bee spider snail crab frog ghost snake rat orc robot walker ", {}, true},
  {ReadyMade::gate, usual, " gate lockeddoor doorlocked keydoor lockdoor lockblock keyblock lock portcullis ", {}, false, " exit goal end level "},
  {ReadyMade::key, usual, " key keycard card "},
  {ReadyMade::button, usual, " button switch lever pressureplate "},
  {ReadyMade::crystal, usual, " refill dashcrystal ", {}, true},
  {ReadyMade::ability, usual, " ability powerup upgrade chest doublejump ", {}, true},
  {ReadyMade::crumbling, usual, " crumble crumbling crumbly collapsing fallingplatform fallingblock fragile disappearing vanishing "},
  {ReadyMade::breakable, usual, " breakable destructible destructable destroyable cracked "},
  {ReadyMade::climbable, usual, " climbablewall climablewall climbwall wallclimb ", View::side},
  {ReadyMade::wind, usual, " wind aircurrent updraft "},
  {ReadyMade::belt, usual, " conveyor conveyer "},
  {ReadyMade::ice, usual, " slippery icy iceblock iceplatform "},
  {Kind::hazard, usual, " spike hazard lava danger damage death dead deadly kill killing killer lethal hurt harm harmful acid thorn saw trap spikeball sawblade buzzsaw "},
  {Kind::hazard, usual, " mine blade ", {}, true},
  {Kind::pit, usual, " pit hole chasm abyss sinkhole "},
  {Kind::ladder, usual, " ladder climbable ", View::side},
  {Kind::spring, usual, " spring bouncepad bouncer jumppad trampoline ", View::side},
  {Kind::mover, usual, " movingplatform movingblock mover elevator lift "},
  {ReadyMade::water, usual, " water ", View::side},
  {Kind::one_way, outright, " oneway jumpthru jumpthrough semisolid passthrough dropthrough fallthrough "},
  {Role(), outright, negations},
  {Kind::solid, outright, collision_words, {}, false, " exit goal "},
  {Kind::solid, usual, " wall "},
  {Kind::checkpoint, usual, " checkpoint savepoint respawn "},
  {Kind::goal, outright, " goal finish levelend endlevel "},
  {Kind::goal, usual, " exit nextlevel "},
  {Kind::goal, usual, " win victory trophy endflag "},
  {Kind::door, usual, " door doorway portal transition entrance warp teleport teleporter ", {}, true},
  {Role(), usual, " trigger door ladder rope vine "},
  {Kind::spawn, outright, player_words},
  {Kind::spawn, usual, " start ", {}, false, " platform "},
  {Kind::spawn, weak, " spawn "},
  {Kind::coin, usual, " coin gem diamond collectible collectable "},
  {Kind::one_way, usual, " platform bridge "},
  {Kind::solid, usual, ground_words, View::side},
  {Kind::solid, usual, " rock brick block cliff ceiling border boundary boundarie bound pipe crate barrel "},
  {Kind::solid, usual, " water tree fence building house ", View::top},
  {Kind::goal, weak, " flag flagpole end stair ", {}, true},
});
// clang-format on

// The surest spawn and the amount of all things, so that a greater one is the better sample.
std::pair<int, std::int64_t> merit_of(const MapLevel& level, const std::vector<Assignment>& roles) {
  std::pair<int, std::int64_t> merit{level.failure ? -10 : -9, 0};
  if (level.failure) return merit;
  for (const auto& [part, amount] : level.amounts) {
    merit.second += amount.cells + amount.objects;
    if (roles[part].role == ThingKind::spawn) {
      merit.first = std::max(merit.first, -static_cast<int>(roles[part].strength));
    }
  }
  return merit;
}

}  // namespace

std::optional<Vec2> heading_of(const Property& property) {
  const Words words(property.value);
  if (words.any_of(" up north ")) return Vec2{0, -1};
  if (words.any_of(" down south ")) return Vec2{0, 1};
  if (words.any_of(" left west ")) return Vec2{-1, 0};
  return words.any_of(" right east ") ? std::optional(Vec2{1, 0}) : std::nullopt;
}

Words::Words(std::string_view name) {
  const std::vector<std::string> plain = plain_words_of(name);
  for (std::size_t index = 0; index < plain.size(); ++index) {
    for (const std::string& word :
         {plain[index], index > 0 ? plain[index - 1] + plain[index] : ""}) {
      if (word.size() < 2) continue;
      words_.push_back(" " + word + " ");
      for (const std::string_view ending : endings) {
        if (!word.ends_with(ending)) continue;
        words_.push_back(" " + word.substr(0, word.size() - ending.size()) + " ");
      }
    }
  }
}

bool Words::any_of(std::string_view list) const {
  return std::ranges::any_of(
      words_, [&](const std::string& word) { return list.find(word) != std::string_view::npos; });
}

bool Clue::means_decoration() const {
  return words == decoration_words;
}

bool Clue::means_a_stop() const {
  return words == stop_words;
}

std::optional<FoundClue> first_clue(std::span<const std::string> names, const Part& part,
                                    View view) {
  std::optional<FoundClue> found;
  for (const std::string& name : names) {
    // What the user has selected it by says nothing of what it is.
    if (name.find('=') != std::string::npos || name.starts_with(TileRange::prefix)) continue;
    const Words words(name);
    // "No damage" says nothing but no.
    const bool is_negated = words.any_of(negations);
    const std::span all(clues);
    const auto clue = std::ranges::find_if(all, [&](const Clue& row) {
      return (row.words == negations) == is_negated && row.only_in.value_or(view) == view &&
             !(row.only_for_objects && part.is_cells()) && words.any_of(row.words) &&
             !words.any_of(row.unless);
    });
    if (clue != all.end() && (!found || &*clue < found->clue)) found = {&*clue, name};
  }
  return found;
}

bool is_key_for_a_kind(std::string_view key) {
  constexpr auto keys = std::to_array<std::string_view>(
      {"type", "kind", "class", "role", "tag", "category", "collision", "collider", "material",
       "entity", "tiletype", "tile_type"});
  return find_word(key, keys).has_value();
}

void CellMask::add(const Outline& outline, Vec2 shift) {
  const std::vector<Vec2>& corners = outline.corners;
  if (outline.form == Outline::Form::point) return;
  if (outline.form != Outline::Form::line && corners.size() <= 4) {
    return add(outline.bounds().moved(shift));
  }
  // A long one may be the outline of a whole room.
  for (std::size_t index = 1; index < corners.size(); ++index) {
    add(Box::between(corners[index - 1], corners[index]).moved(shift));
  }
}

void CellMask::add(const Box& box) {
  constexpr double most_work = 5e7;  // A guess may be rough, but not slow.
  if (!box.meets(extent_) || work_ > most_work) return;
  const double margin = grid_.side() / 8;
  const Vec2 half = box.size() / 2;
  const Box inner =
      Box::around(box.centre(), {std::max(half.x - margin, 0.0), std::max(half.y - margin, 0.0)});
  grid_.for_each_meeting(inner, [&](std::size_t column, std::size_t row) {
    const std::size_t cell = row * grid_.columns() + column;
    ++work_;
    count_ += cells_[cell] ? 0 : 1;
    cells_[cell] = true;
  });
}

std::optional<int> CellMask::drop_from(Vec2 point) const {
  int drop = 0;
  for (std::size_t cell = grid_.cell_of(point) + grid_.columns(); cell < cells_.size();
       cell += grid_.columns(), ++drop) {
    if (cells_[cell]) return drop;
  }
  return std::nullopt;
}

double CellMask::share_stacked() const {
  double stacked = 0;
  for (std::size_t cell = grid_.columns(); cell < cells_.size(); ++cell) {
    stacked += cells_[cell] && cells_[cell - grid_.columns()] ? 1 : 0;
  }
  return stacked / std::max(count_, 1.0);
}

double CellMask::bottom_heaviness() const {
  const auto half = static_cast<std::ptrdiff_t>(grid_.rows() / 2 * grid_.columns());
  const std::ptrdiff_t more = std::count(cells_.end() - half, cells_.end(), true) -
                              std::count(cells_.begin(), cells_.begin() + half, true);
  return static_cast<double>(more) / std::max(static_cast<double>(half), 1.0);
}

Evidence::Evidence(const Map& map, const std::vector<Assignment>& by_names)
    : map_(&map), level_(&*std::ranges::max_element(map.levels, {}, [&](const MapLevel& level) {
        return merit_of(level, by_names);
      })) {
  if (level_->failure) std::rethrow_exception(level_->failure);
  Strength surest = Strength::weak;
  std::optional<Box> drawn;
  map.for_each_piece(*level_, [&](const Piece& piece, Vec2 shift) {
    const Assignment& assigned = by_names[piece.part];
    const Box box = piece.outline.bounds().moved(shift);
    if (map.parts[piece.part].is_cells()) drawn = drawn.value_or(box).joined(box);
    if (assigned.role == ThingKind::spawn && (!spawn_ || assigned.strength < surest)) {
      std::tie(spawn_, surest) = std::pair(box, assigned.strength);
    }
  });
  // A floor with the spawn in the air over it does not fill the map.
  if (drawn && spawn_ && spawn_->bottom <= drawn->top) {
    drawn = drawn->swept({0, spawn_->top - tile() - drawn->top});
  }
  extent_ = level_->size || !drawn ? map.extent_of(*level_) : *drawn;
  grid_ = UniformGrid(extent_.grown(-skin), level_->tile.y, 1e6);
}

std::optional<Vec2> Evidence::spawn_feet() const {
  if (!spawn_) return std::nullopt;
  return Vec2{spawn_->centre().x, spawn_->bottom - tile() / 4};
}

CellMask Evidence::mask_of(const Filter& includes) const {
  CellMask mask(grid_, extent_);
  std::vector<char> is_in(map_->parts.size());
  bool has_any = false;
  for (const auto& entry : level_->amounts) {
    is_in[entry.first] = includes(entry.first) ? 1 : 0;
    has_any = has_any || is_in[entry.first] != 0;
  }
  if (!has_any) return mask;
  map_->for_each_piece(*level_, [&](const Piece& piece, Vec2 shift) {
    if (is_in[piece.part] != 0) mask.add(piece.outline, shift);
  });
  return mask;
}

std::vector<Evidence::Layer> Evidence::layers_of(const Filter& includes) const {
  constexpr std::size_t most_layers = 16;
  std::vector<Layer> layers;
  for (const auto& entry : level_->amounts) {
    const Part& part = map_->parts[entry.first];
    if (!part.is_cells() || layers.size() == most_layers || !includes(entry.first) ||
        std::ranges::count(layers, part.layer, &Layer::name) > 0) {
      continue;
    }
    layers.push_back({part.layer, mask_of([&](std::size_t other) {
                        return map_->parts[other].is_cells() &&
                               map_->parts[other].layer == part.layer && includes(other);
                      })});
  }
  return layers;
}

}  // namespace jumplab

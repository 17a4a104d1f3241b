#include "files/maps/guesses.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "files/maps/evidence.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

using Filter = Evidence::Filter;
using Hint = Part::Hint;

// The most particular name counts. Null if it has none that the user has named.
const ImportChoices::Named* entry_for(const Part& part, const ImportChoices& choices) {
  if (choices.named.empty()) return nullptr;
  std::vector<std::string> names{part.label()};
  const bool is_selected = !part.names.empty() && part.refinement.ends_with(part.names.front());
  if (is_selected) names.push_back(part.names.front());
  if (!part.detail.empty()) names.push_back(part.broad_label());  // Else that is the layer's name.
  names.insert(names.end(), part.names.begin(), part.names.end());
  names.insert(names.end(), part.layer_names.begin(), part.layer_names.end());
  for (const std::string& name : names) {
    for (const ImportChoices::Named& named : choices.named) {
      if (same_word(named.name, name)) return &named;
    }
  }
  return nullptr;
}

std::optional<Assignment> chosen_for(const Part& part, const ImportChoices& choices) {
  const ImportChoices::Named* const entry = entry_for(part, choices);
  const auto chosen = [&](Role role) {
    return Assignment{role, Strength::chosen, "chosen",
                      entry != nullptr && entry->role == role ? entry->values : ""};
  };
  const bool is_tile = !part.names.empty() && TileRange::named(part.names.front());
  for (const std::string& label :
       {part.label(), is_tile ? part.names.front() : part.label(), part.broad_label()}) {
    if (const auto found = choices.by_label.find(label); found != choices.by_label.end()) {
      return chosen(found->second);
    }
  }
  return entry != nullptr ? std::optional(chosen(entry->role)) : std::nullopt;
}

Assignment by_clue(const FoundClue& found) {
  return {found.clue->role, found.clue->strength, "by the name " + in_quotes(found.name), "",
          found.clue->means_a_stop()};
}

std::optional<FoundClue> clue_in_layer(const Part& part, View view) {
  for (const std::string& name : part.layer_names) {
    std::optional<FoundClue> found = first_clue({&name, 1}, part, view);
    // A layer named "Spawns" holds those of enemies too.
    const bool is_one_of_many = !part.detail.empty() || Words(part.layer).any_of(thing_layer_words);
    if (found && (found->clue->role != ThingKind::spawn || !is_one_of_many)) return found;
  }
  return std::nullopt;
}

// In an engine, names say only what a script adds.
Assignment by_engine(const Part& part, const std::optional<FoundClue>& found) {
  const Role named = found ? found->clue->role : Role();
  if (part.hint == Hint::body || part.hint == Hint::one_way_body) {
    const bool is_more = named && (*named == ThingKind::block || named == ReadyMade::climbable ||
                                   named == ReadyMade::belt || named == ReadyMade::ice);
    if (is_more || named == ThingKind::hazard || named == ThingKind::spring ||
        named == ThingKind::door) {
      return by_clue(*found);
    }
    return {part.hint == Hint::body ? ThingKind::solid : ThingKind::one_way, Strength::outright,
            "by its collision shapes"};
  }
  if (named == ThingKind::solid || named == ThingKind::one_way || named == ThingKind::mover ||
      (named && *named == ThingKind::block)) {
    return {.reason = "it does not stop the player"};
  }
  // An area that looks out for the player is not where they start.
  const bool watches = named == ThingKind::spawn && part.hint == Hint::sensor &&
                       found->clue->strength == Strength::outright;
  return found && !watches ? by_clue(*found) : Assignment{};
}

Assignment by_names(const Part& part, View view) {
  if (part.hint == Hint::text) return {ThingKind::sign, Strength::usual, "it is text"};
  if (part.hint == Hint::path) return {.reason = "something moves along it"};
  const std::optional<FoundClue> own = first_clue(part.names, part, view);
  const std::optional<FoundClue> found = own ? own : clue_in_layer(part, view);
  if (part.hint >= Hint::body) return by_engine(part, found);

  const bool is_named_decoration = found && !own && found->clue->means_decoration();
  if (part.hint == Hint::collides &&
      (!found || (is_named_decoration && part.medium == Part::Medium::tiles))) {
    return {
        ThingKind::solid, Strength::usual,
        part.medium == Part::Medium::values ? "it is an IntGrid value" : "by its collision shapes"};
  }
  if (!found) return {};
  const Role role = found->clue->role;
  if (!role || role.marks_a_place()) return by_clue(*found);

  const std::optional<FoundClue> of_layer = first_clue({&part.layer, 1}, part, view);
  const bool speaks_for_itself =
      found->clue->strength == Strength::outright || (own && part.medium == Part::Medium::tiles);
  if (part.hint == Hint::decoration ||
      (of_layer && of_layer->clue->means_decoration() && !speaks_for_itself)) {
    return {.reason = "it is decoration"};
  }
  return by_clue(*found);
}

// Where walls have a class of their own, so would this if it were one.
void skip_strangers_among_walls(const Map& map, View view, std::vector<Assignment>& roles) {
  std::set<std::string> layers_with_named_walls;
  for (const Part& part : map.parts) {
    const std::optional<FoundClue> own = first_clue(part.names, part, view);
    if (own && own->clue->role == ThingKind::solid &&
        !Words(part.layer).any_of(" collision collider solid ")) {
      layers_with_named_walls.insert(part.layer);
    }
  }
  for (std::size_t index = 0; index < roles.size(); ++index) {
    const Part& part = map.parts[index];
    const bool is_stranger = !part.is_cells() && part.hint == Hint::none && !part.detail.empty() &&
                             !first_clue(part.names, part, view);
    if (is_stranger && roles[index].role == ThingKind::solid &&
        roles[index].strength != Strength::chosen && layers_with_named_walls.contains(part.layer)) {
      roles[index] = {.reason = "the walls in its layer have a class of their own"};
    }
  }
}

// A layer that is named for the player is the one that they are drawn in.
void skip_spawns_of_many_cells(const Map& map, std::vector<Assignment>& roles) {
  constexpr std::int64_t most_cells = 8;
  for (const MapLevel& level : map.levels) {
    for (const auto& [part, amount] : level.amounts) {
      if (amount.cells > most_cells && roles[part].role == ThingKind::spawn &&
          roles[part].strength != Strength::chosen) {
        roles[part] = {};
      }
    }
  }
}

// Whether the user has named what has that role, which ends the guessing of it.
bool is_named(Role role, const ImportChoices& choices) {
  return std::ranges::any_of(choices.named, [&](const ImportChoices::Named& named) {
    return named.role == role && !TileRange::named(named.name) && named.values.empty() &&
           named.name.find('=') == std::string::npos;
  });
}

class TerrainGuess {
 public:
  TerrainGuess(const Evidence& evidence, Reading& reading)
      : evidence_(&evidence), parts_(&evidence.map().parts), reading_(&reading) {}

  // Games switch collision on by layer, so a tile that collides in one is only art in another.
  void skip_solids_in_decoration() {
    const auto is_in_decoration = [&](std::size_t index) {
      const std::optional<FoundClue> found =
          first_clue({&part(index).layer, 1}, part(index), view());
      const bool by_tile = !part(index).names.empty() || part(index).hint == Hint::collides;
      return is_guessed_solid(index) && by_tile && part(index).medium == Part::Medium::tiles &&
             part(index).hint < Hint::body && found && found->clue->means_decoration() &&
             !Words(part(index).layer).any_of(" foreground fg ");
    };
    if (!any([&](std::size_t index) { return is_solid(index) && !is_in_decoration(index); })) {
      return;
    }
    for (std::size_t index = 0; index < parts_->size(); ++index) {
      if (!is_in_decoration(index)) continue;
      role(index) = {.reason = "its layer is decoration"};
      reading_->notes.push_back(
          fmt::format("{} would collide, but was taken as art because of its layer",
                      in_quotes(part(index).label())));
    }
  }

  void skip_what_buries_the_spawn() {
    const std::optional<Vec2> feet = evidence_->spawn_feet();
    const auto is_by_a_word = [&](std::size_t index) {
      return is_guessed_solid(index) && role(index).strength != Strength::outright &&
             part(index).hint != Hint::collides;
    };
    for (const Evidence::Layer& layer : evidence_->layers_of(is_by_a_word)) {
      const bool buries = feet && layer.mask.share() > 0.5 && layer.mask.has(*feet) &&
                          layer.mask.has(evidence_->spawn()->centre());
      const bool lies_under_all = layer.mask.share() > 0.95 && any([&](std::size_t index) {
                                    return is_solid(index) && part(index).layer != layer.name;
                                  });
      if (!buries && !lies_under_all) continue;
      assign_in(layer, is_by_a_word,
                {.reason = buries ? "the spawn would lie inside it" : "it fills the map"});
    }
  }

  // A few shapes that collide only add to the art.
  void skip_art_beside_collision() {
    const bool has_collision_layer = any([&](std::size_t index) {
      return is_solid(index) && Words(part(index).layer).any_of(collision_words);
    });
    const auto is_art = [&](std::size_t index) {
      return (is_solid(index) || role(index).role == ThingKind::one_way) &&
             role(index).strength == Strength::usual && part(index).is_cells() &&
             (part(index).medium == Part::Medium::tiles || has_collision_layer) &&
             !Words(part(index).layer).any_of(collision_words) && part(index).hint == Hint::none &&
             !first_clue(part(index).names, part(index), view());
    };
    const auto is_collision = [&](std::size_t index) {
      return is_guessed_solid(index) && !is_art(index);
    };
    const double collision = evidence_->mask_of(is_collision).count();
    if (collision == 0 || collision < evidence_->mask_of(is_art).count() / 2) return;
    assign(is_art, {.reason = "it is art, since the map has its collision apart"});
  }

  void make_platforms_solid() {
    const auto is_platform = [&](std::size_t index) {
      return role(index).role == ThingKind::one_way && role(index).strength == Strength::usual &&
             view() == View::side;
    };
    const double platforms = evidence_->mask_of(is_platform).count();
    const auto is_foreground = [&](std::size_t index) { return is_in_front(index); };
    const double foreground = has_ground() ? 0 : evidence_->mask_of(is_foreground).count();
    if (platforms > 0 && foreground > 2 * platforms) {
      assign(is_foreground, {ThingKind::solid, Strength::weak, "the map has no other ground"});
    } else if (!has_ground() && platforms > mask_of_solids().count()) {
      return assign(is_platform,
                    {ThingKind::solid, Strength::usual, "it is all the terrain there is"});
    }
    const auto is_platform_layer = [&](std::size_t index) {
      return is_platform(index) && part(index).medium == Part::Medium::tiles;
    };
    for (const Evidence::Layer& layer : evidence_->layers_of(is_platform_layer)) {
      if (layer.mask.share_stacked() < 0.3) continue;
      assign_in(layer, is_platform_layer,
                {ThingKind::solid, Strength::usual, "it is too thick to be jumped through"});
    }
  }

  // Where no name says what is solid.
  void find_unnamed_terrain() {
    if (has_ground()) return;
    const CellMask solids = mask_of_solids();
    const auto is_bare_shape = [&](std::size_t index) {
      return is_open(index) && part(index).medium == Part::Medium::shapes &&
             part(index).detail.empty();
    };
    const auto is_plain_layer = [&](std::size_t index) {
      return part(index).is_cells() && (is_open(index) || is_in_front(index)) &&
             (view() == View::side || !Words(part(index).layer).any_of(ground_words));
    };
    const std::optional<Evidence::Layer> layer =
        likeliest_of(evidence_->layers_of(is_plain_layer), solids);
    const double shapes = evidence_->mask_of(is_bare_shape).count();

    if (shapes > solids.count() &&
        (!layer || view() == View::top || shapes >= layer->mask.count() / 3)) {
      assign(is_bare_shape, {ThingKind::solid, Strength::weak,
                             "its shapes have no name, and nothing else is solid"});
    } else if (layer) {
      const bool is_stood_on = view() == View::side && evidence_->spawn_feet() &&
                               layer->mask.drop_from(*evidence_->spawn_feet());
      assign_in(*layer, is_plain_layer,
                {ThingKind::solid, Strength::weak,
                 is_stood_on ? "the spawn stands on it"
                             : "it is the likeliest layer, and nothing else is solid"});
    }
  }

 private:
  View view() const { return reading_->view.view; }
  const Part& part(std::size_t index) const { return (*parts_)[index]; }
  Assignment& role(std::size_t index) const { return reading_->parts[index]; }
  bool is_solid(std::size_t index) const { return role(index).role == ThingKind::solid; }
  bool is_guessed_solid(std::size_t index) const {
    return is_solid(index) && role(index).strength != Strength::chosen;
  }
  bool is_in_front(std::size_t index) const {
    return !role(index).role && role(index).strength != Strength::chosen &&
           part(index).is_cells() && part(index).hint == Hint::none &&
           Words(part(index).layer).any_of(" foreground fg ") &&
           !Words(part(index).layer).any_of(backdrop_words);
  }
  // Nothing has been said of it yet.
  bool is_open(std::size_t index) const {
    return role(index).reason.empty() && part(index).hint == Hint::none;
  }

  bool any(const Filter& holds) const {
    for (std::size_t index = 0; index < parts_->size(); ++index) {
      if (holds(index)) return true;
    }
    return false;
  }

  // More than a few props.
  bool has_ground() const {
    return any([&](std::size_t index) {
      return is_solid(index) &&
             (part(index).is_cells() || role(index).strength <= Strength::outright);
    });
  }

  CellMask mask_of_solids() const {
    return evidence_->mask_of([&](std::size_t index) { return is_solid(index); });
  }

  void assign(const Filter& to, const Assignment& assignment) {
    for (std::size_t index = 0; index < parts_->size(); ++index) {
      if (to(index)) role(index) = assignment;
    }
  }

  void assign_in(const Evidence::Layer& layer, const Filter& to, const Assignment& assignment) {
    assign([&](std::size_t index) { return to(index) && part(index).layer == layer.name; },
           assignment);
  }

  // The first under the spawn, and else the largest that leaves room to move.
  std::optional<Evidence::Layer> likeliest_of(std::vector<Evidence::Layer> layers,
                                              const CellMask& solids) const {
    constexpr int none = std::numeric_limits<int>::max();
    const std::optional<Vec2> feet = evidence_->spawn_feet();
    const auto drop_to = [&](const CellMask& mask) {
      return feet && view() == View::side ? mask.drop_from(*feet).value_or(none) : none;
    };
    std::erase_if(layers, [&](const Evidence::Layer& layer) {
      const bool is_in_the_way =
          feet && layer.mask.has(*feet) && layer.mask.has(*feet - Vec2{0, evidence_->tile() / 2});
      return layer.mask.share() > 0.85 || is_in_the_way ||
             (solids.count() > 0 && drop_to(layer.mask) >= drop_to(solids));
    });
    const auto best = std::ranges::min_element(layers, {}, [&](const Evidence::Layer& layer) {
      return std::pair(drop_to(layer.mask), -layer.mask.count());
    });
    return best == layers.end() ? std::nullopt : std::optional(std::move(*best));
  }

  const Evidence* evidence_;
  const std::vector<Part>* parts_;
  Reading* reading_;
};

// No one sign is certain, so each has a weight.
class Ballot {
 public:
  void vote(View view, double weight, std::string reason) {
    lead_of_top_ += view == View::top ? weight : -weight;
    Vote& best = view == View::top ? for_top_ : for_side_;
    if (weight > best.weight) best = {weight, std::move(reason)};
  }

  ViewEvidence result() const {
    return lead_of_top_ > 1 ? ViewEvidence{View::top, for_top_.reason}
                            : ViewEvidence{View::side, for_side_.reason};
  }

 private:
  struct Vote {
    double weight = 0;
    std::string reason;
  };

  double lead_of_top_ = 0;
  Vote for_top_;
  Vote for_side_{0, "nothing speaks for a top view"};
};

void vote_by_names(const Map& map, const Reading& reading, Ballot& ballot) {
  const Words file(std::filesystem::path(map.source).filename().string());
  if (file.any_of(" topdown overworld ")) ballot.vote(View::top, 10, "the file's name says so");
  if (file.any_of(" platformer sidescroller ")) {
    ballot.vote(View::side, 10, "the file's name says so");
  }
  if (map.stated_view) ballot.vote(map.stated_view->view, 6, map.stated_view->reason);

  const auto vote_for_first = [&](View view, double weight, auto holds) {
    for (std::size_t index = 0; index < map.parts.size(); ++index) {
      const Part& part = map.parts[index];
      if (holds(part, reading.parts[index].role)) {
        return ballot.vote(view, weight, "it has " + in_quotes(part.label()));
      }
    }
  };
  vote_for_first(View::side, 2.5, [](const Part& part, Role role) {
    const Words words(part.label());
    return role == ThingKind::ladder || role == ThingKind::spring || words.any_of(" platform ") ||
           (role == ThingKind::one_way && !words.any_of(" bridge "));
  });
  vote_for_first(View::side, 2, [](const Part& part, Role) {
    return Words(part.layer).any_of(" sky cloud parallax ");
  });
  vote_for_first(View::top, 1.25, [](const Part& part, Role) {
    return Words(part.layer)
        .any_of(" roof furniture fringe overhead aboveplayer belowplayer road ysort building ");
  });
}

void vote_by_layers(const Evidence& evidence, Ballot& ballot) {
  const std::vector<Part>& parts = evidence.map().parts;
  const std::optional<Vec2> feet = evidence.spawn_feet();
  double weight = 0;
  std::string name;
  for (const Evidence::Layer& layer : evidence.layers_of(
           [&](std::size_t part) { return !Words(parts[part].layer).any_of(backdrop_words); })) {
    const bool lies_around_spawn =
        feet && layer.mask.has(*feet) && layer.mask.has(*feet - Vec2{0, evidence.tile()});
    const Words words(layer.name);
    const bool is_ground = words.any_of(ground_words) || words.any_of(" base ");
    const double share = layer.mask.share();
    if (words.any_of(" wall ") || words.any_of(collision_words) ||
        share < (lies_around_spawn ? 0.4 : 0.9)) {
      continue;
    }
    const double own = is_ground ? 4 : 1.5;
    if (own > weight) std::tie(weight, name) = std::pair(own, layer.name);
  }
  ballot.vote(View::top, weight, in_quotes(name) + " fills the map");
}

// Under gravity, things stand on floors rather than under ceilings.
void vote_by_objects(const Evidence& evidence, const Reading& reading, const CellMask& terrain,
                     Ballot& ballot) {
  double count = 0;
  double standing = 0;
  for (const Piece& object : evidence.level().objects) {
    const Role role = reading.parts[object.part].role;
    if (role.is_terrain() && role != ThingKind::hazard) continue;
    const Box box = object.outline.bounds().grown(evidence.tile() / 2);
    if (terrain.has(box.centre())) continue;
    ++count;
    standing += (terrain.has({box.centre().x, box.bottom}) ? 1 : 0) -
                (terrain.has({box.centre().x, box.top}) ? 1 : 0);
  }
  if (count >= 4 && standing > 0.4 * count) {
    ballot.vote(View::side, 2, "its objects stand on floors");
  }
}

void vote_by_terrain(const Evidence& evidence, const Reading& reading, Ballot& ballot) {
  const CellMask terrain = evidence.mask_of([&](std::size_t part) {
    const Role role = reading.parts[part].role;
    return role == ThingKind::solid || role == ThingKind::one_way || role == ThingKind::mover;
  });
  if (terrain.count() == 0) return;
  if (terrain.bottom_heaviness() > 0.2) ballot.vote(View::side, 2, "its terrain lies low");
  if (evidence.extent().width() >= 3 * evidence.extent().height()) {
    ballot.vote(View::side, 1, "it is long and low");
  }
  vote_by_objects(evidence, reading, terrain, ballot);

  const std::optional<Vec2> feet = evidence.spawn_feet();
  if (!feet || terrain.has(*feet)) return;
  const std::optional<int> drop = terrain.drop_from(*feet);
  if (!drop) return ballot.vote(View::top, 3, "the spawn has nothing to stand on");
  if (*drop <= 1) ballot.vote(View::side, 2, "the spawn stands on the ground");
  if (*drop > 6) ballot.vote(View::top, 1, "the spawn is far from any ground");
}

}  // namespace

std::vector<Assignment> roles_by_names(const Map& map, const ImportChoices& choices, View view) {
  std::vector<Assignment> roles;
  roles.reserve(map.parts.size());
  for (const Part& part : map.parts) {
    const std::optional<Assignment> chosen = chosen_for(part, choices);
    Assignment& found = roles.emplace_back(chosen ? *chosen : by_names(part, view));
    if (!chosen && found.role && is_named(found.role, choices)) {
      found = {.reason = fmt::format("--{} names something else", role_name(found.role))};
    }
  }
  skip_strangers_among_walls(map, view, roles);
  skip_spawns_of_many_cells(map, roles);
  return roles;
}

void weigh_terrain(const Evidence& evidence, const ImportChoices& choices, Reading& reading) {
  if (is_named(ThingKind::solid, choices)) return;
  TerrainGuess guess(evidence, reading);
  guess.skip_solids_in_decoration();
  guess.skip_what_buries_the_spawn();
  guess.skip_art_beside_collision();
  guess.make_platforms_solid();
  guess.find_unnamed_terrain();
}

ViewEvidence guess_view(const Evidence& evidence, const Reading& as_side_view) {
  Ballot ballot;
  vote_by_names(evidence.map(), as_side_view, ballot);
  vote_by_layers(evidence, ballot);
  vote_by_terrain(evidence, as_side_view, ballot);
  return ballot.result();
}

}  // namespace jumplab

#include <fmt/format.h>

#include <algorithm>

#include "files/maps/clues.h"
#include "files/maps/evidence.h"
#include "files/maps/guesses.h"

namespace jumplab {
namespace {

using Filter = Evidence::Filter;

class TerrainGuess {
 public:
  TerrainGuess(const Evidence& evidence, Reading& reading)
      : evidence_(&evidence), parts_(&evidence.map().parts), reading_(&reading) {}

  // Games switch collision on by layer, so a tile that collides in one is only art in another.
  void skip_solids_in_decoration() {
    const auto is_in_decoration = [&](std::size_t index) {
      const std::optional<FoundClue> found =
          first_clue({&part(index).layer, 1}, part(index), view());
      const bool by_tile = !part(index).names.empty() || part(index).hint == Part::Hint::collides;
      return is_guessed_solid(index) && by_tile && part(index).medium == Part::Medium::tiles &&
             part(index).hint < Part::Hint::body && found && found->clue->means_decoration() &&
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
             part(index).hint != Part::Hint::collides;
    };
    for (const Evidence::Layer& layer : evidence_->layers_of(is_by_a_word)) {
      const bool buries = feet && layer.mask.share() > 0.5 && layer.mask.has(*feet) &&
                          layer.mask.has(evidence_->spawn()->centre());
      const bool lies_under_all = layer.mask.share() > 0.95 && any([&](std::size_t index) {
                                    return is_solid(index) && part(index).layer != layer.name;
                                  });
      if (!buries && !lies_under_all) continue;
      assign(
          [&](std::size_t index) { return is_by_a_word(index) && part(index).layer == layer.name; },
          {.reason = buries ? "the spawn would lie inside it" : "it fills the map"});
    }
  }

  // A few shapes that collide only add to the art.
  void skip_art_beside_collision() {
    const auto is_art = [&](std::size_t index) {
      return (is_solid(index) || role(index).role == ThingKind::one_way) &&
             role(index).strength == Strength::usual && part(index).medium == Part::Medium::tiles &&
             part(index).hint == Part::Hint::none &&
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
    if (!has_ground() && platforms > mask_of_solids().count()) {
      return assign(is_platform,
                    {ThingKind::solid, Strength::usual, "it is all the terrain there is"});
    }
    const auto is_platform_layer = [&](std::size_t index) {
      return is_platform(index) && part(index).medium == Part::Medium::tiles;
    };
    for (const Evidence::Layer& layer : evidence_->layers_of(is_platform_layer)) {
      if (layer.mask.share_stacked() < 0.3) continue;
      assign(
          [&](std::size_t index) {
            return is_platform_layer(index) && part(index).layer == layer.name;
          },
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
      const bool is_in_front = !role(index).role && role(index).strength != Strength::chosen &&
                               part(index).hint == Part::Hint::none &&
                               Words(part(index).layer).any_of(" foreground fg ");
      return part(index).is_cells() && (is_open(index) || is_in_front) &&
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
      assign(
          [&](std::size_t index) {
            return is_plain_layer(index) && part(index).layer == layer->name;
          },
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
  // Nothing has been said of it yet.
  bool is_open(std::size_t index) const {
    return role(index).reason.empty() && part(index).hint == Part::Hint::none;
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

}  // namespace

void weigh_terrain(const Evidence& evidence, const ImportChoices& choices, Reading& reading) {
  if (is_named(ThingKind::solid, choices)) return;
  TerrainGuess guess(evidence, reading);
  guess.skip_solids_in_decoration();
  guess.skip_what_buries_the_spawn();
  guess.skip_art_beside_collision();
  guess.make_platforms_solid();
  guess.find_unnamed_terrain();
}

}  // namespace jumplab

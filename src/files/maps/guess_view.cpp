
#include <algorithm>
#include <filesystem>

#include "files/maps/clues.h"
#include "files/maps/evidence.h"
#include "files/maps/guesses.h"

namespace jumplab {
namespace {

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
    if (role && is_terrain(*role) && role != ThingKind::hazard) continue;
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

ViewEvidence guess_view(const Evidence& evidence, const Reading& as_side_view) {
  Ballot ballot;
  vote_by_names(evidence.map(), as_side_view, ballot);
  vote_by_layers(evidence, ballot);
  vote_by_terrain(evidence, as_side_view, ballot);
  return ballot.result();
}

}  // namespace jumplab

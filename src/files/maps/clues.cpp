#include "files/maps/clues.h"

#include <algorithm>
#include <span>

#include "files/text/words.h"

namespace jumplab {
namespace {

using enum Strength;
using Kind = ThingKind;

constexpr std::string_view negations = " no non not nocollide nocollision ";
constexpr std::string_view decoration_words =
    " background bg backdrop parallax sky cloud foreground fg deco decor decoration decorative "
    "decal shadow shading overlay overhead fringe above below ";

// These add nothing to a word: "spikes", "killbox", "startposition".
constexpr auto endings =
    std::to_array<std::string_view>({"s", "box", "zone", "area", "point", "pos", "position"});

// The first row counts that any name has a word of.
// clang-format off
constexpr auto clues = std::to_array<Clue>({
  {Role(), usual, decoration_words, {}, false, collision_words},
  {Role(), usual, " enemy enemie mob monster npc slime camera light key button switch lever detector detection "},
  {Kind::hazard, usual, " spike hazard lava danger damage death dead deadly kill killing killer lethal hurt harm harmful acid thorn saw trap "},
  {Kind::hazard, usual, " mine blade ", {}, true},
  {Kind::pit, usual, " pit hole chasm abyss sinkhole "},
  {Kind::ladder, usual, " ladder climbable ", View::side},
  {Kind::spring, usual, " spring bouncepad bouncer jumppad trampoline ", View::side},
  {Kind::mover, usual, " movingplatform movingblock mover elevator lift "},
  {Kind::zone, usual, " water ", View::side},
  {Kind::one_way, outright, " oneway jumpthru jumpthrough semisolid passthrough dropthrough fallthrough "},
  {Role(), outright, negations},
  {Kind::solid, outright, collision_words, {}, false, " exit goal "},
  {Kind::solid, usual, " wall "},
  {Kind::checkpoint, usual, " checkpoint savepoint respawn "},
  {Kind::goal, outright, " goal finish levelend endlevel "},
  {Kind::goal, usual, " exit nextlevel "},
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

std::vector<std::string> plain_words_of(std::string_view name) {
  constexpr std::size_t longest_name = 200;
  name = name.substr(0, longest_name);
  const auto is_upper = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
  const auto is_lower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  std::vector<std::string> plain{""};
  for (std::size_t at = 0; at < name.size(); ++at) {
    const bool is_letter = is_upper(name[at]) || is_lower(name[at]);
    const bool starts_word = !is_letter || (at > 0 && is_upper(name[at]) && is_lower(name[at - 1]));
    if (starts_word && !plain.back().empty()) plain.emplace_back();
    if (is_letter) plain.back() += lowered(name.substr(at, 1));
  }
  return plain;
}

}  // namespace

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

std::optional<FoundClue> first_clue(std::span<const std::string> names, const Part& part,
                                    View view) {
  std::optional<FoundClue> found;
  for (const std::string& name : names) {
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

}  // namespace jumplab

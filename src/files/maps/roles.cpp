#include "files/maps/roles.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "files/maps/map.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

struct Clue {
  Role role;
  std::string_view words;  // Each between spaces.
  std::optional<View> only_in;
};

constexpr std::string_view decoration_words =
    " background bg backdrop foreground fg deco decor decoration decal shadow shading parallax sky "
    "overlay ";

// Where a name has words of several, the first counts.
constexpr auto clues = std::to_array<Clue>({
    {Role(), decoration_words},
    {Role(), " no non not "},
    {ThingKind::goal, " exitdoor goaldoor "},
    {Role(), " ladder rope vine water door enemy enemie mob npc camera light trigger "},
    {ThingKind::hazard,
     " spike hazard lava danger damage death deadly kill killzone hurt acid thorn saw "},
    {ThingKind::pit, " pit hole chasm abyss sinkhole "},
    {ThingKind::one_way, " oneway jumpthru jumpthrough semisolid passthrough dropthrough "},
    {ThingKind::solid, " solid wall collision collide collider collidable obstacle blocker "},
    {ThingKind::checkpoint, " checkpoint savepoint respawn "},
    {ThingKind::goal, " goal exit finish levelend "},
    {ThingKind::spawn, " player hero start spawn spawnpoint playerstart "},
    {ThingKind::coin, " coin gem diamond collectible collectable "},
    {ThingKind::one_way, " platform bridge "},
    {ThingKind::solid, " ground floor terrain dirt stone land grass ", View::side},
    {ThingKind::solid, " rock brick block cliff ceiling border boundary bound "},
});

// "OneWay_platforms2" gives one, way, oneway, platform and more, each between spaces.
std::vector<std::string> words_in(std::string_view name) {
  const auto is_upper = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
  const auto is_lower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  std::vector<std::string> plain{""};
  for (std::size_t at = 0; at < name.size(); ++at) {
    const bool is_letter = is_upper(name[at]) || is_lower(name[at]);
    const bool starts_word = !is_letter || (at > 0 && is_upper(name[at]) && is_lower(name[at - 1]));
    if (starts_word && !plain.back().empty()) plain.emplace_back();
    if (is_letter) plain.back() += lowered(name.substr(at, 1));
  }
  std::vector<std::string> words;
  for (std::size_t index = 0; index < plain.size(); ++index) {
    for (const std::string& word :
         {plain[index], index > 0 ? plain[index - 1] + plain[index] : ""}) {
      words.push_back(fmt::format(" {} ", word));
      if (word.ends_with('s')) {
        words.push_back(fmt::format(" {} ", word.substr(0, word.size() - 1)));
      }
    }
  }
  return words;
}

bool has_any(std::string_view list, const std::vector<std::string>& words) {
  return std::ranges::any_of(
      words, [&](const std::string& word) { return list.find(word) != std::string_view::npos; });
}

std::optional<Role> guess_from(std::string_view name, View view) {
  const std::vector<std::string> words = words_in(name);
  for (const Clue& clue : clues) {
    if (clue.only_in.value_or(view) == view && has_any(clue.words, words)) return clue.role;
  }
  return std::nullopt;
}

std::optional<Role> named_role(std::string_view name, const ImportChoices& choices) {
  for (const ImportChoices::Named& named : choices.named) {
    if (same_word(named.name, name)) return named.role;
  }
  return std::nullopt;
}

bool may_guess(Role role, const Part& part, const ImportChoices& choices) {
  if (!role) return true;
  if (std::ranges::count(choices.named, role, &ImportChoices::Named::role) > 0) return false;
  return !is_terrain(*role) ||
         (part.hint != Part::Hint::decoration && part.hint != Part::Hint::text &&
          !has_any(decoration_words, words_in(part.layer)));
}

// The user's word wins over any guess. Among either, the most particular name counts.
Role role_of(const Part& part, const ImportChoices& choices, View view) {
  if (const auto chosen = choices.by_label.find(part.label()); chosen != choices.by_label.end()) {
    return chosen->second;
  }
  if (const auto named = named_role(part.label(), choices)) return *named;
  for (const std::string& name : part.names) {
    if (const auto named = named_role(name, choices)) return *named;
  }
  bool guessing = true;
  for (std::size_t index = 0;
       index < part.names.size() && guessing && part.hint != Part::Hint::text; ++index) {
    const std::string& name = part.names[index];
    const std::optional<Role> guess = guess_from(name, view);
    // A layer named "Spawns" holds those of enemies too.
    const bool is_of_the_layer = part.layer.find(name) != std::string::npos;
    if (!guess || (*guess == ThingKind::spawn && is_of_the_layer && !part.detail.empty())) continue;
    const bool said_outright = same_word(name, "collides") && may_guess(*guess, {}, choices);
    if (said_outright || may_guess(*guess, part, choices)) return *guess;
    guessing = false;
  }
  if (part.hint == Part::Hint::text && may_guess(ThingKind::sign, part, choices)) {
    return ThingKind::sign;
  }
  const bool collides =
      guessing && part.hint == Part::Hint::collides && may_guess(ThingKind::solid, part, choices);
  return collides ? ThingKind::solid : Role();
}

void check_names(const Map& map, const ImportChoices& choices) {
  if (choices.named.empty()) return;
  std::set<std::string> known;
  for (const Part& part : map.parts) {
    known.insert(part.names.begin(), part.names.end());
    known.insert(part.label());
  }
  const std::vector<std::string_view> names(known.begin(), known.end());
  for (const ImportChoices::Named& named : choices.named) {
    if (find_word(named.name, names)) continue;
    throw InputError(
        {map.source, 0, fmt::format("--{}", role_name(named.role))},
        fmt::format("no layer, IntGrid value or class with anything in it is named {}; {}",
                    in_quotes(named.name), suggestion(named.name, names)));
  }
}

}  // namespace

std::vector<Role> all_roles() {
  std::vector<Role> roles{Role()};
  for (const ThingKind kind : values_of<ThingKind>) {
    if (!info_of(kind).role.empty()) roles.emplace_back(kind);
  }
  return roles;
}

std::vector<Role> assign_roles(const Map& map, const ImportChoices& choices, View view) {
  check_names(map, choices);
  std::vector<Role> roles;
  roles.reserve(map.parts.size());
  for (const Part& part : map.parts) roles.push_back(role_of(part, choices, view));
  return roles;
}

View guess_view(const Map& map) {
  const std::string file_name = map.source.substr(map.source.find_last_of("/\\") + 1);
  return has_any(" topdown overworld ", words_in(file_name)) ? View::top : View::side;
}

}  // namespace jumplab

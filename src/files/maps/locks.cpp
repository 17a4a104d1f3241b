#include "files/maps/locks.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "files/maps/evidence.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

constexpr std::string_view barrier_words = " door gate lock locked barrier portcullis ";

bool is_a_key(Role role) {
  return role && *role == ThingKind::pickup && role != ReadyMade::crystal;
}

bool is_named_a_barrier(const Part& part) {
  return Words(part.label()).any_of(barrier_words);
}

bool could_be_a_gate(const Part& part, const Assignment& assigned) {
  if (assigned.role == ReadyMade::gate || assigned.role == ThingKind::goal) return true;
  if (assigned.strength == Strength::chosen || part.is_cells()) return false;
  return assigned.role == ThingKind::door || assigned.role == ThingKind::solid ||
         (!assigned.role && part.hint == Part::Hint::none && is_named_a_barrier(part));
}

// The values and the words by which it could belong to something else, as "red" does in RedKey.
std::vector<std::string> shared_values_of(const Piece& piece, const Part& part) {
  std::vector<std::string> values;
  for (const Property& property : piece.properties) {
    const bool is_a_number = property.value.find_first_not_of("0123456789.-") == std::string::npos;
    const bool can_pair = is_a_number ? Words(property.key).any_of(" id key channel link group ")
                                      : property.value != "true" && property.value != "false";
    if (can_pair && !property.value.empty() && !heading_of(property) &&
        !Words(property.key).any_of(" text dialog dialogue ")) {
      values.push_back(is_a_number ? property.key + " " + property.value : property.value);
    }
  }
  for (const std::string& name : {piece.text, part.detail}) {
    for (const std::string& word : plain_words_of(name)) {
      if (Words(word).any_of(colour_words)) values.push_back(word);
    }
  }
  return values;
}

bool has(const std::vector<std::string>& values, const std::string& value) {
  return std::ranges::any_of(values, [&](const std::string& own) { return same_word(own, value); });
}

bool differ_in_colour(const std::vector<std::string>& one, const std::vector<std::string>& other) {
  const auto is_a_colour = [](const std::string& value) {
    return Words(value).any_of(colour_words);
  };
  return std::ranges::any_of(one, is_a_colour) && std::ranges::any_of(other, is_a_colour) &&
         std::ranges::none_of(one, [&](const std::string& value) {
           return is_a_colour(value) && has(other, value);
         });
}

class Locksmith {
 public:
  Locksmith(const Map& map, Reading& reading) : map_(&map), reading_(&reading) {
    for (const MapLevel& level : map.levels) {
      for (const Piece& piece : level.objects) {
        if (is_a_key(role(piece.part))) referred_to_.insert(piece.links.begin(), piece.links.end());
      }
    }
    for (std::size_t level = 0; level < map.levels.size(); ++level) {
      for (const Piece& piece : map.levels[level].objects) enlist(piece, level);
    }
  }

  void run() {
    for (Member& gate : gates_) link(gate);
    for (Member& key : keys_) key.flag = flag_for(key);
    for (Member& gate : gates_) {
      if (gate.openers.empty()) continue;
      gate.flag = gate.openers.front()->flag;
      for (const Member* const key : gate.openers) rename(key->flag, gate.flag, gate.scope);
    }
    for (Member& gate : gates_) {
      if (gate.flag.empty()) gate.flag = only_spare_key_for(gate);
    }
    promote_barriers();
    for (const Member& key : keys_) reading_->flags[key.piece] = key.flag;
    for (const Member& gate : gates_) {
      if (!gate.flag.empty()) reading_->flags[gate.piece] = gate.flag;
    }
  }

 private:
  struct Member {
    const Piece* piece = nullptr;
    std::size_t level = 0;
    std::string scope;  // Flags are carried only between levels that the player walks between.
    std::vector<std::string> values;
    std::string flag;
    std::vector<const Member*> openers;  // Of a gate.
    bool is_used = false;
    bool is_referred = false;  // A reference, and no mere value, links this key.
  };

  Role role(std::size_t part) const { return reading_->parts[part].role; }
  const Part& part_of(const Member& member) const { return map_->parts[member.piece->part]; }

  void enlist(const Piece& piece, std::size_t level) {
    constexpr std::size_t most = 2000;  // Each is compared with each of the others.
    const Part& part = map_->parts[piece.part];

    const bool is_key = is_a_key(role(piece.part));
    const bool is_referred_to = std::ranges::any_of(
        piece.ids, [&](const std::string& id) { return referred_to_.contains(id); });
    const bool is_plain_body = role(piece.part) == ThingKind::solid && piece.links.empty() &&
                               !is_referred_to && !is_named_a_barrier(part);
    if (!is_key && (is_plain_body || !could_be_a_gate(part, reading_->parts[piece.part]))) return;
    const MapLevel& in = map_->levels[level];
    std::vector<Member>& list = is_key ? keys_ : gates_;
    if (list.size() == most) map_->fail(fmt::format("is over the limit of {} keys or gates", most));
    list.push_back({&piece, level, in.adjoins ? in.plane : in.name, shared_values_of(piece, part)});
  }

  // How well they belong together: a reference beats any number of shared values.
  std::ptrdiff_t fit(const Member& key, const Member& gate) const {
    const auto refers = [](const Piece& from, const Piece& to) {
      return std::ranges::find_first_of(from.links, to.ids) != from.links.end();
    };
    if (key.scope != gate.scope) return 0;
    if (refers(*key.piece, *gate.piece) || refers(*gate.piece, *key.piece)) return by_reference;
    const bool is_a_barrier =
        role(gate.piece->part) != ThingKind::solid || is_named_a_barrier(part_of(gate));
    if (!is_a_barrier || differ_in_colour(key.values, gate.values)) return 0;
    return std::ranges::count_if(key.values,
                                 [&](const std::string& value) { return has(gate.values, value); });
  }

  void link(Member& gate) {
    std::ptrdiff_t best = 1;
    for (const Member& key : keys_) best = std::max(best, fit(key, gate));
    for (Member& key : keys_) {
      if (fit(key, gate) < best) continue;
      gate.openers.push_back(&key);
      key.is_used = true;
      key.is_referred |= best == by_reference;
    }
  }

  // A value that sets it apart, such as a colour, or else its own name.
  std::string flag_for(const Member& key) const {
    const auto name_of = [&](const Member& one) {
      const std::string name = one.piece->text.empty() ? part_of(one).title() : one.piece->text;
      return name == "Area2D" ? part_of(one).layer : name;  // Godot's name for one that has none.
    };
    const auto is_a_twin = [&](const Member& other) {
      return &other == &key ||
             (!key.is_referred && other.values == key.values && name_of(other) == name_of(key));
    };
    for (const std::string& value : key.values) {
      const auto has_it_too = [&](const Member& other) {
        return other.scope == key.scope && has(other.values, value) && !is_a_twin(other);
      };
      if (std::ranges::none_of(keys_, has_it_too)) return value;
    }
    const auto namesakes = std::ranges::count_if(keys_, [&](const Member& other) {
      return &other < &key && other.scope == key.scope && name_of(other) == name_of(key);
    });
    return namesakes > 0 && key.is_used ? fmt::format("{} {}", name_of(key), namesakes + 1)
                                        : name_of(key);
  }

  // A gate waits for one flag, so all that open it must set the same.
  // NOLINTNEXTLINE(performance-unnecessary-value-param): they are among what it changes.
  void rename(std::string from, std::string to, const std::string& scope) {
    if (from == to) return;
    for (std::vector<Member>* const list : {&keys_, &gates_}) {
      for (Member& member : *list) {
        if (member.scope == scope && member.flag == from) member.flag = to;
      }
    }
  }

  // Where nothing links them, the keys of one kind open the locks: a level's own, or else the
  // game's.
  std::string only_spare_key_for(const Member& gate) const {
    const bool is_an_exit = role(gate.piece->part) == ThingKind::goal;
    if (!is_an_exit && !is_named_a_barrier(part_of(gate))) return "";
    std::set<std::string> spare;
    std::set<std::string> elsewhere;
    for (const Member& key : keys_) {
      const bool fits = role(key.piece->part) == ReadyMade::key ||
                        (!is_an_exit && role(key.piece->part) == ReadyMade::button);
      if (key.scope != gate.scope || key.is_used || !fits ||
          differ_in_colour(key.values, gate.values)) {
        continue;
      }
      (key.level == gate.level ? spare : elsewhere).insert(key.flag);
    }
    if (spare.empty() && role(gate.piece->part) == ReadyMade::gate) spare = elsewhere;
    const auto is_a_lock = [&](const Member& other) {
      return other.level == gate.level && role(other.piece->part) == ReadyMade::gate;
    };
    const bool has_a_better_use =
        role(gate.piece->part) != ReadyMade::gate && std::ranges::any_of(gates_, is_a_lock);
    return spare.size() == 1 && !has_a_better_use ? *spare.begin() : "";
  }

  // In a map with no other exit, a door is the exit, and its key opens that.
  void promote_barriers() {
    const bool has_a_goal =
        std::ranges::count(reading_->parts, Role(ThingKind::goal), &Assignment::role) > 0;
    std::set<std::pair<std::string, std::string>> classes;
    for (const Member& gate : gates_) {
      const Role now = role(gate.piece->part);
      const bool is_the_exit = now == ThingKind::goal ||
                               (now == ThingKind::door && !has_a_goal && map_->levels.size() == 1);
      if (!gate.flag.empty() && !is_the_exit) {
        classes.emplace(part_of(gate).layer, part_of(gate).detail);
      }
    }
    for (const Member& gate : gates_) {
      Assignment& assigned = reading_->parts[gate.piece->part];
      const bool is_like_one = assigned.role != ThingKind::solid &&
                               classes.contains({part_of(gate).layer, part_of(gate).detail});
      if (assigned.role == ThingKind::goal || assigned.role == ReadyMade::gate || !is_like_one) {
        continue;
      }
      assigned = {ReadyMade::gate, Strength::usual, "a key or a switch opens it"};
    }
  }

  static constexpr std::ptrdiff_t by_reference = PTRDIFF_MAX;

  const Map* map_;
  Reading* reading_;
  std::set<std::string> referred_to_;  // By keys.
  std::vector<Member> keys_;
  std::vector<Member> gates_;
};

}  // namespace

void pair_keys_with_gates(const Map& map, Reading& reading) {
  if (std::ranges::any_of(reading.parts, is_a_key, &Assignment::role)) {
    Locksmith(map, reading).run();
  }
}

}  // namespace jumplab

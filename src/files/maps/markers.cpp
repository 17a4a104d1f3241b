#include "files/maps/markers.h"

#include <algorithm>

#include "files/maps/fitting.h"
#include "files/text/input_limits.h"

namespace jumplab {

void Markers::add(const Piece& piece, Vec2 shift, const Assignment& assigned) {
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

void Markers::finish() {
  place_spawn();
  place_exits();
}

Vec2 Markers::feet_of(const Box& box) const {
  return without_noise(level_->view == View::side ? Vec2{box.centre().x, box.bottom}
                                                  : box.centre());
}

// A figure or a door that is drawn in several cells is one.
void Markers::add_to_touching(Marker marker, std::vector<Marker>& markers) const {
  constexpr std::size_t most = 4096;
  const auto touches = [&](const Marker& other) {
    return other.strength == marker.strength && other.box.grown(skin).meets(marker.box);
  };
  auto first = std::ranges::find_if(markers, touches);
  if (first == markers.end()) {
    if (markers.size() == most) {
      throw InputError(
          {map_->source},
          fmt::format("is over the limit of {} spawns, goals or doors in a level", most));
    }
    return markers.push_back(marker);
  }
  for (const Marker& other : markers) {
    if (touches(other)) first->box = first->box.joined(other.box).joined(marker.box);
  }
  markers.erase(std::remove_if(first + 1, markers.end(), touches), markers.end());
}

void Markers::place_spawn() {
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
void Markers::place_exits() {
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

}  // namespace jumplab

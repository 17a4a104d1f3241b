#include "session/workbench/role_picker.h"

#include <algorithm>
#include <cmath>

#include "files/storage/map_loader.h"

namespace jumplab {

std::optional<ThingKind> RolePicker::wanted() const {
  if (!has_map() || !bench_->user_folder || bench_->document().levels().open().modified()) {
    return std::nullopt;
  }
  for (const ThingKind kind : open().lacks) {
    if (std::ranges::count(declined_, std::pair(open().origin.map()->path, kind)) == 0) return kind;
  }
  return std::nullopt;
}

void RolePicker::decline() {
  if (const std::optional<ThingKind> kind = wanted()) {
    declined_.emplace_back(open().origin.map()->path, *kind);
  }
}

std::span<const Candidate> RolePicker::candidates() {
  if (!wanted() || survey() == nullptr) return {};
  if (!survey_->candidates) {
    survey_->candidates = candidates_in(survey_->map, survey_->reading, survey_->import);
  }
  return *survey_->candidates;
}

std::optional<Swatch> RolePicker::marker_at(Vec2 point, double reach) {
  const auto distance = [&](const Candidate& one) {
    return std::pair(length(one.box.nearest_to(point) - point), length(one.box.size()));
  };
  const std::span<const Candidate> all = candidates();
  const auto nearest = std::ranges::min_element(all, {}, distance);
  if (nearest != all.end() && distance(*nearest).first <= reach) return nearest->swatch;
  // A bush that stands in twenty places marks none of them.
  for (const Swatch& swatch : swatches_at(point, 0)) {
    if (swatch.count <= 2 && !swatch.is_a_layer && !swatch.role.is_terrain() &&
        swatch.role != ThingKind::spawn) {
      return swatch;
    }
  }
  return std::nullopt;
}

void RolePicker::give_wanted_at(Vec2 point, double reach) {
  const std::optional<ThingKind> kind = wanted();
  const Survey* const known = survey();
  if (!kind || known == nullptr || !open().level().bounds().contains(point)) return;
  if (const std::optional<Swatch> marker = marker_at(point, reach)) return assign(*marker, *kind);

  const Level& level = open().level();
  Vec2 middle =
      (Vec2{std::floor(point.x / level.tile), std::floor(point.y / level.tile)} + Vec2{0.5, 0.5}) *
      level.tile;
  while (level.view == View::side && middle.y > level.tile &&
         open().terrain->index(ThingKind::solid).any_meeting(Box::around(middle, {}))) {
    middle.y -= level.tile;
  }
  const auto room = std::ranges::find_if(
      known->import.art.rooms, [&](const Art::Room& one) { return one.bounds.contains(middle); });
  if (room == known->import.art.rooms.end()) return;
  const Import::Source& source =
      known->import.sources.at(static_cast<std::size_t>(room - known->import.art.rooms.begin()));
  const Vec2 feet{0, kind == ThingKind::spawn && level.view == View::side ? level.tile / 2 : 0};
  assign({MapPlace{known->map.levels[source.level].own_name, middle + feet - source.shift}.name()},
         *kind);
}

std::vector<Swatch> RolePicker::swatches_at(Vec2 point, double reach) {
  const Survey* const known = survey();
  if (known == nullptr) return {};
  return jumplab::swatches_at(point, reach, known->map, known->reading, known->import);
}

const std::vector<Swatch>& RolePicker::palette() {
  if (std::exchange(palette_is_for_, open().terrain) != open().terrain) {
    unread_.clear();
    growing_.clear();
    if (const Survey* const known = survey()) growing_ = palette_of(known->map, known->reading);
    for (const LoadedProject::Member& member : project_->member_for(open().origin) != nullptr
                                                   ? project_->open()->members
                                                   : std::vector<LoadedProject::Member>()) {
      if (member.origin.map() != nullptr && !member.origin.is_same_file(open().origin)) {
        unread_.push_back(member.origin);
      }
    }
    if (unread_.empty() || palette_.empty()) show_grown();
  } else if (!unread_.empty()) {
    const Origin::File file = *unread_.back().map();
    unread_.pop_back();
    // The list of rooms tells of one that does not load.
    succeeds([&] {
      const Map map = load_map(file.path, file.import).map;
      merge_palettes(growing_, palette_of(map, read_roles(map, file.import)));
    });
    if (unread_.empty()) show_grown();
  }
  return palette_;
}

// While the user works down the list of one map, its rows stay where they are.
void RolePicker::show_grown() {
  std::map<std::string, std::size_t> places;
  if (palette_of_.is_same_file(open().origin)) {
    for (const Swatch& swatch : palette_) places.emplace(swatch.label, places.size() + 1);
  }
  palette_ = growing_;
  std::ranges::stable_sort(palette_, {},
                           [&](const Swatch& swatch) { return places[swatch.label]; });
  palette_of_ = unread_.empty() ? open().origin : Origin();
}

std::vector<std::string> RolePicker::level_names() {
  const Survey* const known = survey();
  return known != nullptr ? texts_of(known->map.levels, &MapLevel::name)
                          : std::vector<std::string>();
}

void RolePicker::assign(const Swatch& swatch, Role role) {
  last_given_ = role;
  bench_->messages.withdraw("what next");
  ImportChoices choices = open().origin.import();
  for (const std::string& label : swatch.overrules) choices.by_label.erase(label);
  if (const Survey* const known = survey()) {
    if (role == ThingKind::spawn || role == ThingKind::goal) {
      forget_earlier(swatch, role, *known, choices);
    }
    // Its refinements would follow it.
    for (std::size_t index = 0; index < known->map.parts.size(); ++index) {
      const Part& part = known->map.parts[index];
      const bool is_a_tile = !part.names.empty() && TileRange::named(part.names.front());
      if (part.broad_label() == swatch.label && !is_a_tile) {
        choices.by_label.try_emplace(part.label(), known->reading.parts[index].role);
      }
    }
  }
  choices.by_label[swatch.label] = role;
  const Vec2 stood_at = bench_->simulation().player().position;
  const bool has_moved = length(stood_at - open().level().spawn) > open().level().tile;
  reopen_with(choices);
  if (has_moved && !bench_->document().levels().open().modified() && role != ThingKind::spawn &&
      !bench_->mode().editing()) {
    bench_->apply(PlacePlayer{stood_at});
  }
}

// A room has one start and one exit, so a second click corrects the first.
void RolePicker::forget_earlier(const Swatch& next, Role role, const Survey& known,
                                ImportChoices& choices) {
  std::set<std::string> here;
  for (const Import::Source& source : known.import.sources) {
    const MapLevel& level = known.map.levels[source.level];
    here.insert(std::string(MapPlace::prefix) + level.own_name);
    for (const Swatch& swatch : palette_of(level, known.map, known.reading)) {
      here.insert(swatch.label);
    }
  }
  if (!here.contains(next.label) && !MapPlace::named(next.label)) return;
  std::erase_if(choices.by_label, [&](const auto& choice) {
    const std::optional<MapPlace> place = MapPlace::named(choice.first);
    return choice.second == role &&
           here.contains(place ? std::string(MapPlace::prefix) + place->level : choice.first);
  });
}

void RolePicker::guess_again() {
  ImportChoices choices = open().origin.import();
  choices.by_label.clear();
  choices.view.reset();
  declined_.clear();
  reopen_with(choices);
}

const RolePicker::Survey* RolePicker::survey() {
  if (std::exchange(surveyed_, open().terrain) == open().terrain) return survey_.get();
  survey_.reset();
  const Origin::File* const file = open().origin.map();
  if (file == nullptr) return nullptr;
  succeeds([&] {
    auto made = std::make_unique<Survey>(Survey{load_map(file->path, file->import).map});
    Importer importer(made->map, file->import);
    made->import = importer.chosen();
    made->reading = importer.reading();
    survey_ = std::move(made);
  });
  return survey_.get();
}

void RolePicker::reopen_with(const ImportChoices& choices) {
  if (!has_map()) return;
  const auto reopen = [opener = opener_, path = open().origin.map()->path, choices] {
    opener->open_map(path, choices);
  };
  if (!bench_->document().levels().open().modified()) return reopen();
  bench_->messages.ask_at_once({"roles of an edited level",
                                "A change of roles reads the map anew, without your edits. They "
                                "stay at the foot of the Level menu.",
                                {{"Keep editing", [] {}}, {"Change the roles", reopen}}});
}

}  // namespace jumplab

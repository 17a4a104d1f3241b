#include "files/maps/palette.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "files/maps/evidence.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

std::string label_of(const TileNumber& tile) {
  if (tile.tileset.empty()) return fmt::format("{}{}", TileRange::prefix, tile.global);
  return fmt::format("{}{}:{}", TileRange::prefix, tile.tileset, tile.local);
}

// The swatches of one level, by their labels.
class Tally {
 public:
  Tally(const Map& map, const Reading& reading, const MapLevel& level)
      : map_(&map), reading_(&reading), level_(&level) {
    std::map<std::size_t, std::int64_t> uses_of_stamp;
    for (const CellGrid& grid : level.grids) {
      grid.for_each_cell([&](std::size_t stamp, Vec2) { ++uses_of_stamp[stamp]; });
    }
    for (const Piece& object : level.objects) count(object, 1);
    for (const auto& [stamp, uses] : uses_of_stamp) {
      for (const Piece& piece : map.stamps[stamp]) count(piece, uses);
    }
  }

  const std::map<std::string, Swatch>& all() const { return all_; }

  // An object that has a class goes by that, whichever tile shows it.
  std::vector<std::string> labels_of(const Piece& piece) const {
    const Part& part = map_->parts[piece.part];
    const bool is_set_apart = !part.names.empty() && TileRange::named(part.names.front());
    std::vector<std::string> labels;
    if (piece.tile && (part.is_cells() || part.detail.empty() || is_set_apart)) {
      labels.push_back(label_of(*piece.tile));
    }
    if (labels.empty() || !is_set_apart) labels.push_back(part.label());
    return labels;
  }

 private:
  void count(const Piece& piece, std::int64_t uses) {
    for (const std::string& label : labels_of(piece)) {
      Swatch made = swatch_of(piece, label);
      const auto [entry, is_new] = all_.try_emplace(label, made);
      Swatch& known = entry->second;
      made.count = known.count + uses;
      known.count = made.count;
      if (!is_new && made.role && !known.role) known = std::move(made);
    }
  }

  Swatch swatch_of(const Piece& piece, const std::string& label) const {
    const Part& part = map_->parts[piece.part];
    const Assignment& assigned = reading_->parts[piece.part];
    const bool is_a_tile = label != part.label();
    Swatch swatch{label,          label,
                  is_a_tile,      !is_a_tile && part.medium == Part::Medium::tiles,
                  assigned.role,  is_left_unexplained(part, assigned, reading_->view.view),
                  assigned.reason};
    if (is_a_tile) {
      swatch.title =
          fmt::format("Tile {} of {}", piece.tile.value().local, piece.tile.value().tileset);
      swatch.is_among_things = Words(part.layer).any_of(thing_layer_words);
      swatch.reason = fmt::format("In {}{}{}", part.layer, assigned.reason.empty() ? "" : ": ",
                                  assigned.reason);
      swatch.overrules = {fmt::format("{}{}", TileRange::prefix, piece.tile.value().global)};
      if (part.refinement.find(TileRange::prefix) != std::string::npos) {
        swatch.overrules.push_back(part.label());
      }
    }
    if (all_.contains(label) && (!swatch.role || all_.at(label).role)) return swatch;
    for (const SpriteId id :
         std::span(piece.sprites).first(std::min<std::size_t>(piece.sprites.size(), 16))) {
      swatch.picture.push_back(level_->drawing->sprites[id]);
    }
    return swatch;
  }

  const Map* map_;
  const Reading* reading_;
  const MapLevel* level_;
  std::map<std::string, Swatch> all_;
};

// An object that is a point counts as `tile` large.
std::vector<const Piece*> pieces_at(Vec2 place, double reach, double tile, const Map& map,
                                    const MapLevel& level) {
  std::vector<const Piece*> pieces;
  for (const Piece& object : level.objects) {
    const double margin = reach + (object.outline.form == Outline::Form::point ? tile : 0);
    if (object.outline.bounds().grown(margin).contains(place)) pieces.push_back(&object);
  }
  for (const CellGrid& grid : level.grids) {
    grid.for_each_cell_in(Box::around(place, {skin, skin}), [&](std::size_t stamp, Vec2) {
      for (const Piece& piece : map.stamps[stamp]) pieces.push_back(&piece);
    });
  }
  return pieces;
}

}  // namespace

std::vector<Swatch> palette_of(const MapLevel& level, const Map& map, const Reading& reading) {
  const Tally tally(map, reading, level);
  return texts_of<Swatch>(tally.all(), [](const auto& entry) { return entry.second; });
}

std::vector<Swatch> palette_of(const Map& map, const Reading& reading) {
  std::vector<Swatch> all;
  for (const MapLevel& level : map.levels) {
    if (!level.failure) std::ranges::move(palette_of(level, map, reading), std::back_inserter(all));
  }
  std::vector<Swatch> palette;
  merge_palettes(palette, all);
  return palette;
}

void merge_palettes(std::vector<Swatch>& palette, const std::vector<Swatch>& more) {
  std::map<std::string, std::size_t> index_of;
  for (std::size_t index = 0; index < palette.size(); ++index) {
    index_of[palette[index].label] = index;
  }
  for (const Swatch& swatch : more) {
    const auto [entry, is_new] = index_of.try_emplace(swatch.label, palette.size());
    if (is_new) palette.emplace_back();
    Swatch& known = palette[entry->second];
    const std::int64_t count = known.count + swatch.count;
    if (is_new || (swatch.role && !known.role)) known = swatch;
    known.count = count;
  }
  std::ranges::stable_sort(palette, {}, [](const Swatch& swatch) {
    const bool is_plain = !swatch.role || swatch.role == ThingKind::solid;
    return std::tuple(!swatch.is_ignored, is_plain, swatch.is_a_tile, !swatch.is_among_things,
                      !swatch.role, -swatch.count);
  });
}

std::vector<Candidate> candidates_in(const Map& map, const Reading& reading, const Import& import) {
  constexpr std::size_t most = 100;
  std::vector<Candidate> found;
  for (const Import::Source& source : import.sources) {
    const MapLevel& level = map.levels[source.level];
    const Tally tally(map, reading, level);
    std::map<const Piece*, const Swatch*> known;
    map.for_each_piece(level, [&](const Piece& piece, Vec2 shift) {
      // Games often call the flag at the end a checkpoint.
      const Role role = reading.parts[piece.part].role;
      if ((role && role != ThingKind::checkpoint) || found.size() == most) return;
      const Swatch*& swatch = known[&piece];
      if (swatch == nullptr) swatch = &tally.all().at(tally.labels_of(piece).front());
      if ((swatch->is_ignored || role) && swatch->count <= 2) {
        found.push_back({piece.outline.bounds().moved(shift + source.shift), *swatch});
      }
    });
  }
  return found;
}

std::vector<Swatch> swatches_at(Vec2 point, double reach, const Map& map, const Reading& reading,
                                const Import& import) {
  std::vector<Swatch> found;
  for (const Import::Source& source : import.sources) {
    const MapLevel& level = map.levels[source.level];
    const std::vector<const Piece*> pieces =
        pieces_at(point - source.shift, reach, import.level.tile, map, level);
    if (pieces.empty()) continue;
    const Tally tally(map, reading, level);
    for (const Piece* piece : pieces) {
      for (const std::string& label : tally.labels_of(*piece)) {
        if (std::ranges::count(found, label, &Swatch::label) == 0) {
          found.push_back(tally.all().at(label));
        }
      }
    }
  }
  std::ranges::stable_sort(
      found, {}, [](const Swatch& swatch) { return std::pair(swatch.is_a_layer, swatch.count); });
  return found;
}

}  // namespace jumplab

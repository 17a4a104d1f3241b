#include "files/maps/evidence.h"

#include <algorithm>

namespace jumplab {
namespace {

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

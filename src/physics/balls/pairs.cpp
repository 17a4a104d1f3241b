#include "physics/balls/pairs.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

#include "physics/geometry/box_index.h"
#include "physics/geometry/uniform_grid.h"

namespace jumplab {
namespace {

constexpr std::uint32_t most_in_a_cell = 24;

double longer_side(const Box& box) {
  return std::max(box.width(), box.height());
}

UniformGrid cells_for(std::span<const Box> paths) {
  Box bounds = paths.front();
  double sides = 0;
  for (const Box& path : paths) {
    bounds = bounds.joined(path);
    sides += longer_side(path);
  }
  const auto count = static_cast<double>(paths.size());
  return {bounds, 1.5 * sides / count, 8 * count};
}

// Finds which of many small boxes meet, by sorting them into cells. Those that are too large for a
// cell, or in a crowded one, are left out.
class PathGrid {
 public:
  // There must be some, and they must outlive its use.
  void fill(std::span<const Box> paths) {
    paths_ = paths;
    left_out_.clear();
    unsorted_.resize(paths.size());
    std::size_t count = 0;
    const UniformGrid cells = cells_for(paths);
    // An empty cell after each row, and an empty row under the last, give every cell its
    // neighbours.
    row_length_ = cells.columns() + 1;
    starts_.assign(row_length_ * (cells.rows() + 1) + 2, 0);

    for (std::uint32_t path = 0; path < paths.size(); ++path) {
      const Box& box = paths[path];
      const std::size_t cell =
          cells.place_of(Axis::y, box.top) * row_length_ + cells.place_of(Axis::x, box.left);
      if (longer_side(box) < 0.999 * cells.side() && starts_[cell] < most_in_a_cell) {
        ++starts_[cell];
        unsorted_[count++] = {static_cast<std::uint32_t>(cell), path};
      } else {
        left_out_.push_back(path);
      }
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    sorted_.resize(count);
    for (const Entry entry : std::span(unsorted_).first(count)) {
      sorted_[--starts_[entry.cell]] = entry;
    }
  }

  // In order.
  const std::vector<std::uint32_t>& left_out() const { return left_out_; }

  // Calls `visit(a, b)` once for each two that meet.
  template <typename Visit>
  void for_each_pair(Visit&& visit) {
    for (const Neighbours& beside : find_neighbours()) {
      const std::uint32_t path = sorted_[beside.of].path;
      std::uint32_t other = beside.first;
      do {
        if (paths_[path].meets(paths_[sorted_[other].path])) visit(path, sorted_[other].path);
      } while (++other < beside.end);
    }
  }

 private:
  struct Entry {
    std::uint32_t cell = 0;
    std::uint32_t path = 0;
  };

  // A stretch of the sorted entries, never empty, that lie in cells beside one.
  struct Neighbours {
    std::uint32_t of = 0;
    std::uint32_t first = 0;
    std::uint32_t end = 0;
  };

  // The cells before one, in reading order, have already looked at it. An empty stretch is written
  // and then written over, which is quicker than a branch that cannot be predicted.
  std::span<const Neighbours> find_neighbours() {
    neighbours_.resize(2 * sorted_.size() + 1);
    std::size_t count = 0;
    for (std::uint32_t at = 0; at < sorted_.size(); ++at) {
      const auto add = [&](std::uint32_t first, std::uint32_t end) {
        neighbours_[count] = {at, first, end};
        count += first < end ? 1 : 0;
      };
      const std::size_t cell = sorted_[at].cell;
      add(at + 1, starts_[cell + 2]);
      add(starts_[cell + row_length_ - 1], starts_[cell + row_length_ + 2]);
    }
    return std::span(neighbours_).first(count);
  }

  std::span<const Box> paths_;
  std::size_t row_length_ = 0;
  std::vector<std::uint32_t> starts_;
  std::vector<Entry> unsorted_;
  std::vector<Entry> sorted_;
  std::vector<Neighbours> neighbours_;
  std::vector<std::uint32_t> left_out_;
};

// Six equal balls fit around one. Only a heap of overlapping ones has more, and this keeps its
// memory in proportion to their number.
constexpr std::size_t most_pairs_per_ball = 12;

// The smaller ball lists the pair, so a large one may still be touched by any number.
bool lists_pair(std::span<const Ball> balls, std::uint32_t ball, std::uint32_t other) {
  const double radius = balls[ball].body.radius;
  const double other_radius = balls[other].body.radius;
  return radius != other_radius ? radius < other_radius : ball < other;
}

std::optional<BallPair> pair_of(std::span<const Ball> balls, std::uint32_t first,
                                std::uint32_t second, double dt) {
  if (!lists_pair(balls, first, second)) std::swap(first, second);
  const Ball& a = balls[first];
  const Ball& b = balls[second];
  if (a.sinking.running() || b.sinking.running()) return std::nullopt;
  const Vec2 offset = b.position - a.position;
  const double reach = a.body.radius + b.body.radius;
  if (dot(offset, offset) <= square(reach + touch_reach(a, dt))) {
    return BallPair{first, second, true};
  }
  if (time_of_impact(offset, b.velocity - a.velocity, reach, dt)) return BallPair{first, second};
  return std::nullopt;
}

void keep_first_pairs_in_order(std::vector<BallPair>& pairs, std::size_t from) {
  std::sort(pairs.begin() + static_cast<std::ptrdiff_t>(from), pairs.end(),
            [](const BallPair& a, const BallPair& b) {
              return (std::uint64_t{a.first} << 32U | a.second) <
                     (std::uint64_t{b.first} << 32U | b.second);
            });
  std::size_t kept = from;
  for (std::size_t at = from; at < pairs.size(); ++at) {
    const bool is_full = kept >= from + most_pairs_per_ball &&
                         pairs[kept - most_pairs_per_ball].first == pairs[at].first;
    const bool is_repeat = kept > from && pairs[kept - 1].first == pairs[at].first &&
                           pairs[kept - 1].second == pairs[at].second;
    if (!is_full && !is_repeat) pairs[kept++] = pairs[at];
  }
  pairs.resize(kept);
}

// For the balls that a grid is no good for.
void add_pairs_with(const std::vector<std::uint32_t>& awkward, std::span<const Ball> balls,
                    std::span<const Box> paths, double dt, std::vector<BallPair>& pairs) {
  std::vector<Box> awkward_paths;
  awkward_paths.reserve(awkward.size());
  for (const std::uint32_t ball : awkward) awkward_paths.push_back(paths[ball]);
  const BoxIndex index(awkward_paths);
  for (std::uint32_t ball = 0; ball < balls.size(); ++ball) {
    const std::size_t from = pairs.size();
    index.for_each_meeting(paths[ball], [&](std::uint32_t found, const Box&) {
      const std::uint32_t other = awkward[found];
      // Two awkward balls find each other.
      if (!lists_pair(balls, ball, other) && std::ranges::binary_search(awkward, ball)) return;
      if (const auto pair = pair_of(balls, ball, other, dt)) pairs.push_back(*pair);
    });
    keep_first_pairs_in_order(pairs, from);
  }
}

// Balls within a radius of each other are a heap, in which all pairs would touch. Each is paired
// only with the next few, and the first few stand for the heap. Returns those, in order.
std::vector<std::uint32_t> thin_heaps(std::vector<std::uint32_t> awkward,
                                      std::span<const Ball> balls, double dt,
                                      std::vector<BallPair>& pairs) {
  constexpr std::size_t few = 3;
  const auto heap_of = [&](std::uint32_t ball) {
    const int size = std::ilogb(balls[ball].body.radius);
    const Vec2 place = balls[ball].position / std::ldexp(1.0, size);
    return std::tuple(size, std::floor(place.x), std::floor(place.y));
  };
  std::ranges::stable_sort(awkward, {}, heap_of);

  std::vector<std::uint32_t> kept;
  for (std::size_t at = 0; at < awkward.size(); ++at) {
    if (at < few || heap_of(awkward[at - few]) != heap_of(awkward[at])) {
      kept.push_back(awkward[at]);
      continue;
    }
    for (std::size_t before = at - few; before < at; ++before) {
      if (const auto pair = pair_of(balls, awkward[before], awkward[at], dt)) {
        pairs.push_back(*pair);
      }
    }
  }
  std::ranges::sort(kept);
  return kept;
}

}  // namespace

std::vector<BallPair> find_pairs(std::span<const Ball> balls, const Stage& stage) {
  const double dt = stage.dt;
  // Kept only for their memory: getting it anew from the system would take a fifth of the tick.
  thread_local std::vector<Box> paths;
  thread_local PathGrid grid;
  paths.resize(balls.size());
  std::ranges::transform(balls, paths.begin(), [dt](const Ball& ball) {
    return ball.circle().bounds().swept(ball.velocity * dt).grown(touch_reach(ball, dt));
  });

  std::vector<BallPair> pairs;
  grid.fill(paths);
  grid.for_each_pair([&](std::uint32_t a, std::uint32_t b) {
    if (const auto pair = pair_of(balls, a, b, dt)) pairs.push_back(*pair);
  });
  if (!grid.left_out().empty()) {
    add_pairs_with(
        stage.rules.thins_heaps ? thin_heaps(grid.left_out(), balls, dt, pairs) : grid.left_out(),
        balls, paths, dt, pairs);
  }
  keep_first_pairs_in_order(pairs, 0);
  return pairs;
}

std::optional<double> time_of_impact(Vec2 offset, Vec2 velocity, double reach, double dt) {
  const double closing = -dot(offset, velocity);
  const double speed_squared = dot(velocity, velocity);
  const double discriminant = speed_squared * square(reach) - square(cross(offset, velocity));
  if (closing <= 0 || discriminant <= 0) return std::nullopt;
  const double time = (closing - std::sqrt(discriminant)) / speed_squared;
  return time <= dt ? std::optional(std::max(time, 0.0)) : std::nullopt;
}

}  // namespace jumplab

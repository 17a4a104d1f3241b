#include "analysis/rooms/layout.h"

#include <algorithm>

#include "analysis/rooms/start_points.h"
#include "physics/level/things.h"

namespace jumplab {
namespace {

// The line where two rooms meet.
struct Border {
  Axis crossed_along{};
  double at = 0;
  Range span;
  double inward = 1;  // Into the first of the two.

  Box strip(Range along_it, double depth) const {
    const Axis side = across(crossed_along);
    return Box::between(along(crossed_along, at) + along(side, along_it.min),
                        along(crossed_along, at + depth) + along(side, along_it.max));
  }
};

std::optional<Border> border_between(const Box& room, const Box& other) {
  for (const Axis axis : {Axis::x, Axis::y}) {
    const Axis side = across(axis);
    if (!room.overlaps_on(side, other)) continue;
    const Range span{std::max(room.low(side), other.low(side)),
                     std::min(room.high(side), other.high(side))};
    if (std::abs(room.low(axis) - other.high(axis)) < skin) {
      return Border{axis, room.low(axis), span, 1};
    }
    if (std::abs(room.high(axis) - other.low(axis)) < skin) {
      return Border{axis, room.high(axis), span, -1};
    }
  }
  return std::nullopt;
}

void add_shut_spans(const PlacedRoom& room, const Box& strip, Axis side, std::vector<Range>& shut) {
  for (const Rect& solid : room.level.solids) {
    const Box box = solid.box().moved(room.position);
    if (box.overlaps(strip)) shut.push_back({box.low(side), box.high(side)});
  }
  const double step = room.level.tile / 8;
  for (const Slope& slope : room.level.slopes) {
    const Box box = bounds(slope.outline).moved(room.position);
    if (slope.one_way || !box.overlaps(strip)) continue;
    const Box cut = box.cut_to(strip);
    const double count = std::clamp(std::ceil(cut.size()[side] / step), 1.0, 1000.0);
    for (int index = 0; index < count; ++index) {
      const Range piece{blend(cut.low(side), cut.high(side), index / count),
                        blend(cut.low(side), cut.high(side), (index + 1) / count)};
      Vec2 point = cut.centre();
      point[side] = (piece.min + piece.max) / 2;
      if (encloses(slope.outline, point - room.position)) shut.push_back(piece);
    }
  }
}

// What is left of `whole`, as far as it is at least so long.
std::vector<Range> spans_between(std::vector<Range> shut, Range whole, double least) {
  shut.push_back({whole.max, whole.max});
  std::ranges::sort(shut, {}, &Range::min);
  std::vector<Range> open;
  double from = whole.min;
  for (const Range& span : shut) {
    if (span.min - from >= least) open.push_back({from, span.min});
    from = std::max(from, span.max);
  }
  return open;
}

std::vector<Range> open_spans(const Border& border, const PlacedRoom& room,
                              const PlacedRoom& other) {
  const Axis side = across(border.crossed_along);
  const double depth = border.inward * room.level.tile / 4;
  std::vector<Range> shut;
  add_shut_spans(room, border.strip(border.span, depth), side, shut);
  add_shut_spans(other, border.strip(border.span, -depth), side, shut);
  return spans_between(std::move(shut), border.span, 0.75 * room.level.tile);
}

void close_edge(const Border& edge, const std::vector<Layout::Room>& rooms, Level& world) {
  const bool is_level = world.view == View::side && edge.crossed_along == Axis::y;
  if (is_level && edge.inward > 0) return;  // The sky is open.
  const Axis side = across(edge.crossed_along);
  const double depth = -edge.inward * world.tile / 8;
  std::vector<Range> shared;
  for (const Layout::Room& other : rooms) {
    const Box box = other.box();
    if (box.overlaps(edge.strip(edge.span, depth))) {
      shared.push_back({box.low(side), box.high(side)});
    }
  }
  for (const Range& span : spans_between(std::move(shared), edge.span, skin)) {
    (is_level ? world.hazards : world.solids).push_back(rect_of(edge.strip(span, depth)));
  }
}

Level cut_out(const Level& world, const NamedArea& room) {
  const Box box = room.rect.box();
  Level level{.name = room.name,
              .view = world.view,
              .scenery = world.scenery,
              .size = box.size(),
              .tile = world.tile,
              .tuning = world.tuning};
  for (const ThingKind kind : values_of<ThingKind>) {
    if (kind == ThingKind::room || kind == ThingKind::spawn) continue;
    const std::vector<Box> boxes = swept_boxes(kind, world);
    for (std::size_t index = 0; index < boxes.size(); ++index) {
      if (!boxes[index].overlaps(box)) continue;
      Thing thing = thing_at({kind, index}, world);
      if (info_of(kind).is_point() && !box.contains(thing.extent().centre())) continue;
      if (auto* const rect = std::get_if<Rect>(&thing.body)) {
        *rect = rect_of(rect->box().cut_to(box));
      }
      add_thing(thing.moved(Vec2{} - box.top_left()), level);
    }
  }
  if (level.goal) level.goal_needs = world.goal_needs;
  level.spawn = world.spawn - box.top_left();
  // Feet on the floor of a room may lie on its very edge.
  const bool has_spawn =
      box.contains(world.spawn - Vec2{0, world.view == View::side ? world.tile / 4 : 0});
  level.doubts = has_spawn ? world.doubts : std::vector{Doubt::no_spawn};
  return level;
}

}  // namespace

void add_openings(PlacedRoom& room, const PlacedRoom& neighbour, std::size_t index) {
  const std::optional<Border> border = border_between(room.box(), neighbour.box());
  if (!border) return;
  Level& level = room.level;
  for (const Range& span : open_spans(*border, room, neighbour)) {
    const Box box = border->strip(span, border->inward * level.tile).moved(Vec2{} - room.position);
    // One that is another opening's only shares a corner with it.
    std::size_t door = 0;
    while (door < level.doors.size() &&
           (room.leads_to.contains(door) || !level.doors[door].rect.box().overlaps(box))) {
      ++door;
    }
    if (door == level.doors.size()) {
      level.doors.push_back({"To " + neighbour.level.name, rect_of(box)});
    } else if (span.max - span.min < 1.25 * level.tile) {
      continue;  // Two doors that only happen to overlap. The game must take the player on from
                 // there.
    }
    room.leads_to[door] = index;
  }
}

PlacedRoom joined(std::span<const PlacedRoom> rooms) {
  Box all = rooms.front().box();
  for (const PlacedRoom& room : rooms) all = all.joined(room.box());
  Level world{
      .view = rooms.front().level.view, .size = all.size(), .tile = rooms.front().level.tile};

  std::vector<NamedArea> goals;
  std::vector<Vec2> spawns;
  bool spawn_is_picked = false;
  for (const PlacedRoom& room : rooms) {
    const Level& level = room.level;
    const Vec2 shift = room.position - all.top_left();
    world.rooms.push_back({level.name, rect_of(level.bounds().moved(shift))});
    for_each_thing_id(level, [&](ThingId id) {
      if (!info_of(id.kind).is_single()) add_thing(thing_at(id, level).moved(shift), world);
    });
    if (level.goal) {
      world.goal_needs.insert(world.goal_needs.end(), level.goal_needs.begin(),
                              level.goal_needs.end());
      goals.push_back({"Exit of " + level.name, rect_of(level.goal->box().moved(shift))});
    }
    if (!level.doubts_include(Doubt::no_spawn)) spawns.push_back(level.spawn + shift);
    spawn_is_picked = spawn_is_picked || level.doubts_include(Doubt::several_spawns);
  }

  if (spawns.empty()) {
    world.doubts.push_back(Doubt::no_spawn);
  } else {
    world.spawn = spawns.front();
    if (spawn_is_picked || spawns.size() > 1) world.doubts.push_back(Doubt::several_spawns);
  }
  if (goals.size() == 1) world.goal = goals.front().rect;
  if (goals.size() > 1) {
    world.doors.insert(world.doors.end(), goals.begin(), goals.end());
    world.doubts.push_back(Doubt::several_exits);
  }
  return {std::move(world), all.top_left()};
}

std::vector<PlacedRoom> rooms_of(const Level& world) {
  std::vector<PlacedRoom> rooms;
  rooms.reserve(world.rooms.size());
  for (const NamedArea& room : world.rooms) {
    rooms.push_back({cut_out(world, room), room.rect.box().top_left()});
  }
  for (PlacedRoom& room : rooms) {
    for (std::size_t other = 0; other < rooms.size(); ++other) {
      add_openings(room, rooms[other], other);
    }
    if (room.level.doubts_include(Doubt::no_spawn)) room.level.spawn = stand_in_spawn(room.level);
  }
  return rooms;
}

std::vector<Box> Layout::avoided() const {
  std::vector<Box> boxes;
  for (const Room& room : rooms) {
    for (const Guess& guess : room.guesses) {
      if (guess.kind == Guess::Kind::avoided) boxes.push_back(guess.box.moved(room.position));
    }
  }
  return boxes;
}

Layout Layout::of(const std::shared_ptr<const Terrain>& level) {
  Layout layout{level};
  for (PlacedRoom& room : rooms_of(level->level())) {
    layout.rooms.push_back({std::make_shared<const Terrain>(std::move(room.level)), room.position,
                            std::move(room.leads_to)});
  }
  if (layout.rooms.empty()) layout.rooms.push_back({level});
  return layout;
}

Layout Layout::around(std::vector<Room> rooms) {
  std::vector<PlacedRoom> placed;
  placed.reserve(rooms.size());
  for (const Room& room : rooms) placed.push_back({room.level(), room.position});
  PlacedRoom world = joined(placed);
  for (Room& room : rooms) room.position -= world.position;
  if (rooms.size() == 1) return {rooms.front().terrain, std::move(rooms)};

  for (const Room& room : rooms) {
    const Box box = room.box();
    for (const Axis axis : {Axis::x, Axis::y}) {
      const Range span{box.low(across(axis)), box.high(across(axis))};
      close_edge({axis, box.low(axis), span, 1}, rooms, world.level);
      close_edge({axis, box.high(axis), span, -1}, rooms, world.level);
    }
  }
  return {std::make_shared<const Terrain>(std::move(world.level)), std::move(rooms)};
}

}  // namespace jumplab

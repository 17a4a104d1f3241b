#include "session/editor/editor.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <tuple>

#include "files/text/input_error.h"
#include "files/text/numbers.h"
#include "files/text/words.h"
#include "physics/base/overloaded.h"
#include "physics/base/plural.h"
#include "session/document/tile_size.h"

namespace jumplab {
namespace {

// As shares of a box's size: its corners, and the middles of its sides.
constexpr auto box_grips =
    std::to_array<Vec2>({{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}});

// A grip that aims a velocity lies where that would take something in this time.
constexpr double aim_seconds = 0.1;
constexpr double flow_seconds = 0.5;

std::vector<Grip> grips_around(const Rect& rect) {
  std::vector<Grip> grips;
  if (rect.box().size() == Vec2{}) return grips;
  for (const Vec2 share : box_grips) {
    grips.push_back({{rect.x + share.x * rect.width, rect.y + share.y * rect.height}});
  }
  return grips;
}

std::vector<Grip> grips_around(const Circle& circle) {
  return {{circle.centre + Vec2{circle.radius, 0}}};
}

std::vector<Grip> grips_around(const Polygon& polygon) {
  const std::vector<Vec2>& corners = polygon.corners;
  std::vector<Grip> grips(2 * corners.size());
  for (std::size_t at = 0; at < corners.size(); ++at) {
    grips[at] = {corners[at]};
    grips[corners.size() + at] = {(corners[at] + corners[(at + 1) % corners.size()]) / 2,
                                  Grip::Does::add_corner};
  }
  return grips;
}

std::vector<Grip> grips_around(Vec2 /*point*/) {
  return {};
}

void resize_rect(Rect& rect, std::size_t grip, Vec2 point, double least) {
  const auto resize_side = [least](double& start, double& size, double share, double to) {
    if (share == 0.5) return;
    const double fixed = share == 0 ? start + size : start;
    size = std::max(std::abs(to - fixed), std::min(least, size));
    const bool before = to < fixed || (to == fixed && share == 0);
    start = before ? fixed - size : fixed;
  };
  resize_side(rect.x, rect.width, box_grips.at(grip).x, point.x);
  resize_side(rect.y, rect.height, box_grips.at(grip).y, point.y);
}

// Its corners come first, then the middle of each edge. A corner put on its neighbour goes away.
void reshape_polygon(std::vector<Vec2>& corners, std::size_t grip, Vec2 point, std::size_t fewest) {
  const std::size_t count = corners.size();
  if (grip >= count) {
    if (count < max_polygon_corners) {
      corners.insert(corners.begin() + static_cast<std::ptrdiff_t>(grip - count + 1), point);
    }
    return;
  }
  const bool on_neighbour =
      point == corners[(grip + 1) % count] || point == corners[(grip + count - 1) % count];
  if (!on_neighbour) corners[grip] = point;
  if (on_neighbour && count > fewest) {
    corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(grip));
  }
}

bool is_under(Vec2 point, const Thing& thing, const Level& level) {
  if (const auto* const slope = std::get_if<Slope>(&thing.body);
      slope != nullptr && !slope->one_way) {
    return encloses(slope->outline, point);
  }
  const auto* const shape = std::get_if<PitShape>(&thing.body);
  return shape != nullptr ? contains(*shape, point) : pick_box(thing, level).contains(point);
}

std::vector<Grip> grips_of(const Thing& thing) {
  std::vector<Grip> grips =
      std::visit([](const auto& shape) { return grips_around(shape); }, thing.footprint());
  const Vec2 centre = thing.extent().centre();
  if (is_line(thing)) grips.pop_back();
  if (const auto* const spring = std::get_if<Spring>(&thing.body)) {
    grips.push_back({centre + spring->velocity * aim_seconds, Grip::Does::aim});
  }
  if (const auto* const zone = std::get_if<Zone>(&thing.body);
      zone != nullptr && zone->flow != Vec2{}) {
    grips.push_back({centre + zone->flow * flow_seconds, Grip::Does::aim});
  }
  if (const auto* const mover = std::get_if<Mover>(&thing.body)) {
    for (const Vec2 stop : mover->stops()) grips.push_back({centre + stop, Grip::Does::aim});
  }
  return grips;
}

// `least` is the smallest that a side may become.
Thing with_grip_at(Thing thing, std::size_t grip, Vec2 point, double least) {
  if (grips_of(thing).at(grip).does == Grip::Does::aim) {
    const Vec2 offset = point - thing.extent().centre();
    std::visit(Overloaded{[&](Mover& mover) { mover.stops()[grip - box_grips.size()] = offset; },
                          [&](Spring& spring) { spring.velocity = offset / aim_seconds; },
                          [&](Zone& zone) { zone.flow = offset / flow_seconds; }, [](auto&) {}},
               thing.body);
    return thing;
  }
  Footprint footprint = thing.footprint();
  std::visit(Overloaded{[&](Rect& rect) { resize_rect(rect, grip, point, least); },
                        [&](Circle& circle) {
                          circle.radius = std::max(std::abs(point.x - circle.centre.x), least / 2);
                        },
                        [&](Polygon& polygon) {
                          reshape_polygon(polygon.corners, grip, point, is_line(thing) ? 2 : 3);
                        },
                        [](Vec2&) {}},
             footprint);
  thing.set_footprint(footprint);
  return thing;
}

// In side view the sky is open, so a spawn may be above the level.
Vec2 spawn_inside(const Level& level) {
  Vec2 spawn = level.spawn;
  for (const Axis axis : {Axis::x, Axis::y}) {
    if (spawn[axis] > level.size[axis]) {
      spawn[axis] = std::max(level.size[axis] - level.tile, level.size[axis] / 2);
    }
  }
  if (level.view == View::top && spawn.y < 0) spawn.y = std::min(level.tile, level.size.y / 2);
  return spawn;
}

std::vector<ThingId> all_things_in(const Level& level) {
  std::vector<ThingId> all;
  for_each_thing_id(level, [&](ThingId id) { all.push_back(id); });
  return all;
}

std::ptrdiff_t count_outside(const Level& level) {
  return std::ranges::count_if(all_things_in(level), [&](ThingId id) {
    return !thing_at(id, level).extent().meets(level.bounds());
  });
}

std::string step_label(std::string_view verb, const std::vector<ThingId>& ids) {
  if (ids.size() != 1) return fmt::format("{} {} things", verb, ids.size());
  return fmt::format("{} {}", verb, lowered(info_of(ids.front().kind).name));
}

}  // namespace

bool is_line(const Thing& thing) {
  const auto* const slope = std::get_if<Slope>(&thing.body);
  return slope != nullptr && slope->one_way;
}

Box pick_box(const Thing& thing, const Level& level) {
  const auto* const group = std::get_if<BallGroup>(&thing.body);
  return thing.box(level).grown(group != nullptr ? group->body.radius : 0);
}

const std::vector<ThingId>& Editor::selection() const {
  static const std::vector<ThingId> nothing;
  return selected_in_ == document_->levels().open().current ? selection_ : nothing;
}

std::vector<Grip> Editor::grips() const {
  return selection().size() == 1 ? grips_of(thing_at(selection().front(), level()))
                                 : std::vector<Grip>{};
}

// While drawing, a drag from a corner must start a neighbour and not resize the last box.
bool Editor::grip_works(const Grip& grip) const {
  if (tool.brush) return false;
  return tool.selects() || tool.outline == Tool::Outline::polygon ||
         grip.does != Grip::Does::resize;
}

std::optional<std::size_t> Editor::grip_under(const Pointer& pointer) const {
  const std::vector<Grip> all = grips();
  const auto distance = [&](const Grip& grip) { return length(grip.at - pointer.at); };
  const auto nearest = std::ranges::min_element(all, {}, distance);
  if (nearest == all.end() || distance(*nearest) > pointer.reach) return std::nullopt;
  const Box extent = thing_at(selection().front(), level()).extent();
  // The grips of a small thing would leave no room to move it by.
  const bool deep_inside =
      nearest->does != Grip::Does::aim &&
      extent.grown(-std::min(extent.width(), extent.height()) / 4).contains(pointer.at) &&
      std::min(extent.width(), extent.height()) < 4 * pointer.reach;
  if (!grip_works(*nearest) || deep_inside) return std::nullopt;
  return static_cast<std::size_t>(nearest - all.begin());
}

// The smallest, since it could not be reached otherwise.
std::optional<ThingId> Editor::thing_under(const Pointer& pointer) const {
  std::optional<ThingId> best;
  std::tuple<bool, double, int> best_rank;
  for_each_thing_id(level(), [&](ThingId id) {
    const Thing thing = thing_at(id, level());
    const Box box = pick_box(thing, level());
    if (!box.grown(pointer.reach / 2).contains(pointer.at)) return;
    const bool is_beside = !is_under(pointer.at, thing, level());
    if (is_beside && box.grown(-pointer.reach).contains(pointer.at)) return;  // A round one.
    const std::tuple rank{is_beside, box.width() * box.height(), -info_of(id.kind).depth};
    if (!best || rank <= best_rank) std::tie(best, best_rank) = std::pair(id, rank);
  });
  return best;
}

void Editor::press(const Pointer& pointer) {
  drag_ = {Drag::Does::draw, pointer, pointer.at};
  if (const auto grip = grip_under(pointer)) {
    drag_ = {Drag::Does::grip, pointer, pointer.at, *grip};
  } else if (tool.brush) {
    drag_->does = Drag::Does::brush;
    drag_->stroke.emplace(level(), pointer.at);
  } else if (tool.selects()) {
    const std::optional<ThingId> id = pointer.adds ? std::nullopt : thing_under(pointer);
    drag_->does = id ? Drag::Does::move : Drag::Does::select;
    if (id && std::ranges::count(selection(), *id) == 0) select({*id});
  }
}

void Editor::drag(const Pointer& pointer) {
  if (!drag_) return;
  if (drag_->stroke) drag_->stroke->extend_to(pointer.at);
  if (drag_->to != drag_->from.at || length(pointer.at - drag_->from.at) > pointer.reach / 2) {
    drag_->to = pointer.at;
  }
}

void Editor::release() {
  if (!drag_) return;
  const std::vector<Thing> things = preview();
  const Drag ended = *std::exchange(drag_, std::nullopt);
  if (ended.stroke) {
    end_stroke(*ended.stroke);
  } else if (ended.does == Drag::Does::draw) {
    Level edited = level();
    const ThingId id = add_thing(things.front(), edited);
    wants_words_ = commit(std::move(edited), {id}, step_label("Draw", {id})) &&
                   (id.kind == ThingKind::sign || id.kind == ThingKind::station);
  } else if (things.empty()) {
    end_click_or_box(ended);
  } else {
    put_selection(things, ended.does == Drag::Does::move ? "Move" : "Reshape");
  }
}

std::vector<Thing> Editor::preview() const {
  if (!drag_ || drag_->stroke) return {};
  const Vec2 from = drag_->from.at;
  if (drag_->does == Drag::Does::draw) return {drawn_thing(tool, from, drag_->to, grid(), level())};
  if (drag_->does == Drag::Does::select || drag_->to == from || selection().empty()) return {};
  const Thing first = thing_at(selection().front(), level());
  if (drag_->does == Drag::Does::move) {
    // A single thing goes onto the grid. Several keep their places against it and each other.
    const Vec2 corner = selection().size() == 1 ? first.extent().top_left() : Vec2{};
    return moved_selection(grid().nearest(corner + drag_->to - from) - corner);
  }
  const Vec2 origin =
      grips().at(drag_->grip).does == Grip::Does::aim ? first.extent().centre() : Vec2{};
  return {with_grip_at(first, drag_->grip, origin + grid().nearest(drag_->to - origin),
                       grid().least())};
}

std::vector<Rect> Editor::brushed(std::optional<Vec2> pointer) const {
  if (drag_ && drag_->stroke) return drag_->stroke->boxes();
  return tool.brush && pointer ? Stroke(level(), *pointer).boxes() : std::vector<Rect>();
}

std::optional<Box> Editor::selection_box() const {
  if (!drag_ || drag_->does != Drag::Does::select) return std::nullopt;
  return Box::between(drag_->from.at, drag_->to);
}

void Editor::cancel() {
  if (std::exchange(drag_, std::nullopt)) return;
  if (std::exchange(tool, {}).selects()) select({});
}

void Editor::select(std::vector<ThingId> ids) {
  std::sort(ids.begin(), ids.end());
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
  selection_ = std::move(ids);
  selected_in_ = document_->levels().open().current;
}

void Editor::select_all() {
  if (drag_) return;
  select(all_things_in(level()));
  tool = {};
}

void Editor::nudge(Vec2 direction, bool fine) {
  put_selection(moved_selection(direction * (fine ? 1 : grid().least())), "Nudge");
}

void Editor::duplicate() {
  add_copies(moved_selection({level().tile, -level().tile}), "Duplicate");
}

void Editor::copy() {
  if (selection().empty()) return;
  copied_ = moved_selection({});
  copied_tile_ = level().tile;
}

void Editor::paste(std::optional<Vec2> centre) {
  if (copied_.empty()) return;
  std::vector<Thing> things;
  things.reserve(copied_.size());
  for (const Thing& thing : copied_) things.push_back(scaled(thing, level().tile / copied_tile_));

  Box all = things.front().extent();
  for (const Thing& thing : things) all = all.joined(thing.extent());
  const Vec2 by =
      centre ? grid().nearest(*centre - all.centre()) : Vec2{level().tile, -level().tile};
  for (Thing& thing : things) thing = thing.moved(by);
  add_copies(things, "Paste");
}

void Editor::add_copies(const std::vector<Thing>& things, std::string_view verb) {
  Level edited = level();
  std::vector<ThingId> copies;
  for (const Thing& thing : things) {
    if (!info_of(thing.kind).is_single() || count_of(thing.kind, edited) == 0) {
      copies.push_back(add_thing(thing, edited));
    }
  }
  if (!copies.empty()) {
    commit(std::move(edited), copies, step_label(verb, copies));
    tool = {};
  } else if (!things.empty()) {
    messages_->tell("A level has one spawn and at most one goal.");
  }
}

void Editor::erase() {
  Level edited = level();
  remove_things(selection(), edited);
  if (edited != level()) {
    commit(std::move(edited), {}, step_label("Delete", selection()));
  } else if (!selection().empty()) {
    messages_->tell("A level needs its spawn. Move it instead.");
  }
}

bool Editor::replace_selected(const Thing& thing) {
  return put_selection({thing}, "Change");
}

bool Editor::replace_level(Level level) {
  const Origin& origin = document_->levels().open().origin();
  const bool names_are_good = messages_->attempt([&] {
    if (!level.tuning.empty() && level.tuning != this->level().tuning) {
      load_tuning(origin.refer_to({level.tuning.name}, "tuning"));
    }
    if (!level.next.empty() && level.next != this->level().next) {
      load_level(origin.refer_to({level.next.name}, "next"));
    }
  });
  if (!names_are_good) return false;
  // A lower room loses sky, and not the floor that the player starts on.
  if (level.view == View::side && level.spawn.y > level.size.y) {
    move_all_things({0, level.size.y - this->level().size.y}, level);
  }
  const Vec2 spawn = level.spawn;
  level.spawn = spawn_inside(level);
  std::string news = level.spawn != spawn ? "The spawn was moved, to stay inside the level. " : "";
  if (const auto outside = count_outside(level); outside > count_outside(this->level())) {
    news += fmt::format("Outside the level there {} now {}.", outside == 1 ? "is" : "are",
                        counted(outside, "thing"));
  }

  if (!commit(std::move(level), selection(), "Change the level")) return false;
  if (!news.empty()) messages_->tell(news);
  return true;
}

void Editor::change_tile(double tile) {
  if (!messages_->attempt([&] { checked_number(tile, tile_range, {"The tile size"}); })) return;
  const auto check_level = [this, index = document_->levels().open_index()] {
    if (index != document_->levels().open_index()) {
      throw InputError({}, "another level is open by now, so nothing was changed");
    }
  };
  const auto convert = [this, check_level, tile] {
    check_level();
    const std::vector<ThingId> all = all_things_in(level());
    if (commit(converted_to_tile(level(), tile), all, "Convert to another tile size")) select({});
  };
  const auto keep_pixels = [this, check_level, tile] {
    check_level();
    Level edited = level();
    edited.tile = tile;
    replace_level(std::move(edited));
  };
  messages_->ask_at_once(
      {"the level's tile",
       fmt::format("Convert the level to tiles of {:g} px? It then plays the same. If "
                   "its pixels stay, the hero becomes {:.3g} times as large in it.",
                   tile, tile / level().tile),
       {{"Convert", convert}, {"Keep the pixels", keep_pixels}, {"Cancel", [] {}}}});
}

void Editor::end_stroke(const Stroke& stroke) {
  const bool paints = tool.brush == Tool::Brush::paint;
  Level edited = level();
  (paints ? paint_tiles : erase_tiles)(stroke, edited);
  commit(std::move(edited), {}, paints ? "Paint tiles" : "Erase tiles");
}

void Editor::end_click_or_box(const Drag& drag) {
  if (drag.does == Drag::Does::grip) return;
  std::vector<ThingId> ids = drag.from.adds ? selection() : std::vector<ThingId>{};
  if (drag.to == drag.from.at) {
    const std::optional<ThingId> id = thing_under(drag.from);
    if (id && std::erase(ids, *id) == 0) ids.push_back(*id);
  } else {
    const Box box = Box::between(drag.from.at, drag.to);
    for_each_thing_id(level(), [&](ThingId id) {
      if (pick_box(thing_at(id, level()), level()).meets(box)) ids.push_back(id);
    });
  }
  select(std::move(ids));
}

std::vector<Thing> Editor::moved_selection(Vec2 by) const {
  std::vector<Thing> things;
  things.reserve(selection().size());
  for (const ThingId id : selection()) things.push_back(thing_at(id, level()).moved(by));
  return things;
}

bool Editor::put_selection(const std::vector<Thing>& things, std::string_view verb) {
  if (things.empty() || things.size() != selection().size()) return false;
  Level edited = level();
  for (std::size_t index = 0; index < things.size(); ++index) {
    replace_thing(selection()[index], things[index], edited);
  }
  return commit(std::move(edited), selection(), step_label(verb, selection()));
}

bool Editor::commit(Level level, std::vector<ThingId> changed, const std::string& label) {
  drag_.reset();
  return messages_->attempt([&] {
    check_storable(level, changed);
    if (level != this->level()) {
      document_->edit_level(std::make_shared<const Terrain>(std::move(level)), label);
    }
    select(std::move(changed));
  });
}

}  // namespace jumplab

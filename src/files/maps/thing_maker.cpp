#include "files/maps/thing_maker.h"

#include <fmt/format.h>

#include <algorithm>

#include "files/maps/evidence.h"
#include "files/maps/patrols.h"

namespace jumplab {
namespace {

// What an ability's name says that it grants.
std::vector<Setting> granted_by(const std::string& name) {
  const Words words(name);
  if (words.any_of(" doublejump airjump ")) return {{find_parameter("jump.air_jumps"), 1}};
  if (words.any_of(" walljump ")) return {{find_parameter("wall.jump"), true}};
  if (words.any_of(" dash ")) return {{find_parameter("dash.enabled"), true}};
  return {};
}

// A role may give a speed for the way that it gives.
void set_pace(Mover& mover, const RoleValues& values) {
  if (!values.speed || values.has("period") || !(values.has("travel") || values.has("path"))) {
    return;
  }
  const Motion motion{
      mover.path.empty() ? std::vector{mover.travel} : mover.path, {}, values.speed, mover.loop};
  mover.period = mover_of(mover.rect, motion, default_tile).period;
}

std::optional<Vec2> heading_of(const Piece& piece) {
  for (const Property& property : piece.properties) {
    if (const std::optional<Vec2> heading = heading_of(property)) return heading;
  }
  return std::nullopt;
}

}  // namespace

Mover mover_of(const Rect& rect, const Motion& motion, double tile) {
  Mover mover{.rect = rect, .ease = motion.ease, .loop = motion.loop && motion.stops.size() > 1};
  double way = 0;
  Vec2 last;
  for (const Vec2 stop :
       std::span(motion.stops).first(std::min(motion.stops.size(), max_path_stops))) {
    way += length(stop - std::exchange(last, stop));
    mover.path.push_back(without_noise(stop));
  }
  way += mover.loop ? length(last) : way;
  const double speed = motion.speed.value_or(0) > 0 ? *motion.speed : 2 * tile;
  mover.period = std::clamp(without_noise(motion.period.value_or(way / speed)), 0.01, 1e6);
  if (mover.path.size() == 1) mover.travel = std::exchange(mover.path, {}).front();
  return mover;
}

const RoleValues& ThingMaker::values_for(const Piece& piece) {
  const Assignment& assigned = reading_->parts[piece.part];
  return values_.try_emplace(piece.part, assigned.values, assigned.role).first->second;
}

void ThingMaker::add(const Piece& piece, Role role, const Box& box) {
  Thing thing = role.thing_at(clean_rect(box), level_->tile);
  std::visit(
      [&, this](auto& body) {
        if constexpr (requires { this->complete(body, piece, role); }) {
          this->complete(body, piece, role);
        }
      },
      thing.body);
  if (role == reading_->parts[piece.part].role) values_for(piece).apply_to(thing);
  if (auto* const mover = std::get_if<Mover>(&thing.body)) set_pace(*mover, values_for(piece));
  add_thing(thing, *level_);
}

void ThingMaker::complete(Mover& mover, const Piece& piece, Role role) {
  const RoleValues& values = values_for(piece);
  guesses_->push_back(
      {mover.rect.box(), in_quotes(map_->parts[piece.part].title()), Guess::Kind::enemy});
  if (!piece.motion || piece.motion->stops.empty()) {
    const Patrol usual = role == ReadyMade::enemy ? Patrol::floor : Patrol::still;
    if (values.has("travel") || values.has("path")) return;
    return walkers_.push_back({&piece, level_->movers.size(), values.patrol.value_or(usual)});
  }
  Motion motion = *piece.motion;
  if (values.speed) motion = {motion.stops, {}, values.speed, motion.loop, motion.ease};
  if (!motion.period && !motion.speed) {
    note_(piece, "was given a speed of 2 tiles a second, since the map has none");
  }
  const double bounce = mover.bounce;
  mover = mover_of(mover.rect, motion, level_->tile);
  mover.hurts = true;
  mover.bounce = bounce;
}

void ThingMaker::complete(Block& block, const Piece& piece, Role role) {
  const RoleValues& values = values_for(piece);
  if (role == ReadyMade::timed_spikes && !values.has("period")) {
    guesses_->push_back(
        {block.rect.box(), fmt::format("when {} hurts, which the map does not say",
                                       in_quotes(map_->parts[piece.part].title()))});
    note_(piece, "hurts only at times, which are not known");
  }
  if (role != ReadyMade::gate) return;
  block.until = flag_of(piece);
  if (block.until.empty() && !values.has("until") && !values.has("after") &&
      !values.has("breaks")) {
    keyless_.emplace_back(&piece, level_->blocks.size());
  }
}

void ThingMaker::complete(Pickup& pickup, const Piece& piece, Role role) {
  if (role == ReadyMade::crystal) return;
  pickup.flag = flag_of(piece);
  if (pickup.flag.empty()) pickup.flag = role_name(role);
  if (role != ReadyMade::key && role != ReadyMade::button) pickup.set = granted_by(pickup.flag);
  if (role == ReadyMade::ability && pickup.set.empty() &&
      reading_->parts[piece.part].strength != Strength::chosen) {
    note_(piece, "only sets a flag, since the map does not say what it grants");
  }
}

void ThingMaker::complete(Spring& spring, const Piece& piece, Role /*role*/) {
  constexpr double usual_speed = 1000;  // At the default tile; about eight tiles high.
  spring.velocity =
      heading_of(piece).value_or(Vec2{0, -1}) * (usual_speed * level_->tile / default_tile);
  if (values_for(piece).has("velocity")) return;
  note_(piece, "was given a usual strength, upward, since a map does not say it");
  guesses_->push_back({spring.rect.box(), "the strength of a spring, which the map does not say"});
}

// The player touches a wall or a floor, and is never inside it.
void ThingMaker::complete(Zone& zone, const Piece& piece, Role role) {
  const Box box = zone.rect.box();
  if (role == ReadyMade::climbable ||
      ((role == ReadyMade::ice || role == ReadyMade::belt) && level_->view == View::side)) {
    level_->solids.push_back(zone.rect);
    const double coat = level_->tile / 8;
    zone.rect = clean_rect(role == ReadyMade::climbable
                               ? box.swept({-coat, 0}).swept({coat, 0})
                               : Box{box.left, box.top - 2 * coat, box.right, box.top});
  }
  if (zone.flow == Vec2{} || values_for(piece).has("flow")) return;
  zone.flow = heading_of(piece).value_or(normalized(zone.flow)) * length(zone.flow);
  note_(piece, "was given a usual flow, since the map does not say it");
  guesses_->push_back({box,
                       fmt::format("the strength of {}, which the map does not say",
                                   in_quotes(map_->parts[piece.part].title())),
                       Guess::Kind::mechanic});
}

std::string ThingMaker::flag_of(const Piece& piece) const {
  const auto found = reading_->flags.find(&piece);
  return found == reading_->flags.end() ? "" : found->second;
}

void ThingMaker::finish() {
  // Keys that are tiles have nothing to tell them apart.
  const bool has_a_plain_key = std::ranges::count(level_->pickups, "key", &Pickup::flag) > 0;
  for (const auto& [piece, index] : keyless_) {
    Block& gate = level_->blocks[index];
    gate.until = has_a_plain_key ? "key" : "";
    gate.breaks = has_a_plain_key ? Breaking::never : Breaking::touch;
    if (has_a_plain_key) continue;
    note_(*piece, "opens at a touch, since no key for it is known");
    // In a game that has keys, what is more than a plain door may well need one.
    const Words name(map_->parts[piece->part].label() + " " + piece->text);
    if (reading_->flags.empty() ||
        !(name.any_of(" gate lock locked ") || name.any_of(colour_words))) {
      continue;
    }
    guesses_->push_back(
        {gate.rect.box(), fmt::format("what opens {}, which the map does not say",
                                      in_quotes(map_->parts[piece->part].title()))});
  }
  if (walkers_.empty()) return;
  Level terrain = *level_;
  terrain.movers.clear();
  const Stage stage(std::make_shared<const Terrain>(std::move(terrain)), Tuning());
  for (const auto& [piece, index, patrol] : walkers_) {
    const RoleValues& values = values_for(*piece);
    const double speed = values.speed.value_or(piece->speed.value_or(2 * level_->tile));
    Mover& mover = level_->movers[index];
    const Mover given = mover;
    const bool moves = send_on_patrol(mover, patrol, speed, stage, stops_);
    if (values.has("period")) mover.period = given.period;
    if (values.has("phase")) mover.phase = given.phase;
    if (values.has("ease")) mover.ease = given.ease;
    if (values.patrol) continue;
    note_(*piece, moves ? "has no path, so it walks its platform from end to end"
                        : "has no path, and stays where it is");
  }
}

}  // namespace jumplab

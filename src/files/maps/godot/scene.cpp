#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "files/maps/evidence.h"
#include "files/maps/godot/animations.h"
#include "files/maps/godot/scene_drawing.h"
#include "files/maps/godot/scene_tree.h"
#include "files/maps/godot/tile_set.h"
#include "files/maps/readers.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

// Godot numbers copies, as in "Coin12".
std::string without_number(const std::string& name) {
  const std::size_t last = name.find_last_not_of("0123456789_ ");
  return last == std::string::npos || name.ends_with("2D") ? name : name.substr(0, last + 1);
}

bool is_collision_object(const SceneNode& node) {
  return node.type == "Area2D" || node.type.ends_with("Body2D");
}

// On itself or above it, other than the level's own.
bool has_a_script(const SceneNode& node) {
  for (const SceneNode* at = &node; at->parent != nullptr; at = at->parent) {
    if (at->find("script") != nullptr) return true;
  }
  return false;
}

// The engine moves it, so it is no part of the level.
bool is_loose(const SceneNode& node) {
  return node.type == "RigidBody2D" && !node.is_on("freeze", false);
}

// Tells the objects of a scene from the nodes that only hold them, and gives each its names.
class SceneNames {
 public:
  SceneNames(SceneTree& tree, const Resources& resources) : resources_(&resources) {
    std::for_each(tree.nodes().rbegin(), tree.nodes().rend(), [&](const SceneNode& node) {
      Contents& own = contents_[&node];
      own.collision_objects += is_collision_object(node) ? 1 : 0;
      own.has_tiles = own.has_tiles || node.type.starts_with("TileMap");
      own.has_camera = own.has_camera || node.type == "Camera2D";
      Contents& around = contents_[node.parent];
      around.collision_objects += own.collision_objects;
      around.has_tiles = around.has_tiles || own.has_tiles;
      around.has_camera = around.has_camera || own.has_camera;
    });
    for (const SceneNode& node : tree.nodes()) {
      best_sign_ = std::max(best_sign_, player_sign_of(node));
    }
  }

  // A small instanced scene, such as a coin, whose names hold for all that is in it.
  bool is_prop(const SceneNode& node) const {
    constexpr int most_collision_objects = 4;
    const Contents& contents = contents_.at(&node);
    return node.parent != nullptr && !node.scenes.empty() && !contents.has_tiles &&
           contents.collision_objects <= most_collision_objects;
  }

  bool has_collision_in(const SceneNode& node) const {
    return contents_.at(&node).collision_objects > 0;
  }
  // No other node has more of the signs of one.
  bool is_player(const SceneNode& node) const {
    return best_sign_ != PlayerSign::none && player_sign_of(node) == best_sign_;
  }

  bool may_hurt(const SceneNode& node) const {
    const Part part = part_for(node);
    const std::optional<FoundClue> found = first_clue(part.names, part, View::side);
    return found &&
           (found->clue->role == ThingKind::hazard || found->clue->role == ReadyMade::enemy);
  }

  // Where one shape of a trap is named as the one that hurts, the others are harmless.
  Part part_for_shapes(const SceneNode& node) const {
    const auto hurts = [](const SceneNode* one) {
      return one->type == "Area2D" &&
             Words(one->name).any_of(" hit hurt damage kill death hazard ");
    };
    Part part = part_for(node);
    const bool is_beside_it = node.parent != nullptr && is_prop(*node.parent) &&
                              std::ranges::any_of(node.parent->children, hurts);
    if (!hurts(&node) && (is_beside_it || std::ranges::any_of(node.children, hurts)) &&
        may_hurt(node)) {
      part.names.clear();
      part.layer_names.clear();
      part.refine("harmless");
    }
    return part;
  }

  // With no hint.
  Part part_for(const SceneNode& node) const {
    Part part{.detail = without_number(node.name), .medium = Part::Medium::shapes};
    add_names_of(node, part.names);
    // A level's own name says nothing of what is in it.
    bool is_in_a_level = false;
    for (const SceneNode* above = node.parent; above != nullptr; above = above->parent) {
      if (is_prop(*above)) {
        part.detail = without_number(above->name) + "/" + part.detail;
        add_names_of(*above, part.names);
        continue;
      }
      if (part.layer.empty()) part.layer = without_number(above->name);
      is_in_a_level = is_in_a_level || above->parent == nullptr || !above->scenes.empty();
      if (!is_in_a_level) part.layer_names.push_back(without_number(above->name));
    }
    if (part.layer.empty()) part.layer = node.name;
    return part;
  }

 private:
  struct Contents {
    int collision_objects = 0;
    bool has_tiles = false;
    bool has_camera = false;
  };

  enum class PlayerSign { none, script, camera, name };

  PlayerSign player_sign_of(const SceneNode& node) const {
    using enum PlayerSign;
    if (node.type == "Area2D") return without_number(node.name) == "Player" ? script : none;
    if (node.type != "CharacterBody2D" && node.type != "RigidBody2D") return none;
    if (Words(node.name).any_of(player_words)) return name;
    if (contents_.at(&node).has_camera) return camera;
    // An enemy's script may well be "chase_player".
    const auto starts_so = [](const std::string& one) {
      return lowered(one).starts_with("player") || lowered(one).starts_with("hero");
    };
    return std::ranges::any_of(part_for(node).names, starts_so) ? script : none;
  }

  void add_names_of(const SceneNode& node, std::vector<std::string>& names) const {
    names.push_back(without_number(node.name));
    names.insert(names.end(), node.scenes.begin(), node.scenes.end());
    for (const TextResource::Section* section : node.sections) {
      const Node* const groups = section->header.find("groups");
      if (groups == nullptr) continue;
      for (const Node& group : groups->children) names.push_back(group.text);
    }
    if (const Node* const script = node.find("script")) {
      names.push_back(Resources::Path(resources_->path_text(*script)).stem().string());
    }
  }

  const Resources* resources_;
  std::map<const SceneNode*, Contents> contents_;
  PlayerSign best_sign_ = PlayerSign::none;
};

// Which nodes the level's own scene connects, as a button to its door.
class Signals {
 public:
  Signals(SceneTree& tree, const TextResource& scene) {
    for (const SceneNode& node : tree.nodes()) ids_.emplace(&node, std::to_string(ids_.size()));
    for (const TextResource::Section& section : scene.sections()) {
      if (section.header.key != "connection") continue;
      const SceneNode* const from = tree.find(tree.nodes().front(), section.header.text_of("from"));
      const SceneNode* const to = tree.find(tree.nodes().front(), section.header.text_of("to"));
      if (from != nullptr && to != nullptr && from != to) receivers_[from].push_back(id_of(*to));
    }
    // An exported reference serves the same end.
    for (SceneNode& node : tree.nodes()) {
      if (node.find("script") == nullptr) continue;
      for (const auto& entry : node.properties_from("")) {
        const Node& value = *entry.second;
        const bool is_a_path = value.text == "NodePath" && !value.children.empty();
        const SceneNode* const to =
            is_a_path ? tree.find(node, value.children.front().text) : nullptr;
        if (to != nullptr) receivers_[&node].push_back(id_of(*to));
      }
    }
  }

  const std::string& id_of(const SceneNode& node) const { return ids_.at(&node); }
  std::vector<std::string> receivers_of(const SceneNode& node) const {
    const auto found = receivers_.find(&node);
    return found == receivers_.end() ? std::vector<std::string>() : found->second;
  }

 private:
  std::map<const SceneNode*, std::string> ids_;
  std::map<const SceneNode*, std::vector<std::string>> receivers_;
};

// The plain values of a node that has a script.
std::vector<Property> exported_by(const SceneNode& node) {
  std::vector<Property> properties;
  if (node.find("script") == nullptr) return properties;
  for (const auto& [key, value] : node.properties_from("")) {
    if (value->children.empty() && value->numbers.empty()) properties.push_back({key, value->text});
  }
  return properties;
}

using Hint = Part::Hint;
using TileSets = std::map<const Node*, GodotTileSet>;

const GodotTileSet* tile_set_of(const SceneNode& node, Resources& resources, TileSets& known) {
  const Node* const ref = node.find("tile_set");
  if (ref == nullptr) return nullptr;
  const Node& body = *resources.resource(*ref, "tile set").body;
  return &known.try_emplace(&body, body, resources).first->second;
}

// Tiles that are scenes join the tree.
std::vector<TileMap> read_tile_maps(SceneTree& tree, Resources& resources, TileSets& sets,
                                    MapBuilder& builder) {
  std::vector<TileMap> maps;
  // NOLINTNEXTLINE(modernize-loop-convert): it grows.
  for (std::size_t index = 0; index < tree.nodes().size(); ++index) {
    SceneNode& node = tree.nodes()[index];
    if (!node.type.starts_with("TileMap")) continue;
    for (TileLayer& layer : tile_layers_of(node)) {
      builder.allow_cells(std::ssize(layer.cells), *layer.data);
      const GodotTileSet* const set = tile_set_of(node, resources, sets);
      if (set == nullptr) continue;
      std::erase_if(layer.cells, [&](const TileLayer::Cell& cell) {
        const Node* const scene = set->scene_of(cell.tile);
        if (scene != nullptr) {
          const Vec2 middle{(cell.x + 0.5) * set->tile_size().x,
                            (cell.y + 0.5) * set->tile_size().y};
          tree.add_instance(*scene, node, cell.tile.flips().then(Transform::shift(middle)));
        }
        return scene != nullptr;
      });
      maps.push_back({&node, set, std::move(layer)});
    }
  }
  return maps;
}

void set_moving(Piece& piece, const Animations::Movement& movement) {
  piece.motion = movement.motion;
  if (movement.is_evened_out) {
    piece.caveat = "pauses, jumps or changes its pace, and was made to move evenly";
  }
}

// The outermost that has them as its root, or else the level.
Drawing::PlayerScene scene_of_player(const SceneNode& player) {
  Drawing::PlayerScene scene{*player.header().source};
  for (const TextResource::Section* section : player.sections) {
    if (section->header.find("parent") != nullptr) continue;
    const Node* const own = section->body.find("scale");
    const double own_scale = own != nullptr ? std::abs(own->pair(coordinate_range).y) : 1;
    scene = {*section->header.source,
             without_noise(length(player.transform().y_axis) / std::max(own_scale, 0.001))};
  }
  return scene;
}

// Turns the nodes of a scene into pieces.
class SceneReader {
 public:
  SceneReader(SceneTree& tree, const TextResource& scene, std::span<const TileMap> maps,
              std::optional<std::uint32_t> collision_mask, Resources& resources,
              MapBuilder& builder)
      : resources_(&resources),
        builder_(&builder),
        names_(tree, resources),
        animations_(tree, resources),
        signals_(tree, scene),
        drawing_(tree, maps, animations_, resources, builder) {
    const auto player = std::ranges::find_if(
        tree.nodes(), [&](const SceneNode& node) { return names_.is_player(node); });
    if (player != tree.nodes().end() && player->type != "Area2D") {
      player_mask_ = player->layers("collision_mask");
      builder.drawing().player = scene_of_player(*player);
      if (player->number("motion_mode", 0) == 1) {
        builder.map().stated_view = {View::top, "the player's motion mode is floating"};
      }
    }
    player_mask_ = collision_mask.value_or(player_mask_);
    // Side views sort their decoration too, but not the player or the tiles.
    const auto sorts_by_y = [&](const SceneNode& node) {
      const bool holds_player = player != tree.nodes().end() && player->parent == &node;
      return (holds_player || node.type.starts_with("TileMap")) &&
             node.is_on("y_sort_enabled", false);
    };
    if (std::ranges::any_of(tree.nodes(), sorts_by_y)) {
      builder.map().stated_view = {View::top, "it sorts its nodes by y"};
    }
  }

  void add_tiles(const TileMap& map) {
    const Animations::Movement movement = animations_.movement_of(*map.node);
    const Transform placement = Transform::scale(map.set->tile_size())
                                    .then(map.node->transform())
                                    .then(Transform::shift(movement.to_start));
    std::map<GodotTileId, std::uint32_t> stamps;
    TileChunks chunks;
    for (const TileLayer::Cell& cell : map.layer.cells) {
      const auto [stamp, is_new] = stamps.try_emplace(cell.tile);
      if (is_new) stamp->second = stamp_for(cell.tile, map, movement);
      builder_->allow_cells(chunks.put(cell, stamp->second), *map.layer.data);
    }
    for (CellGrid& grid : std::move(chunks).grids(placement)) builder_->add_grid(std::move(grid));
  }

  // NOLINTNEXTLINE(misc-no-recursion): the tree's depth is bounded.
  void add_objects(const SceneNode& node, bool is_in_a_prop) {
    const bool is_scenery = node.type == "CanvasLayer" || node.type.starts_with("Parallax");
    if (is_scenery && !names_.has_collision_in(node)) return;
    constexpr double removed = 0;  // The other modes keep its collision.
    if (const SceneNode* const disabled = is_collision_object(node) ? node.disabled_by() : nullptr;
        disabled != nullptr && node.number("disable_mode", removed) == removed) {
      return builder_->note(in_quotes(disabled->name) + " is disabled, and was left out");
    }
    const bool is_platform = Words(node.name).any_of(" platform ");
    if (names_.is_player(node)) return add_marker(node);
    if (node.type == "CharacterBody2D" && !is_platform) return add_character(node);
    if (is_collision_object(node)) add_collision_object(node);

    const bool is_plain =
        node.type.empty() || node.type == "Node2D" || node.type.ends_with("Sprite2D");
    const bool stands_alone = names_.is_prop(node) ? !names_.has_collision_in(node)
                                                   : node.type == "Node2D" && node.children.empty();
    if (!is_in_a_prop && (node.type == "Marker2D" || (is_plain && stands_alone))) add_marker(node);
    if (is_loose(node)) return;
    for (const SceneNode* child : node.children) {
      add_objects(*child, is_in_a_prop || names_.is_prop(node));
    }
  }

  // Each gets the length of all the rest.
  void add_boundaries() {
    const Box extent = builder_->map().extent_of(builder_->level());
    for (auto& [piece, boundary, where] : boundaries_) {
      const Axis axis =
          std::abs(boundary.normal.x) > std::abs(boundary.normal.y) ? Axis::x : Axis::y;
      const Vec2 from =
          along(axis, boundary.point[axis]) + along(across(axis), extent.low(across(axis)));
      const Vec2 size = along(axis, -sign(boundary.normal[axis]) * builder_->level().tile.y) +
                        along(across(axis), extent.size()[across(axis)]);
      piece.outline = Outline::of(Box::between(from, from + size));
      if (std::abs(boundary.normal[across(axis)]) > 0.01) {
        piece.caveat = "is a slanting boundary, and was taken as an upright one";
      }
      builder_->add_object(std::move(piece), *where);
    }
  }

 private:
  struct Boundary {
    Piece piece;
    CollisionShapes::Boundary line;
    const Node* where = nullptr;
  };

  bool stops_the_player(std::uint32_t collision_layer) const {
    return (collision_layer & player_mask_) != 0;
  }

  std::size_t part_of(Part part, Hint hint, std::span<const Property> properties = {},
                      const std::optional<TileNumber>& tile = {}) const {
    part.hint = hint;
    if (hint == Hint::one_way_body) part.refine("one-way");
    if (hint == Hint::no_body && part.is_cells()) part.refine("no collision");
    return builder_->part(std::move(part), tile, properties);
  }

  std::uint32_t stamp_for(GodotTileId id, const TileMap& map,
                          const Animations::Movement& movement) {
    const std::optional<GodotTileSet::Tile> tile = map.set->tile(id);
    if (!tile) {
      builder_->note_missing(
          fmt::format("{} has cells whose tiles are not in its tile set, which are empty",
                      in_quotes(map.layer.name)));
      return 0;
    }
    Transform turn = map.node->transform();
    turn.origin = {};
    const Vec2 size = map.set->tile_size();
    std::map<Hint, std::vector<Outline>> bodies;
    for (const auto& entry : tile->shapes) {
      const GodotTileSet::Shape& shape = entry.second;
      Hint hint = shape.one_way ? Hint::one_way_body : Hint::body;
      if (!map.layer.collides || !stops_the_player(shape.collision_layer)) hint = Hint::no_body;
      bodies[hint].push_back(Outline{Outline::Form::polygon, shape.points}.transformed(
          Transform::shift(size / 2).then(turn)));
    }
    if (bodies.empty()) bodies[Hint::no_body];

    const Part part{.layer = map.layer.name,
                    .detail = fmt::to_string(fmt::join(tile->names, ", ")),
                    .names = tile->names,
                    .layer_names = {map.layer.name}};
    std::optional<TileNumber> number;
    builder_->read_art([&] { number = drawing_.number_of(id, map); });
    std::vector<Piece> pieces;
    for (auto& [hint, outlines] : bodies) {
      Piece& piece = pieces.emplace_back(
          Piece{part_of(part, hint, {}, number), fmt::format("tile {}:{}", id.x, id.y),
                Outline::of(Box::between({}, size)).transformed(turn), std::move(outlines)});
      piece.tile = number;
      piece.sprites = drawing_.sprites_of(id, map);
      if (tile->has_velocity) piece.caveat = "has a constant velocity, which was left out";
      set_moving(piece, movement);
    }
    return builder_->add_stamp(std::move(pieces), *map.layer.data);
  }

  void add_marker(const SceneNode& node) {
    Part part = names_.part_for(node);
    if (node.type == "CharacterBody2D") {
      std::erase_if(part.names,
                    [](const std::string& name) { return Words(name).any_of(player_words); });
    }
    if (names_.is_player(node)) part.names = {"Player"};
    Piece piece = piece_for(node, std::move(part), Hint::no_body);
    piece.outline = Outline::of(Box::around(node.transform().origin, {}));
    builder_->add_object(std::move(piece), node.header());
  }

  // It stops nobody, and has the box of its own shapes.
  void add_character(const SceneNode& node) {
    const CollisionShapes shapes = shapes_of(node, *resources_);
    if (shapes.solid.empty()) return add_marker(node);
    Part part = names_.part_for(node);
    std::erase_if(part.names,
                  [](const std::string& name) { return Words(name).any_of(player_words); });
    const Animations::Movement movement = animations_.movement_of(node);
    Piece piece = piece_for(node, std::move(part), Hint::no_body);
    piece.outline = Outline::of(shapes.solid.front().bounds().moved(movement.to_start));
    piece.moved_by = movement.to_start;
    set_moving(piece, movement);
    builder_->add_object(std::move(piece), node.header());
  }

  // With the properties and the signals of the prop that it is part of.
  Piece piece_for(const SceneNode& node, Part part, Hint hint) const {
    Piece piece{.name = in_quotes(node.name), .text = node.name};
    for (const SceneNode* at = &node; at->parent != nullptr; at = at->parent) {
      piece.ids.push_back(signals_.id_of(*at));
      if (at != &node && !names_.is_prop(*at)) continue;
      if (piece.sprites.empty()) piece.sprites = drawing_.sprites_under(*at);
      std::ranges::copy(signals_.receivers_of(*at), std::back_inserter(piece.links));
      std::ranges::copy(exported_by(*at), std::back_inserter(piece.properties));
      if (at->number("speed", 0) >= builder_->level().tile.y) piece.speed = at->number("speed", 0);
    }
    piece.part = part_of(std::move(part), hint, piece.properties);
    return piece;
  }

  void add_collision_object(const SceneNode& node) {
    CollisionShapes shapes = shapes_of(node, *resources_);
    const bool starts_off = node.type == "Area2D" && shapes.solid.empty() &&
                            shapes.boundaries.empty() && names_.may_hurt(node);
    if (starts_off) shapes = shapes_of(node, *resources_, true);
    const Animations::Movement movement = animations_.movement_of(node);
    const bool is_body = node.type != "Area2D" && !is_loose(node) &&
                         stops_the_player(node.layers("collision_layer"));
    const auto piece_of = [&](Hint hint) {
      Piece piece = piece_for(node, names_.part_for_shapes(node), is_body ? hint : Hint::sensor);
      piece.caveat = shapes.caveat;
      piece.starts_off = starts_off;
      piece.moved_by = movement.to_start;
      if (node.vector("constant_linear_velocity", {}) != Vec2{}) {
        piece.caveat = "has a constant velocity, which was left out";
      }
      set_moving(piece, movement);
      // Then a script may move it.
      const bool is_fixed = node.type == "StaticBody2D" || node.type == "RigidBody2D";
      if (!piece.motion && is_body && !is_fixed && has_a_script(node)) piece.motion.emplace();
      return piece;
    };
    for (const CollisionShapes::Boundary& boundary : shapes.boundaries) {
      boundaries_.push_back({piece_of(Hint::body), boundary, &node.header()});
    }
    for (const auto& [outlines, hint] :
         {std::pair{&shapes.solid, Hint::body}, {&shapes.one_way, Hint::one_way_body}}) {
      if (outlines->empty()) continue;
      Piece piece = piece_of(hint);
      Box around = outlines->front().bounds();
      for (const Outline& outline : *outlines) {
        around = around.joined(outline.bounds());
        piece.bodies.push_back(outline.transformed(Transform::shift(movement.to_start)));
      }
      piece.outline = Outline::of(around.moved(movement.to_start));
      builder_->add_object(std::move(piece), node.header());
    }
  }

  Resources* resources_;
  MapBuilder* builder_;
  SceneNames names_;
  Animations animations_;
  Signals signals_;
  SceneDrawing drawing_;
  std::uint32_t player_mask_ = UINT32_MAX;
  std::vector<Boundary> boundaries_;
};

}  // namespace

void read_godot_scene(std::string_view text, std::optional<std::uint32_t> collision_mask,
                      const MapFiles& files, MapBuilder& builder) {
  constexpr double tile_without_tiles = 32;
  Resources resources(files);
  const TextResource& scene = resources.add(text, builder.map().source);
  SceneTree tree(scene, resources, builder);
  TileSets sets;
  const std::vector<TileMap> maps = read_tile_maps(tree, resources, sets, builder);
  builder.level().tile =
      maps.empty() ? Vec2{1, 1} * tile_without_tiles : maps.front().set->tile_size();

  SceneReader reader(tree, scene, maps, collision_mask, resources, builder);
  for (const TileMap& map : maps) reader.add_tiles(map);
  reader.add_objects(tree.nodes().front(), false);
  reader.add_boundaries();
}

}  // namespace jumplab

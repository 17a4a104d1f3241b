#include "files/maps/godot/scene_drawing.h"

#include <algorithm>

#include "files/maps/evidence.h"
#include "files/text/numbers.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

// What follows "key=" in project.godot.
std::optional<std::string_view> setting_in(std::string_view project, std::string_view key) {
  while (!project.empty()) {
    const std::string_view line = take_line(project);
    if (line.starts_with(key) && line.substr(key.size()).starts_with('=')) {
      return line.substr(key.size() + 1);
    }
  }
  return std::nullopt;
}

// A scene may put a node of its own between those that it inherits.
std::vector<const SceneNode*> children_in_order(const SceneNode& node) {
  std::vector<const SceneNode*> order;
  for (const SceneNode* child : node.children) {
    const auto count = static_cast<double>(order.size());
    const double index = child->sections.empty()
                             ? count
                             : child->header().number_of("index", {0, coordinate_range.max}, count);
    order.insert(order.begin() + static_cast<std::ptrdiff_t>(std::min(index, count)), child);
  }
  if (node.is_on("y_sort_enabled", false)) {
    std::ranges::stable_sort(order, {},
                             [](const SceneNode* one) { return one->transform().origin.y; });
  }
  return order;
}

}  // namespace

SceneDrawing::SceneDrawing(SceneTree& tree, std::span<const TileMap> maps,
                           const Animations& animations, Resources& resources, MapBuilder& builder)
    : animations_(&animations),
      resources_(&resources),
      builder_(&builder),
      sprites_(resources, builder) {
  for (const TileMap& map : maps) maps_.emplace(map.node, &map);
  builder.read_art([&] { read_project(tree); });
  builder.read_art([&] { visit(tree.nodes().front(), {}); });

  std::ranges::stable_sort(entries_, {}, &Entry::depth);
  std::vector<ArtLayer>& layers = builder.drawing().layers;
  for (Entry& entry : entries_) {
    const auto is_plain = [](const ArtLayer& layer) { return !layer.is_tiled; };
    if (!layers.empty() && is_plain(entry.layer) && is_plain(layers.back()) &&
        entry.layer.parallax == layers.back().parallax &&
        entry.layer.is_backdrop == layers.back().is_backdrop) {
      layers.back().items.push_back(entry.layer.items.front());
    } else {
      layers.push_back(std::move(entry.layer));
    }
  }
}

std::vector<SpriteId> SceneDrawing::sprites_under(const SceneNode& node) const {
  constexpr std::size_t most_looked_at = 256;
  std::vector<SpriteId> found;
  std::vector<const SceneNode*> nodes{&node};
  for (std::size_t index = 0; index < std::min(nodes.size(), most_looked_at); ++index) {
    const SceneNode* const next = nodes[index];
    if (const auto own = of_node_.find(next); own != of_node_.end()) found.push_back(own->second);
    const auto children = std::span(next->children);
    std::ranges::copy(children.first(std::min(children.size(), most_looked_at)),
                      std::back_inserter(nodes));
  }
  return found;
}

std::vector<SpriteId> SceneDrawing::sprites_of(GodotTileId tile, const TileMap& map) const {
  const auto found = of_tile_.find({&map, tile});
  return found == of_tile_.end() ? std::vector<SpriteId>() : std::vector{found->second};
}

void SceneDrawing::read_project(const SceneTree& tree) {
  const std::optional<std::string> project = resources_->project_settings();
  if (!project) return;
  const Place place{"project.godot"};
  for (const auto& [axis, key] : {std::pair{Axis::x, "window/size/viewport_width"},
                                  {Axis::y, "window/size/viewport_height"}}) {
    if (const auto side = setting_in(*project, key)) {
      screen_[axis] = parse_number(*side, {1, 100'000}, place.with_key(key));
    }
  }
  view_ = screen_;
  Drawing& drawing = builder_->drawing();
  drawing.background = Pixel::of(0x4d4d4d);
  if (const auto colour = setting_in(*project, "environment/defaults/default_clear_color")) {
    const TextResource value("[gd_resource]\ncolour=" + std::string(*colour), place.source);
    drawing.background = Pixel::of(colour_in(value.sections().front().body.find("colour")).rgb());
  }
  const auto camera = std::ranges::find(tree.nodes(), "Camera2D", &SceneNode::type);
  if (camera == tree.nodes().end()) return;
  const Vec2 zoom = camera->vector("zoom", {1, 1});
  if (std::min(zoom.x, zoom.y) < 0.01) return;
  view_ = {screen_.x / zoom.x, screen_.y / zoom.y};
  if (std::min(view_.x, view_.y) >= 16 && std::max(view_.x, view_.y) <= 100'000) {
    drawing.viewport = Vec2{std::round(view_.x), std::round(view_.y)};
  }
}

// Godot's parallax goes by the corner of the view.
SceneDrawing::Inherited SceneDrawing::entered(const SceneNode& node, Inherited around) const {
  const auto z_index = static_cast<int>(std::clamp(node.number("z_index", 0), -4096.0, 4096.0));
  around.z_index =
      z_index + (node.is_2d() && node.is_on("z_as_relative", true) ? around.z_index : 0);
  if (node.type == "CanvasLayer" || node.type == "ParallaxBackground") {
    const double layer = node.number("layer", node.type == "CanvasLayer" ? 1 : -100);
    around.canvas = static_cast<int>(std::clamp(layer, -1e6, 1e6));
    around.parallax = {{}, view_ / 2};
    around.scroll_scale = node.vector("scroll_base_scale", {1, 1});
    around.shift = node.vector("scroll_base_offset", {}) + node.vector("offset", {});
  }
  if (node.type == "ParallaxLayer") {
    const Vec2 mirroring = node.vector("motion_mirroring", {});
    const Transform turn = node.transform();
    around.parallax = {
        node.vector("motion_scale", {1, 1}),
        view_ / 2,
        {std::abs(mirroring.x) * length(turn.x_axis), std::abs(mirroring.y) * length(turn.y_axis)}};
    around.shift += node.vector("motion_offset", {});
  }
  if (node.type == "Parallax2D") {
    const Vec2 size = node.vector("repeat_size", {});
    const Transform turn = node.transform();
    around.parallax = {
        node.vector("scroll_scale", {1, 1}),
        view_ / 2,
        {std::abs(size.x) * length(turn.x_axis), std::abs(size.y) * length(turn.y_axis)}};
    around.shift += node.vector("scroll_offset", {}) - node.vector("position", {});
  }
  around.is_backdrop = around.is_backdrop || around.parallax != Parallax() ||
                       (node.parent != nullptr && Words(node.name).any_of(backdrop_words));
  return around;
}

// NOLINTNEXTLINE(misc-no-recursion): the tree's depth is bounded.
void SceneDrawing::visit(const SceneNode& node, const Inherited& around) {
  const Inherited own = entered(node, around);
  const bool is_interface = node.type == "CanvasLayer" && own.canvas >= 0;
  if (!node.is_on("visible", true) || is_interface || node.type == "SubViewport") return;
  const std::vector<const SceneNode*> children = children_in_order(node);
  for (const SceneNode* child : children) {
    if (child->is_on("show_behind_parent", false)) visit(*child, own);
  }
  builder_->read_art([&] {
    add_sprite(node, own);
    for (auto [at, end] = maps_.equal_range(&node); at != end; ++at) add_tiles(*at->second, own);
  });
  for (const SceneNode* child : children) {
    if (!child->is_on("show_behind_parent", false)) visit(*child, own);
  }
}

void SceneDrawing::add_sprite(const SceneNode& node, const Inherited& own) {
  std::vector<NamedSprite> shown =
      sprites_.of_node(node, *animations_, false, own.canvas < 0 ? view_ : Vec2{});
  if (shown.empty()) return;
  const SpriteId sprite = builder_->add_sprite(
      shown.front().sprite.transformed(node.transform().then(Transform::shift(own.shift))));
  of_node_[&node] = sprite;
  entries_.push_back(
      {{own.canvas, own.z_index},
       {.is_backdrop = own.is_backdrop, .parallax = own.parallax, .items = {{sprite}}}});
}

void SceneDrawing::add_tiles(const TileMap& map, const Inherited& own) {
  const Pixel tint = tint_of(*map.node) * colour_in(map.layer.modulate);
  std::map<GodotTileId, std::pair<int, std::uint32_t>> known;  // Its z index, and its cell.
  std::map<int, TileChunks> by_z_index;
  for (const TileLayer::Cell& cell : map.layer.cells) {
    const auto [entry, is_new] = known.try_emplace(cell.tile);
    if (auto tile = is_new ? sprites_.of_tile(cell.tile, *map.set) : std::nullopt) {
      tile->sprite.tint = tile->sprite.tint * tint;
      const SpriteId sprite = builder_->add_sprite(std::move(tile->sprite));
      of_tile_[{&map, cell.tile}] = sprite;
      entry->second = {tile->z_index, sprite + 1};
    }
    const auto [z_index, held] = entry->second;
    if (held != 0) cells_ += by_z_index[z_index].put(cell, held);
    if (cells_ > MapBuilder::most_cells) map.layer.data->fail("is spread too widely to be drawn");
  }
  const Vec2 shift = own.shift + animations_->movement_of(*map.node).to_start;
  for (auto& [z_index, chunks] : by_z_index) {
    entries_.push_back({{own.canvas, own.z_index + map.layer.z_index + z_index},
                        {true, own.is_backdrop || Words(map.layer.name).any_of(backdrop_words),
                         map.node->transform().then(Transform::shift(shift)), own.parallax,
                         std::move(chunks).grids(Transform::scale(map.set->tile_size()))}});
  }
}

}  // namespace jumplab

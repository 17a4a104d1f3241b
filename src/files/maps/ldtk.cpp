#include <fmt/format.h>

#include "files/maps/map.h"
#include "files/text/input_limits.h"
#include "files/text/numbers.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

constexpr Range level_sides{1, coordinate_range.max};

struct ListedLevel {
  std::string name;  // With its world in front, where there are several.
  const Node* node = nullptr;
};

std::vector<ListedLevel> levels_in(const Node& root) {
  std::vector<const Node*> worlds = root.all({"worlds"});
  const bool several = worlds.size() > 1;
  worlds.insert(worlds.begin(), &root);
  std::vector<ListedLevel> levels;
  for (const Node* world : worlds) {
    for (const Node* level : world->all({"levels"})) {
      levels.push_back(
          {(several ? world->text_of("identifier") + "/" : "") + level->require("identifier").text,
           level});
    }
  }
  if (levels.empty()) throw InputError({*root.source}, "has no levels");
  return levels;
}

const ListedLevel& level_named(const std::vector<ListedLevel>& levels, const std::string& name,
                               const Node& root) {
  if (name.empty()) return levels.front();
  std::vector<std::string_view> names;
  for (const ListedLevel& level : levels) {
    if (same_word(level.name, name) || same_word(level.node->text_of("identifier"), name)) {
      return level;
    }
    names.emplace_back(level.name);
  }
  throw InputError({*root.source},
                   fmt::format("has no level {}; {}", in_quotes(name), suggestion(name, names)));
}

const Node* with_id(const Node* parent, std::string_view list, const std::string& id,
                    std::string_view id_key = "uid") {
  if (parent == nullptr) return nullptr;
  for (const Node* item : parent->all({list})) {
    if (item->text_of(id_key) == id) return item;
  }
  return nullptr;
}

class LdtkLayer {
 public:
  LdtkLayer(const Node& layer, const Node* definitions, MapBuilder& builder)
      : layer_(&layer),
        definitions_(definitions),
        builder_(&builder),
        name_(layer.require("__identifier").text),
        offset_{layer.number_of("__pxTotalOffsetX", coordinate_range, 0),
                layer.number_of("__pxTotalOffsetY", coordinate_range, 0)} {}

  void read() {
    const Node& type = layer_->require("__type");
    constexpr auto types =
        std::to_array<std::string_view>({"IntGrid", "Entities", "Tiles", "AutoLayer"});
    switch (parse_word(type.text, types, "type of layer", type.place())) {
      case 0: return read_int_grid();
      case 1: return read_entities();
      case 2: return read_tiles("gridTiles", Part::Hint::none);
      default: return read_tiles("autoLayerTiles", Part::Hint::decoration);
    }
  }

 private:
  CellGrid empty_grid() const {
    const double side = layer_->require("__gridSize").number(level_sides);
    const int width = layer_->whole_of("__cWid", level_sides);
    const std::int64_t count = std::int64_t{width} * layer_->whole_of("__cHei", level_sides);
    builder_->allow_cells(count, *layer_);
    return {
        offset_, {side, side}, width, std::vector<std::uint32_t>(static_cast<std::size_t>(count))};
  }

  std::uint32_t stamp_of(Part part, const CellGrid& grid) const {
    const std::string label = part.label();
    return builder_->add_stamp(
        {{builder_->part(std::move(part)), label, Outline::of(Box::between({}, grid.cell_size))}},
        *layer_);
  }

  Part part_for_value(std::int64_t value) const {
    const std::string number = std::to_string(value);
    const Node* const definition = with_id(definitions_, "layers", layer_->text_of("layerDefUid"));
    const Node* described = with_id(definition, "intGridValues", number, "value");
    if (described == nullptr && definition != nullptr) {
      // The first versions with intGridCsv number their values by position.
      const auto listed = definition->all({"intGridValues"});
      if (value <= std::ssize(listed) && listed.front()->find("value") == nullptr) {
        described = listed.at(static_cast<std::size_t>(value - 1));
      }
    }
    const std::string name = described != nullptr ? described->text_of("identifier") : "";
    const Node* const group = described != nullptr ? with_id(definition, "intGridValuesGroups",
                                                             described->text_of("groupUid"))
                                                   : nullptr;
    return {name_,
            name.empty() ? number : name,
            {name, number, group != nullptr ? group->text_of("identifier") : "", name_},
            name.empty() ? Part::Hint::collides : Part::Hint::none};
  }

  void read_int_grid() {
    const Node* const values = layer_->find("intGridCsv");
    if (values == nullptr) {
      layer_->fail("has no intGridCsv; open and save the project in LDtk 0.8 or later");
    }
    CellGrid grid = empty_grid();
    if (values->numbers.size() != grid.cells.size()) {
      values->fail(fmt::format("has {} cells, but its size calls for {}", values->numbers.size(),
                               grid.cells.size()));
    }
    std::map<double, std::uint32_t> stamps;
    for (std::size_t index = 0; index < grid.cells.size(); ++index) {
      const double value = values->numbers[index];
      if (value == 0) continue;
      std::uint32_t& stamp = stamps[value];
      if (stamp == 0) {
        stamp = stamp_of(part_for_value(checked_whole(value, {0, 100'000}, values->place())), grid);
      }
      grid.cells[index] = stamp;
    }
    builder_->add_grid(std::move(grid));
  }

  void read_tiles(std::string_view key, Part::Hint hint) {
    const auto tiles = layer_->all({key});
    if (tiles.empty()) return;
    CellGrid grid = empty_grid();
    const std::uint32_t stamp = stamp_of({name_, "", {name_}, hint}, grid);
    for (const Node* tile : tiles) {
      const Vec2 cell = tile->require("px").pair(coordinate_range) / grid.cell_size.x;
      const double index = std::floor(cell.y) * grid.width + std::floor(cell.x);
      const bool inside = cell.x >= 0 && cell.x < grid.width && index >= 0 &&
                          index < static_cast<double>(grid.cells.size());
      if (inside) {
        grid.cells[static_cast<std::size_t>(index)] = stamp;  // LDtk cuts off the others too.
      }
    }
    builder_->add_grid(std::move(grid));
  }

  void read_entities() {
    for (const Node* entity : layer_->all({"entityInstances"})) {
      // Older versions have the size and the pivot only in the definition.
      const Node* const definition = with_id(definitions_, "entities", entity->text_of("defUid"));
      const auto defined = [&](std::string_view key) {
        return definition != nullptr ? definition->number_of(key, coordinate_range, 0) : 0;
      };
      const Vec2 size{entity->number_of("width", cell_sides, defined("width")),
                      entity->number_of("height", cell_sides, defined("height"))};
      const Node* const own_pivot = entity->find("__pivot");
      const Vec2 pivot = own_pivot != nullptr ? own_pivot->pair({-100, 100})
                                              : Vec2{defined("pivotX"), defined("pivotY")};
      const Vec2 at = entity->require("px").pair(coordinate_range);
      const Vec2 corner = offset_ + at - Vec2{pivot.x * size.x, pivot.y * size.y};

      const std::string name = entity->require("__identifier").text;
      Part part{name_, name, {name}};
      for (const Node* tag : entity->all({"__tags"})) part.names.push_back(tag->text);
      part.names.push_back(name_);
      builder_->add_object(
          {builder_->part(std::move(part)), fmt::format("{} at {}, {}", name, at.x, at.y),
           Outline::of(Box::between(corner, corner + size))},
          *entity);
    }
  }

  static constexpr Range cell_sides{0, coordinate_range.max};

  const Node* layer_;
  const Node* definitions_;
  MapBuilder* builder_;
  std::string name_;
  Vec2 offset_;
};

// That of the first IntGrid layer, since that is what the game collides with.
double tile_of(const Node& level, const Node& root) {
  for (const Node* layer : level.all({"layerInstances"})) {
    if (layer->text_of("__type") == "IntGrid") {
      return layer->require("__gridSize").number(tile_range);
    }
  }
  return root.number_of("defaultGridSize", tile_range, 16);
}

}  // namespace

bool is_ldtk(const Node& root) {
  return root.find("jsonVersion") != nullptr || root.find("defs") != nullptr;
}

Map read_ldtk(const Node& root, const std::string& level_name, const LinkedFileReader& read) {
  const std::vector<ListedLevel> levels = levels_in(root);
  const ListedLevel& chosen = level_named(levels, level_name, root);
  std::optional<Tree> own_file;
  const Node* const external = chosen.node->find("externalRelPath");
  if (external != nullptr && chosen.node->find("layerInstances") == nullptr) {
    own_file = read(*external, "level file");
  }
  const Node& level = own_file ? own_file->root() : *chosen.node;

  MapBuilder builder(*root.source);
  Map& map = builder.map();
  for (const ListedLevel& listed : levels) map.level_names.push_back(listed.name);
  map.level_name = chosen.name;
  map.size = {level.require("pxWid").number(level_sides),
              level.require("pxHei").number(level_sides)};
  map.tile = Vec2{1, 1} * tile_of(level, root);
  for (const Node* layer : level.all({"layerInstances"})) {
    LdtkLayer(*layer, root.find("defs"), builder).read();
  }
  return std::move(map);
}

}  // namespace jumplab

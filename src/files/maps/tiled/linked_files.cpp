#include "files/maps/tiled/linked_files.h"

#include <fmt/format.h>

namespace jumplab {

TilesetList LinkedFiles::tilesets_of(const Node& owner) {
  TilesetList list;
  for (const Node* entry : owner.all({"tileset", "tilesets"})) {
    const Node* const source = entry->find("source");
    list.add(static_cast<std::uint32_t>(entry->whole_of("firstgid", {1, tile_id_bits})),
             source != nullptr ? external_tileset(*source)
                               : std::make_shared<const Tileset>(read_tileset(*entry)));
  }
  return list;
}

const ObjectTemplate& LinkedFiles::object_template(const Node& ref) {
  const MapFiles::Path key = MapFiles::path_in(ref);
  if (const auto known = templates_.find(key); known != templates_.end()) return known->second;
  ObjectTemplate read{files_->tree(ref, "template")};
  if (read.tree.root().find("object") == nullptr) {
    ref.fail(in_quotes(ref.text) + " is not a template");
  }
  if (const Node* inner = read.object().find("template")) {
    inner->fail("a template cannot use a template, neither itself nor another");
  }
  read.tilesets = tilesets_of(read.tree.root());
  return templates_.emplace(key, std::move(read)).first->second;
}

std::shared_ptr<const Tileset> LinkedFiles::external_tileset(const Node& ref) {
  std::shared_ptr<const Tileset>& known = tilesets_[MapFiles::path_in(ref)];
  if (known) return known;
  const std::optional<Tree> tree = files_->tree_if_there(ref);
  if (!tree) {
    builder_->note(
        fmt::format("the tileset {} is missing, so its tiles are whole cells with no properties",
                    in_quotes(ref.text)));
    return known = std::make_shared<const Tileset>(Tileset{ref.text, builder_->level().tile});
  }
  if (const Node* inner = tree->root().find("source")) {
    inner->fail("a tileset file cannot name another");
  }
  known = std::make_shared<const Tileset>(read_tileset(tree->root()));
  return known;
}

}  // namespace jumplab
